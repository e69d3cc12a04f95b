"""Every token of the student's tokenizer."""

import streamlit as st

from bpe.ui.components import displays
from bpe.ui.state import jobs
from bpe.ui.state.run import current_run
from bpe.views import vocabulary


def show() -> None:
    run = current_run()
    rows = jobs.compute("Counting", run.lane, vocabulary.rows, run.recipe_so_far)
    displays.table("vocabulary", vocabulary.COLUMNS, rows, page_size=14)
    st.caption(
        "Every token, the newest first. Its parents are the two tokens that were joined to make "
        "it. A token's uses fall when later merges make it a part of longer tokens. "
        "The marks ·, ↵ and ⇥ stand for a space, a line break and a tab."
    )
