"""Unigram's many ways to cut one text."""

import streamlit as st

from bpe.analysis.sentence_piece_options import SHOWN, common_words, draws, most_ambiguous
from bpe.lessons import algorithm_notes as notes
from bpe.links import keys
from bpe.tokenizers.protocol import Tokenized
from bpe.tokenizers.sentence_piece import Options, SentencePiece
from bpe.ui.components import controls, displays, layout
from bpe.ui.sections.algorithms import offers
from bpe.ui.sections.algorithms.training import (
    choose_size,
    lane,
    plain_recipe,
    trained_sentence_piece,
)
from bpe.ui.state import jobs
from bpe.views.results import Strip

LONGEST_TEXT = 60


def show() -> None:
    choose_size()
    alpha, seed = _choose_draws()
    displays.prose(
        "BPE has one way to cut a word. Unigram gives every possible cut a chance, and "
        "normally uses the likeliest."
    )
    recipe = plain_recipe()
    model = trained_sentence_piece(recipe, Options())
    example = most_ambiguous(model, jobs.compute("Finding examples", lane(), common_words, recipe))
    with layout.typing():
        text = controls.text_box("A word or two", keys.WORD, example)
    if not 0 < len(text) <= LONGEST_TEXT:
        displays.notice("length", f"Type from 1 to {LONGEST_TEXT} characters.")
        return
    ranked = model.segmentations(text)
    left, right = st.columns(2, gap="large")
    with left:
        st.subheader("The likeliest cuts", anchor=False)
        displays.strips("n-best", [Strip(notes.chance(p), cut) for cut, p in ranked[:SHOWN]])
        if len(ranked) > 1:
            displays.caption(notes.on_cuts(len(ranked), SHOWN))
        else:
            _one_cut(model, example)
    with right:
        st.subheader("Cuts drawn at random", anchor=False)
        _draws(ranked, alpha, seed)
    displays.notice("dummy-prefix", notes.on_dummy_prefix(cut for cut, _ in ranked[:SHOWN]))


def _choose_draws() -> tuple[float, int]:
    with layout.aside():
        about = "At 1, a cut is drawn as often as its chance says. At 0, all are equally likely."
        alpha = controls.number("Preference for likely cuts (α)", keys.ALPHA, step=0.1, help=about)
        return alpha, controls.number("Random seed: change it to draw again", keys.SEED)


def _one_cut(model: SentencePiece, example: str) -> None:
    back = {"label": "Try a word from the corpus", "changes": {keys.WORD.name: None}}
    offer = [back] if len(model.chances(example)) > 1 else offers.on_speeches(keys.WORD)
    displays.notice("one-cut", notes.on_cuts(1, SHOWN), actions=offer)


def _draws(ranked: list[tuple[Tokenized, float]], alpha: float, seed: int) -> None:
    drawn = draws(ranked, alpha, seed)
    displays.strips("samples", [Strip(f"Draw {n}", cut) for n, cut in enumerate(drawn, 1)])
    evenly = {"label": "Give every cut the same chance", "changes": {keys.ALPHA.name: "0"}}
    alike = notes.on_draws(drawn) if len(ranked) > 1 else ""
    displays.notice("alike", alike, actions=[evenly] if alpha else [])
    displays.caption(
        "While a model trains, it can be shown a new cut each time that it meets a word, so "
        "that it does not rely on any one. This is called subword regularization."
    )
