"""SentencePiece's switches, each off and on."""

from dataclasses import replace
from typing import Any

import streamlit as st

from bpe.analysis.sentence_piece_options import LOW_COVERAGE
from bpe.analysis.sentence_piece_options import examples as find_examples
from bpe.analysis.study import Recipe
from bpe.lessons import algorithm_notes as notes
from bpe.links import keys
from bpe.tokenizers.sentence_piece import Options
from bpe.tokenizers.tally import Tally
from bpe.ui.components import controls, displays
from bpe.ui.sections.algorithms import offers
from bpe.ui.sections.algorithms.training import (
    lane,
    plain_recipe,
    trained_sentence_piece,
    vocab_size,
)
from bpe.ui.state import jobs
from bpe.views.results import Strip

SWITCHES = {  # its key, its label, its values when off and on, and what it does
    "byte_fallback": (
        keys.BYTE_FALLBACK,
        "Byte fallback",
        (False, True),
        "On, a character that has no piece is spelled in bytes. Off, it is lost as an unknown.",
    ),
    "add_dummy_prefix": (
        keys.DUMMY_PREFIX,
        "Dummy prefix",
        (False, True),
        "On, a space is put before the text, so that its first word gets the same ids as it "
        "would after a space. If that space is a token of its own, it is drawn as ▁.",
    ),
    "split_digits": (
        keys.SPLIT_DIGITS,
        "Split digits",
        (False, True),
        "On, no piece may hold two digits, so every number is cut digit by digit.",
    ),
    "character_coverage": (
        keys.FULL_COVERAGE,
        "Full character coverage",
        (LOW_COVERAGE, 1.0),
        "On, even the rarest characters of the corpus get a piece. Off, only the commonest do: "
        f"enough to write {LOW_COVERAGE:.0%} of it.",
    ),
}


def show() -> None:
    recipe = plain_recipe()
    options = _choose_options()
    examples = jobs.compute("Finding examples", lane(), find_examples, recipe)
    text = controls.text_box("Text", keys.TEXT, " ".join(examples.values()))
    model = trained_sentence_piece(recipe, options)
    displays.strips("chosen", [Strip("As switched above", model.tokenize(text))])
    short = notes.on_sizes(vocab_size(), {"SentencePiece": model.vocab_size})
    displays.notice("sizes", short, actions=offers.on_speeches())
    columns = st.columns(2)
    for index, name in enumerate(SWITCHES):
        with columns[index % 2]:
            _off_and_on(name, recipe, options, examples[name])


def _choose_options() -> Options:
    with st.container(horizontal=True, vertical_alignment="center", gap="medium"):
        kinds = {"unigram": "Unigram", "bpe": "SentencePiece's BPE"}
        chosen: dict[str, Any] = {
            "model_type": controls.segments("Algorithm", keys.KIND, kinds, hideLabel=True)
        }
        for name, (key, label, values, _) in SWITCHES.items():
            chosen[name] = values[controls.toggle(label, key)]
    return Options(**chosen)


def _off_and_on(name: str, recipe: Recipe, options: Options, example: str) -> None:
    _, label, values, meaning = SWITCHES[name]
    st.markdown(f"**{label}.** {meaning}")
    rows = []
    for state, value in zip(("Off", "On"), values, strict=True):
        changed: dict[str, Any] = {name: value}
        cut = trained_sentence_piece(recipe, replace(options, **changed)).tokenize(example)
        ids = f"; ids {cut.ids}" if name == "add_dummy_prefix" else ""
        rows.append(Strip(state, cut, f"{Tally.of(cut)}{ids}"))
    displays.strips(name, rows)
    idle = notes.on_switch(name, rows[0].cut, rows[1].cut)
    displays.notice(f"idle-{name}", idle, actions=offers.on_speeches())
