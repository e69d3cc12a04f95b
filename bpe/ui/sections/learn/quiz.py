"""Check yourself."""

import streamlit as st

from bpe.lessons.quiz import questions_about, written_questions
from bpe.links import choices
from bpe.ui.components import displays
from bpe.ui.state.run import current_run
from bpe.ui.state.visit import link


def show() -> None:
    left, right = st.columns(2, gap="medium")
    with left:
        st.subheader("On the ideas", anchor=False)
        displays.quiz("written", written_questions())
    with right:
        st.subheader("On your own tokenizer", anchor=False)
        run = current_run()
        displays.quiz("generated", questions_about(run.study, run.merges, choices.model(link())))
        displays.caption("Change the corpus, the merge count or the model for new questions.")
