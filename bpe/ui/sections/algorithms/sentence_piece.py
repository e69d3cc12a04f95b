"""SentencePiece's switches, and Unigram's many segmentations."""

from dataclasses import replace
from typing import Any

import streamlit as st

from bpe.analysis import sentence_piece_options
from bpe.tokenizers.sentence_piece import CANDIDATES, Options, SentencePiece
from bpe.tokenizers.tally import Tally
from bpe.ui import jobs, keys, parts, widgets
from bpe.ui.sections.algorithms import VOCAB_SIZE, lane, plain_recipe
from bpe.ui.workbench import Workbench

KIND = keys.choice("kind", ["unigram", "bpe"])
SWITCHES = {  # its key, its label, its values when off and on, and what it does
    "byte_fallback": (
        keys.flag("byte_fallback", True),
        "Byte fallback",
        (False, True),
        "A character that has no piece becomes its bytes, and not one unknown token.",
    ),
    "add_dummy_prefix": (
        keys.flag("dummy_prefix", True),
        "Dummy prefix",
        (False, True),
        "A space is put before the text, so that a first word gets the same id as elsewhere.",
    ),
    "split_digits": (
        keys.flag("split_digits"),
        "Split digits",
        (False, True),
        "No piece may hold two digits, so every number is cut the same way.",
    ),
    "character_coverage": (
        keys.flag("full_coverage", True),
        "Full character coverage",
        (sentence_piece_options.LOW_COVERAGE, 1.0),
        f"At {sentence_piece_options.LOW_COVERAGE:.0%}, the rarest characters are in no piece at all.",
    ),
}
ALPHA = keys.amount("alpha", 0.2, most=1)
SEED = keys.whole("seed", 1, 0, 10**6)
LONGEST_TEXT = 60


def show_switches(bench: Workbench) -> None:
    with st.container(horizontal=True, vertical_alignment="center", gap="medium"):
        kinds = {"unigram": "Unigram", "bpe": "SentencePiece's BPE"}
        chosen: dict[str, Any] = {
            "model_type": widgets.segments("Algorithm", KIND, kinds, label_visibility="collapsed")
        }
        for name, (key, label, values, _) in SWITCHES.items():
            chosen[name] = values[widgets.toggle(label, key)]
    options = Options(**chosen)
    examples = jobs.compute(
        "Finding examples", lane(), sentence_piece_options.examples, plain_recipe(bench)
    )
    default = " ".join(examples.values())
    text = parts.text_box("Text", keys.text("text", default), rows=1)
    parts.strips("chosen", [("As switched above", _train(bench, options).tokenize(text))])
    columns = st.columns(2)
    for index, (name, (_, label, values, meaning)) in enumerate(SWITCHES.items()):
        with columns[index % 2]:
            st.markdown(f"**{label}.** {meaning}")
            rows = []
            for state, value in zip(("Off", "On"), values, strict=True):
                changed: dict[str, Any] = {name: value}
                cut = _train(bench, replace(options, **changed)).tokenize(examples[name])
                ids = f"; ids {cut.ids}" if name == "add_dummy_prefix" else ""
                rows.append((state, cut, f"{Tally.of(cut)}{ids}"))
            parts.strips(name, rows)


def show_unigram(bench: Workbench) -> None:
    model = _train(bench, Options())
    st.markdown(
        "BPE has one way to cut a text. Unigram gives every piece a probability, and so gives one "
        "to every way of cutting."
    )
    text = parts.text_box("A word or two", keys.text("word", "international"), rows=1)
    if not 0 < len(text) <= LONGEST_TEXT:
        parts.notice("length", f"Type from 1 to {LONGEST_TEXT} characters.")
        return
    left, right = st.columns(2, gap="large")
    with right:
        st.subheader("Drawn at random, as in training", anchor=False)
        strips = st.container()
        with st.container(horizontal=True):
            alpha = widgets.number("α: lower gives more variety", ALPHA, 0.0, 1.0, step=0.1)
            seed = widgets.number("Seed", SEED, 0, 10**6)
    best, drawn = sentence_piece_options.segmentations(model, text, alpha, seed)
    with left:
        st.subheader("The likeliest cuts", anchor=False)
        parts.strips("n-best", [(f"{100 * chance:.3g}%", cut) for cut, chance in best])
        st.caption(
            f"The product of its pieces' probabilities, as a share of the {CANDIDATES} best."
        )
    with strips:
        parts.strips("samples", [(f"Draw {n}", cut) for n, cut in enumerate(drawn, 1)])
        st.caption("Subword regularization: a model that meets many cuts depends less on any one.")


def _train(bench: Workbench, options: Options) -> SentencePiece:
    recipe, size = plain_recipe(bench), VOCAB_SIZE.get()
    return jobs.compute(
        "Training SentencePiece", lane(), sentence_piece_options.train, recipe, size, options
    )
