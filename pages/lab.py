"""Streamlit wants a script for each route. The page itself is in bpe/ui/sections/lab/."""

from bpe.ui.sections import lab

lab.PAGE.show()
