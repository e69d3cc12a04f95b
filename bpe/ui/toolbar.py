"""The row of controls at the top of every page that uses the student's tokenizer."""

from collections.abc import Callable

import streamlit as st

from bpe.analysis.parameters import MODELS
from bpe.hosting.config import config
from bpe.lessons.glossary import define
from bpe.ui import corpus, keys, modes, parts, share, widgets
from bpe.ui.own_text import own_text_dialog
from bpe.ui.workbench import Workbench, open_workbench

SPLIT_TITLES = {
    "gpt2": "GPT-2's rule",
    "gpt4": "GPT-4's rule",
    "gpt4o": "GPT-4o's rule",
    "whitespace": "Words only (lossy)",
    "none": "No rule",
}
TIE_TITLES = {
    "first": "First met in the corpus",
    "frequent": "First met in frequent words",
    "greatest": "Greatest bytes",
    "lowest-id": "Lowest ids",
}


def toolbar(title: str, *, merges: bool = True, model: bool = False) -> Workbench:
    """Draw the controls, and return the tokenizer that they describe."""
    with st.container(horizontal=True, vertical_alignment="center", key="toolbar"):
        st.title(title, anchor=False, width="content")
        if not modes.PRESENT.get():
            titles = corpus.titles()
            widgets.select("Corpus", keys.CORPUS, titles, label_visibility="collapsed", width=235)
        merges_slot = st.container(width="content") if merges else None
        if not modes.PRESENT.get():
            widgets.button("Your own text", ":material/upload_file:")
            with st.popover("Settings", icon=":material/tune:"):
                _settings()
            if model:
                with st.popover("Model", icon=":material/memory:"):
                    model_controls()
            share.button()
        modes.presenter_button()
    with st.container(key="status"):
        if widgets.was_pressed("Your own text"):
            own_text_dialog()
        bench = open_workbench()
        if refusal := st.session_state.pop("refusal", None):
            parts.notice("refusal", refusal, "problem")
    if merges_slot:
        with (
            merges_slot,
            st.container(horizontal=True, vertical_alignment="center", gap="xsmall", wrap=False),
        ):
            most = bench.study.merges
            widgets.number("Merges", keys.MERGES, 0, most, label_visibility="collapsed", width=105)
            st.caption("merges", width="content")
    return bench


def _settings() -> None:
    left, right = st.container(width=480).columns(2)
    with left:
        unit = widgets.select(
            "Base symbols",
            keys.UNIT,
            {"byte": "Bytes", "char": "Characters"},
            help=define("base-symbols"),
        )
        split = widgets.select("Split rule", keys.SPLIT, SPLIT_TITLES, help=define("split-rule"))
        widgets.select("Ties go to", keys.TIE, TIE_TITLES, help=define("tie"))
        markers = {"none": "None", "separate": "A symbol of its own", "fused": "On the last symbol"}
        widgets.select(
            "End-of-word marker",
            keys.END_OF_WORD,
            markers,
            disabled=split != "whitespace",
            help=define("end-of-word"),
        )
        stand_ins = {"bytes": "Its bytes", "unknown": "One unknown token (lossy)"}
        widgets.select(
            "An unseen character is",
            keys.UNSEEN,
            stand_ins,
            disabled=unit != "char",
            help=define("unseen-character"),
        )
    with right:
        widgets.number("Most merges", keys.LIMIT, 1, config().limits.merges, step=1000)
        widgets.number("Minimum pair count", keys.MIN_COUNT, 1, 1_000_000, help=define("min-count"))
        widgets.number("Held out, %", keys.HELD_OUT, 0, 50, step=5, help=define("held-out"))
        widgets.line(
            "Special tokens",
            keys.SPECIAL,
            placeholder="<|endoftext|>",
            help=f"{define('special-token')} Separate them with spaces.",
        )
        widgets.select(
            "Compression in",
            keys.PER,
            {"char": "Characters", "byte": "Bytes"},
            help=define("compression"),
        )


def model_controls(then: Callable[[], None] = lambda: None) -> None:
    def take_presets_values() -> None:
        for key in keys.model_keys():
            key.clear()
        then()

    titles = {key: title for key, (title, _) in MODELS.items()}
    widgets.select("Model", keys.MODEL, titles, then=take_presets_values)
    width, layers, tied = keys.model_keys()
    widgets.number("Width d", width, 1, keys.MAX_WIDTH, step=64, help=define("width"))
    widgets.number("Layers", layers, 1, keys.MAX_LAYERS)
    widgets.toggle("Tied head", tied, help=define("tied"))
