"""Every token of the student's tokenizer."""

import streamlit as st

from bpe.ui import jobs, parts
from bpe.ui.workbench import Workbench
from bpe.workers import tasks

COLUMNS: parts.Columns = {
    "id": "id",
    "token": "tokens",
    "bytes": "code",
    "parents": "tokens",
    "count when merged": "whole",
    "uses in training": "whole",
    "uses in held-out text": "whole",
}


def show(bench: Workbench) -> None:
    rows = jobs.compute("Counting", bench.lane, tasks.vocabulary, bench.recipe_so_far)
    parts.table("vocabulary", COLUMNS, rows, page_size=14)
    st.caption("A token is used less often than it was merged once longer tokens have absorbed it.")
