"""Check my merges."""

from collections.abc import Callable
from dataclasses import replace

import streamlit as st

from bpe.errors import BPEError
from bpe.homework.checker import check
from bpe.links import choices, keys
from bpe.ui.components import controls, displays, downloads, layout
from bpe.ui.state import browser, jobs, uploads
from bpe.ui.state.corpus import chosen_corpus
from bpe.ui.state.run import current_recipe
from bpe.ui.state.visit import link
from bpe.views.labels import visible
from bpe.views.verdict import verdict_card

HOW = """
1. **Download the corpus**, and train your own program on all of it.
2. **Match the settings** to your program: bytes or characters, the split rule and the tie rule.
3. **Paste or upload its merges** as it printed them, such as `[(b't', b'h'), …]`.
"""


def show() -> None:
    with layout.typing():
        typed = controls.text_box("Paste your merges", keys.SUBMISSION, rows=5)
    with layout.aside():
        files = controls.file("Or upload them as a file", keys.SUBMISSION_FILE)
        downloads.download("Download this corpus", "corpus.txt", _corpus_bytes)
    displays.prose(
        "If you have written BPE yourself, the lab finds the first merge where "
        "yours goes another way."
    )
    current_recipe()  # so that a corpus that cannot be had is named before anything is handed in
    with st.container(key="optional-file-verdict"):
        if files:
            source = f"Your file, {visible(files[0].name[:100])}"
            _verdict("file-verdict", source, lambda: uploads.imported(files) or b"")
    if typed.strip():
        _verdict("verdict", "The list that you typed" if files else "", typed.encode)
    elif not files:
        displays.prose(HOW)
        displays.caption("On a phone, the download and the upload are under Settings.")


def _corpus_bytes() -> bytes:
    return chosen_corpus().text.encode()


def _verdict(name: str, source: str, submission: Callable[[], bytes]) -> None:
    settings = replace(choices.settings(link()), min_count=1)
    held_out = link().get(keys.HELD_OUT) / 100
    try:
        arguments = (chosen_corpus(), settings, submission(), held_out)
        verdict = jobs.compute("Checking", "homework", check, *arguments)
    except BPEError as error:
        displays.refusal(name, type(error)(f"{source}:\n{error}" if source else str(error)))
    else:
        browser.draw("verdict", f"checked-{name}", verdict_card(verdict, source))
