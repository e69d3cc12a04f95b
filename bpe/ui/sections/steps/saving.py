"""Save, export and import."""

from functools import partial

import streamlit as st

from bpe.core.tokenizer import Tokenizer
from bpe.errors import BPEError, plural
from bpe.formats import files, spreadsheet
from bpe.tokenizers.our_bpe import OurBPE
from bpe.ui.components import displays, downloads, tokenizer_picker
from bpe.ui.state import jobs, tokenizer_file
from bpe.ui.state.run import current_run
from bpe.views.results import Strip
from bpe.workers import tasks
from bpe.workers.lanes import lane_for


def show() -> None:
    run = current_run()
    left, right = st.columns(2, gap="large")
    with left:
        st.subheader(f"Save your tokenizer, at {plural(run.merges, 'merge')}", anchor=False)
        _downloads(run.tokenizer, "")
        with st.container(horizontal=True):
            merges = partial(spreadsheet.merges_csv, run.tokenizer, run.study.counts)
            downloads.download("merges.csv", "merges.csv", merges)
            curves = partial(spreadsheet.curves_csv, run.study.curves)
            downloads.download("curves.csv", "curves.csv", curves)
    with right:
        st.subheader("Import one", anchor=False)
        if tokenizer_picker.upload("A tokenizer file"):
            try:
                _describe(run.study.sample)
            except BPEError as error:
                displays.refusal("bad-file", error)


def _describe(sample: str) -> None:
    found = tokenizer_file.imported()
    tokenizer_picker.ask_for_split_rule(found.why_split)
    merges = f"{plural(len(found.bpe.pairs), 'merge')} from " if found.bpe else ""
    summary = (
        f"Read {merges}{found.title}; V = {found.vocab_size:,}. "
        "It is now on offer under Encode, and on the Compare page."
    )
    displays.notice("imported", summary, "good")
    why = found.why_library and f"{found.why_library} So it cannot be saved in another format."
    displays.notice("imported-notes", "\n".join(filter(None, [why, *found.notes])))
    running = OurBPE(found.bpe) if found.bpe else tokenizer_file.UploadedTokenizer()
    displays.strips("imported-sample", [Strip("Sample", running.tokenize(sample))])
    if found.bpe:
        with st.expander("Save it in another format"):
            _downloads(found.bpe, "imported-")


def _downloads(tokenizer: Tokenizer, prefix: str) -> None:
    saved = files.export(tokenizer, files.NATIVE)
    found = jobs.compute("Checking the formats", lane_for(len(saved)), tasks.obstacles, saved)
    for form, obstacle in zip(files.FORMATS, found, strict=True):
        if obstacle:
            displays.notice(f"{prefix}obstacle{form.ending}", obstacle, "problem")
            continue
        button, about = st.columns([2, 5], vertical_alignment="center")
        with button:
            make = partial(files.export, tokenizer, form)
            downloads.download(form.usual_name, prefix + form.usual_name, make)
        about.caption(f"**{form.title}.** {_about(form, tokenizer)}")


def _about(form: files.Format, tokenizer: Tokenizer) -> str:
    if form.leaves_out:
        return f"Leaves out {form.leaves_out}."
    holds = "Holds merges, ids, split rule and special tokens."
    return f"{holds} {form.how_to_load(tokenizer)}" if form.how_to_load else holds
