"""Streamlit wants a script for each route. The page itself is in bpe/ui/sections/compare/."""

from bpe.ui.sections import compare

compare.PAGE.show()
