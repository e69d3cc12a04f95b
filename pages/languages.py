"""Streamlit wants a script for each route. The page itself is in bpe/ui/sections/languages/."""

from bpe.ui.sections import languages

languages.PAGE.show()
