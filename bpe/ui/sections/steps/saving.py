"""Save, export and import."""

from functools import partial

import streamlit as st

from bpe.core.tokenizer import Tokenizer
from bpe.errors import plural
from bpe.formats import files, spreadsheet
from bpe.tokenizers.our_bpe import OurBPE
from bpe.ui import imported, jobs, parts
from bpe.ui.workbench import Workbench
from bpe.workers import tasks


def show(bench: Workbench) -> None:
    left, right = st.columns(2, gap="large")
    with left:
        st.subheader(f"Save your tokenizer, at {plural(bench.merges, 'merge')}", anchor=False)
        tokenizer, study = bench.tokenizer, bench.study
        _downloads(tokenizer, "")
        with st.container(horizontal=True):
            merges = partial(spreadsheet.merges_csv, tokenizer, study.counts)
            parts.download("merges.csv", "merges.csv", merges)
            parts.download(
                "curves.csv", "curves.csv", partial(spreadsheet.curves_csv, study.curves)
            )
    with right:
        st.subheader("Import one", anchor=False)
        if imported.ask():
            _describe(bench.study.sample)


def _describe(sample: str) -> None:
    tokenizer, _ = imported.as_bpe()
    summary = (
        f"Read {plural(len(tokenizer.pairs), 'merge')}; V = {tokenizer.vocab_size:,}. "
        "It is now on offer under Encode, and on the Compare page."
    )
    parts.notice("imported", summary, "good")
    parts.strips("imported-sample", [("Sample", OurBPE(tokenizer).tokenize(sample[:120]))])
    with st.expander("Save it in another format"):
        _downloads(tokenizer, "imported-")


def _downloads(tokenizer: Tokenizer, prefix: str) -> None:
    saved = files.export(tokenizer, files.NATIVE)
    found = jobs.compute("Checking the formats", jobs.lane_for(len(saved)), tasks.obstacles, saved)
    for form, obstacle in zip(files.FORMATS, found, strict=True):
        if obstacle:
            parts.notice(f"{prefix}obstacle{form.ending}", obstacle, "problem")
            continue
        with st.container(horizontal=True, vertical_alignment="center"):
            with st.container(width=180):
                make = partial(files.export, tokenizer, form)
                parts.download(form.usual_name, prefix + form.usual_name, make)
            about = f"Leaves out {form.leaves_out}." if form.leaves_out else "Holds all it needs."
            st.caption(f"**{form.title}.** {about}")
