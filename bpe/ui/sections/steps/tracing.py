"""A text on its way to ids, and ids on their way back."""

import streamlit as st

from bpe.analysis.tracing import parse_ids
from bpe.core.tokenizer import Tokenizer
from bpe.links import keys
from bpe.tokenizers.openai import SPECS, Encoding
from bpe.ui.components import controls, displays
from bpe.ui.sections.steps.from_file import shown_by_library
from bpe.ui.state import browser, jobs, tokenizer_file, tokenizers
from bpe.ui.state.corpus import chosen_corpus
from bpe.ui.state.run import current_run
from bpe.ui.state.visit import link
from bpe.views import trace
from bpe.workers import loaded


def show() -> None:
    example = chosen_corpus().held_out or "The naïve llama 🦙 tokenizes"
    left, right = st.columns([3, 1])
    with left:
        text = controls.text_box("Text to encode", keys.TEXT, example)
    with right:
        offered = [tokenizers.OURS, *SPECS]
        if tokenizer_file.name() or link().get(keys.ENCODER) == tokenizers.FILE:
            offered.append(tokenizers.FILE)
        titles = tokenizers.titles(offered)
        name = controls.select("Tokenizer", keys.ENCODER, {each: titles[each] for each in offered})
    if shown_by_library(name == tokenizers.FILE, text):
        return
    encoder = _encoder(name)
    traced = trace.trace(encoder, text)
    browser.draw("trace", "trace", traced)

    st.subheader("Decode ids", anchor=False)
    label = "Ids, in any form. The example is the ids drawn above"
    typed = controls.text_box(label, keys.IDS, " ".join(map(str, traced["ids"])))
    message, rows = trace.decoding(encoder, parse_ids(typed))
    displays.notice("decoded", message)
    displays.table("decoded-ids", trace.ID_COLUMNS, rows, page_size=10)


def _encoder(name: str) -> Tokenizer | Encoding:
    if name in SPECS:
        return jobs.load(f"Loading {name}", loaded.encodings(), name)
    return tokenizer_file.as_bpe()[0] if name == tokenizers.FILE else current_run().tokenizer
