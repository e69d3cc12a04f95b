"""Streamlit wants a script for each route. The page itself is in bpe/ui/sections/steps/."""

from bpe.ui.sections import steps

steps.PAGE.show()
