"""Streamlit wants a script for each route. The page itself is in bpe/ui/sections/algorithms/."""

from bpe.ui.sections import algorithms

algorithms.PAGE.show()
