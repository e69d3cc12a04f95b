"""Algorithms: BPE beside the other ways to build a vocabulary, and the split rule before it."""

import streamlit as st

from bpe.hosting.config import config
from bpe.ui import keys, widgets
from bpe.ui.sections.algorithms import (
    MOST_CHARACTERS,
    VOCAB_SIZE,
    is_cut,
    sentence_piece,
    side_by_side,
    splitting,
    word_piece,
)
from bpe.ui.toolbar import toolbar

SECTIONS = {
    "six": ("Side by side", side_by_side.show),
    "wordpiece": ("WordPiece", word_piece.show),
    "unigram": ("Unigram", sentence_piece.show_unigram),
    "sentencepiece": ("SentencePiece", sentence_piece.show_switches),
    "split": ("The split rule", splitting.show),
}
VIEW = keys.choice("view", SECTIONS)

bench = toolbar("Other ways to cut text", merges=False, model=True)
with st.container(horizontal=True, vertical_alignment="center", key="subbar"):
    view = widgets.sections(VIEW, {name: title for name, (title, _) in SECTIONS.items()})
    if view != "split":
        st.caption("Vocabulary size V", width="content")
        options = {"step": 500, "label_visibility": "collapsed", "width": 150}
        widgets.number("Vocabulary size V", VOCAB_SIZE, 2, config().limits.merges, **options)
if is_cut(bench):
    st.caption(f"This page uses the first {MOST_CHARACTERS:,} characters of the corpus.")
SECTIONS[view][1](bench)
