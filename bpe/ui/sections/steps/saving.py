"""Save, export and import."""

from collections.abc import Callable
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

_BUTTON_PIXELS = 150  # room for the longest file name, so that the descriptions line up


def show() -> None:
    run = current_run()
    displays.prose(
        "Take your tokenizer with you as a file, or bring in one that was made elsewhere."
    )
    left, right = st.columns([3, 2], gap="large")
    with left:
        st.subheader(f"Save your tokenizer, at {plural(run.merges, 'merge')}", anchor=False)
        _downloads(run.tokenizer, "")
        st.subheader("Save its numbers, for a spreadsheet", anchor=False)
        merges = partial(spreadsheet.merges_csv, run.tokenizer, run.study.counts)
        _offer("merges.csv", merges, "Each merge, and how often its pair occurred.")
        curves = partial(spreadsheet.curves_csv, run.study.curves)
        _offer(
            "curves.csv",
            curves,
            "The vocabulary size, compression and other measures after each merge.",
        )
    with right:
        st.subheader("Import a tokenizer", anchor=False)
        if tokenizer_picker.upload("A tokenizer file"):
            try:
                _describe(run.study.sample)
            except BPEError as error:
                displays.refusal("bad-file", error)
        else:
            displays.caption(
                "You can then try it under Encode, and set it beside others on the Compare page."
            )


def _describe(sample: str) -> None:
    found = tokenizer_file.imported()
    tokenizer_picker.ask_for_split_rule(found.why_split)
    merges = f"{plural(len(found.bpe.pairs), 'merge')} from " if found.bpe else ""
    summary = (
        f"Read {merges}{found.title}, with {plural(found.vocab_size, 'token')}. "
        "You can now choose it under Encode, and on the Compare page."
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
        if not obstacle:
            about = f"**{form.title}.** {_about(form, tokenizer)}"
            _offer(form.usual_name, partial(files.export, tokenizer, form), about, prefix)
    displays.notice(f"{prefix}obstacles", "\n".join(filter(None, found)))


def _offer(name: str, make: Callable[[], bytes], about: str, prefix: str = "") -> None:
    with st.container(horizontal=True, wrap=False, vertical_alignment="center"):
        with st.container(width=_BUTTON_PIXELS):
            downloads.download(name, prefix + name, make)
        with st.container():
            displays.caption(about)


def _about(form: files.Format, tokenizer: Tokenizer) -> str:
    if form.leaves_out:
        return f"Leaves out {form.leaves_out}."
    holds = "Holds the merges, ids, split rule and special tokens."
    return f"{holds} {form.how_to_load(tokenizer)}" if form.how_to_load else holds
