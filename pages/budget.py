"""Streamlit wants a script for each route. The page itself is in bpe/ui/sections/budget/."""

from bpe.ui.sections import budget

budget.PAGE.show()
