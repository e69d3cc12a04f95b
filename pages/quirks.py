"""Streamlit wants a script for each route. The page itself is in bpe/ui/sections/quirks/."""

from bpe.ui.sections import quirks

quirks.PAGE.show()
