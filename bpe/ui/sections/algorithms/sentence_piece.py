"""SentencePiece's switches, and Unigram's many segmentations."""

from dataclasses import replace
from typing import Any

import streamlit as st

from bpe.analysis.sentence_piece_options import LOW_COVERAGE, segmentations, train
from bpe.analysis.sentence_piece_options import examples as find_examples
from bpe.analysis.study import Recipe
from bpe.links import keys
from bpe.tokenizers.sentence_piece import CANDIDATES, Options, SentencePiece
from bpe.tokenizers.tally import Tally
from bpe.ui.components import controls, displays
from bpe.ui.sections.algorithms.training import lane, plain_recipe, vocab_size
from bpe.ui.state import jobs
from bpe.views.results import Strip

SWITCHES = {  # its key, its label, its values when off and on, and what it does
    "byte_fallback": (
        keys.BYTE_FALLBACK,
        "Byte fallback",
        (False, True),
        "A character that has no piece becomes its bytes, and not one unknown token.",
    ),
    "add_dummy_prefix": (
        keys.DUMMY_PREFIX,
        "Dummy prefix",
        (False, True),
        "A space is put before the text, so that a first word gets the same id as elsewhere.",
    ),
    "split_digits": (
        keys.SPLIT_DIGITS,
        "Split digits",
        (False, True),
        "No piece may hold two digits, so every number is cut the same way.",
    ),
    "character_coverage": (
        keys.FULL_COVERAGE,
        "Full character coverage",
        (LOW_COVERAGE, 1.0),
        f"At {LOW_COVERAGE:.0%}, the rarest characters are in no piece at all.",
    ),
}
LONGEST_TEXT = 60


def show() -> None:
    recipe = plain_recipe()
    with st.container(horizontal=True, vertical_alignment="center", gap="medium"):
        kinds = {"unigram": "Unigram", "bpe": "SentencePiece's BPE"}
        chosen: dict[str, Any] = {
            "model_type": controls.segments("Algorithm", keys.KIND, kinds, hideLabel=True)
        }
        for name, (key, label, values, _) in SWITCHES.items():
            chosen[name] = values[controls.toggle(label, key)]
    options = Options(**chosen)
    examples = jobs.compute("Finding examples", lane(), find_examples, recipe)
    default = " ".join(examples.values())
    text = controls.text_box("Text", keys.TEXT, default)
    displays.strips("chosen", [Strip("As switched above", _train(recipe, options).tokenize(text))])
    columns = st.columns(2)
    for index, (name, (_, label, values, meaning)) in enumerate(SWITCHES.items()):
        with columns[index % 2]:
            st.markdown(f"**{label}.** {meaning}")
            rows = []
            for state, value in zip(("Off", "On"), values, strict=True):
                changed: dict[str, Any] = {name: value}
                cut = _train(recipe, replace(options, **changed)).tokenize(examples[name])
                ids = f"; ids {cut.ids}" if name == "add_dummy_prefix" else ""
                rows.append(Strip(state, cut, f"{Tally.of(cut)}{ids}"))
            displays.strips(name, rows)


def show_unigram() -> None:
    recipe = plain_recipe()
    st.markdown(
        "BPE has one way to cut a text. Unigram gives every piece a probability, and so gives one "
        "to every way of cutting."
    )
    text = controls.text_box("A word or two", keys.WORD, "international")
    if not 0 < len(text) <= LONGEST_TEXT:
        displays.notice("length", f"Type from 1 to {LONGEST_TEXT} characters.")
        return
    left, right = st.columns(2, gap="large")
    with right:
        st.subheader("Drawn at random, as in training", anchor=False)
        strips = st.container()
        with st.container(horizontal=True):
            alpha = controls.number("α: lower gives more variety", keys.ALPHA, step=0.1)
            seed = controls.number("Seed", keys.SEED)
    best, drawn = segmentations(_train(recipe, Options()), text, alpha, seed)
    with left:
        st.subheader("The likeliest cuts", anchor=False)
        displays.strips("n-best", [Strip(f"{100 * chance:.3g}%", cut) for cut, chance in best])
        st.caption(
            f"The product of its pieces' probabilities, as a share of the {CANDIDATES} best."
        )
    with strips:
        displays.strips("samples", [Strip(f"Draw {n}", cut) for n, cut in enumerate(drawn, 1)])
        st.caption("Subword regularization: a model that meets many cuts depends less on any one.")


def _train(recipe: Recipe, options: Options) -> SentencePiece:
    return jobs.compute("Training SentencePiece", lane(), train, recipe, vocab_size(), options)
