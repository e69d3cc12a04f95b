"""Check my merges."""

from dataclasses import replace

import streamlit as st

from bpe.homework.checker import check
from bpe.ui import jobs, keys, parts, uploads
from bpe.ui.workbench import Workbench

SUBMISSION = keys.text("submission")


def show(bench: Workbench) -> None:
    text, settings = bench.recipe.corpus, replace(bench.recipe.settings, min_count=1)
    st.markdown(
        "Train your own program on the corpus chosen above, all of it, and hand in its merges. "
        "The lab compares them with its own under the current **Settings**."
    )
    left, right = st.columns(2, gap="large")
    with left:
        file = uploads.one("Upload your merge list", "submission")
        parts.download("Download this corpus", "corpus.txt", text.text.encode)
    with right:
        typed = parts.text_box("Or type it: t h, or (b't', b'h'), or 116 104", SUBMISSION, rows=5)
    if data := typed.encode() if typed.strip() else file and file[1]:
        lane = jobs.lane_for(10 * text.size)
        verdict = jobs.compute("Checking", lane, check, text, settings, data)
        parts.notice("verdict", "\n".join(verdict.lines), "problem" if verdict.step else "good")
