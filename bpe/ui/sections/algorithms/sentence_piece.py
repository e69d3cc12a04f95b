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
from bpe.ui.components import controls, displays, layout
from bpe.ui.sections.algorithms import offers
from bpe.ui.sections.algorithms.training import (
    choose_size,
    lane,
    plain_recipe,
    trained_sentence_piece,
    typed_text,
    vocab_size,
)
from bpe.ui.state import jobs
from bpe.views.results import Strip

SWITCHES = {  # its key, its label, its values when off and on, and what it does
    "byte_fallback": (
        keys.BYTE_FALLBACK,
        "Byte fallback",
        (False, True),
        "On, a character that has no piece is spelled in bytes. Off, it is lost: it "
        "becomes an unknown token.",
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
    choose_size()
    options = _choose_options()
    displays.prose(
        "SentencePiece is a library that trains tokenizers. Its switches change how a text is cut."
    )
    recipe = plain_recipe()
    examples = jobs.compute("Finding examples", lane(), find_examples, recipe)
    text = typed_text(" ".join(examples.values()))
    model = trained_sentence_piece(recipe, options)
    displays.strips("chosen", [Strip("With your switches", model.tokenize(text))])
    short = notes.on_sizes(vocab_size(), {"SentencePiece": model.vocab_size})
    displays.notice("sizes", short, actions=offers.on_speeches())
    st.subheader("What each switch does", anchor=False)
    for name in SWITCHES:
        _off_and_on(name, recipe, options, examples[name])


def _choose_options() -> Options:
    with layout.aside():
        kinds = {"unigram": "Unigram", "bpe": "BPE"}
        chosen: dict[str, Any] = {
            "model_type": controls.segments("How it learns its pieces", keys.KIND, kinds)
        }
        for name, (key, label, values, _) in SWITCHES.items():
            chosen[name] = values[controls.toggle(label, key)]
    return Options(**chosen)


def _off_and_on(name: str, recipe: Recipe, options: Options, example: str) -> None:
    _, label, values, meaning = SWITCHES[name]
    rows = []
    for state, value in zip(("Off", "On"), values, strict=True):
        changed: dict[str, Any] = {name: value}
        cut = trained_sentence_piece(recipe, replace(options, **changed)).tokenize(example)
        ids = f"; ids {cut.ids}" if name == "add_dummy_prefix" else ""
        rows.append(Strip(state, cut, f"{Tally.of(cut)}{ids}"))
    about, example_rows = st.columns([2, 3], vertical_alignment="center")
    with about:
        displays.prose(f"**{label}.** {meaning}")
    with example_rows:
        displays.strips(name, rows)
    idle = notes.on_switch(name, rows[0].cut, rows[1].cut)
    displays.notice(f"idle-{name}", idle, actions=offers.on_speeches())
