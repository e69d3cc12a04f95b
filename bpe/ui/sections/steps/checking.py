"""Check my merges."""

from collections.abc import Callable
from dataclasses import replace

import streamlit as st

from bpe.errors import BPEError
from bpe.homework.checker import check
from bpe.links import choices, keys
from bpe.ui.components import controls, displays, downloads
from bpe.ui.state import jobs, uploads
from bpe.ui.state.corpus import chosen_corpus
from bpe.ui.state.run import current_recipe
from bpe.ui.state.visit import link
from bpe.views.labels import visible


def show() -> None:
    st.markdown(
        "Train your own program on the corpus chosen above, all of it, and hand in its merges. "
        "The lab compares them with its own under the current **Settings**."
    )
    left, right = st.columns(2, gap="large")
    with right:
        label = "Or paste what your program printed, such as [(b't', b'h'), …]"
        typed = controls.text_box(label, keys.SUBMISSION, rows=5)
    with left:
        files = controls.file("Upload your merge list", keys.SUBMISSION_FILE)
        downloads.download("Download this corpus", "corpus.txt", _corpus_bytes)
    current_recipe()  # so that a corpus that cannot be had is named before anything is handed in
    with st.container(key="optional-file-verdict"):
        if files:
            heading = f"Your file, {visible(files[0].name[:100])}"
            _verdict("file-verdict", heading, lambda: uploads.imported(files) or b"")
    if typed.strip():
        _verdict("verdict", "The list that you typed" if files else "", typed.encode)


def _corpus_bytes() -> bytes:
    return chosen_corpus().text.encode()


def _verdict(name: str, heading: str, submission: Callable[[], bytes]) -> None:
    settings, before = replace(choices.settings(link()), min_count=1), heading and f"{heading}:\n"
    held_out = link().get(keys.HELD_OUT) / 100
    try:
        arguments = (chosen_corpus(), settings, submission(), held_out)
        verdict = jobs.compute("Checking", "homework", check, *arguments)
    except BPEError as error:
        displays.refusal(name, type(error)(f"{before}{error}"))
    else:
        lines = before + "\n".join([*verdict.findings, "", *verdict.account])
        displays.notice(name, lines, "problem" if verdict.difference else "good")
