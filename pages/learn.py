"""Streamlit wants a script for each route. The page itself is in bpe/ui/sections/learn/."""

from bpe.ui.sections import learn

learn.PAGE.show()
