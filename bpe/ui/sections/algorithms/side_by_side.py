"""Characters, bytes, words, BPE, WordPiece and Unigram, side by side."""

import streamlit as st

from bpe.analysis.algorithms import Algorithm, train_all
from bpe.lessons import algorithm_notes as notes
from bpe.links import choices, keys
from bpe.tokenizers.word_piece import WordPiece
from bpe.ui.components import displays, downloads, layout
from bpe.ui.sections.algorithms import offers
from bpe.ui.sections.algorithms.training import (
    choose_size,
    example_text,
    lane,
    plain_recipe,
    typed_text,
    vocab_size,
)
from bpe.ui.state import jobs
from bpe.ui.state.visit import link
from bpe.views import tokens
from bpe.views.results import Columns, Strip

COLUMNS: Columns = {
    "method": "text",
    "vocabulary size": "whole",
    "tokens": "whole",
    "attention work (BPE = 1)": "decimal",
    "unknown tokens": "percent",
    "text after decoding": "text",
    "parameters": "short",
}
NOTHING_HELD_OUT = (
    "No text is held out from training, so the table has nothing to measure. "
    "Hold some out under Settings, or use a longer corpus."
)


def show() -> None:
    choose_size()
    displays.prose(
        "BPE is one of several ways to cut text into tokens. Here each cuts the same text."
    )
    recipe, size = plain_recipe(), vocab_size()
    text = typed_text(example_text(recipe))
    algorithms, problems = jobs.compute("Training six tokenizers", lane(), train_all, recipe, size)
    displays.notice("missing", "\n".join(problems), "problem")
    _strips(algorithms, text)
    bpe_tokens = next(each.held_out.tokens for each in algorithms if each.name == "BPE")
    rows = [_row(each, bpe_tokens) for each in algorithms]
    st.subheader("How they do on text that was kept out of training", anchor=False)
    displays.table("algorithms", COLUMNS, rows)
    _warnings(algorithms, size)
    other_rule = {"label": "Use GPT-4o's rule", "changes": {keys.SPLIT.name: "gpt4o"}}
    marks = notes.on_marks(recipe.sample(), recipe.settings.split)
    displays.notice("marks", marks, actions=[other_rule])
    displays.caption(
        "The vocabulary size is how many different tokens there are; Characters and Bytes learn "
        "none, so theirs is fixed. In attention, a model compares every token with every other, so "
        "twice the tokens are four times the work. An unknown token stands for text that has no "
        "token, so decoding cannot bring it back. Parameters are the numbers that the chosen "
        "model would have to learn for that vocabulary."
    )
    st.subheader("Tokens that none of the others has", anchor=False)
    own = [[each.name, each.only_here, tokens.cell(each.examples)] for each in algorithms[2:]]
    displays.table("own-tokens", {"method": "text", "how many": "whole", "such as": "tokens"}, own)
    with layout.aside():
        downloads.csv("algorithms", COLUMNS, rows)


def _strips(algorithms: list[Algorithm], text: str) -> None:
    cuts = {each.name: each.tokenizer.tokenize(text) for each in algorithms}
    displays.strips("six", [Strip(name, cut) for name, cut in cuts.items()])
    displays.caption(
        "Characters, bytes and whole words are the simple ways. BPE, WordPiece and Unigram learn "
        "pieces from the corpus that can be anything from a letter to a word, called subwords."
    )
    displays.notice("dummy-prefix", notes.on_dummy_prefix(cuts.values()))
    word_piece = next(a.tokenizer for a in algorithms if isinstance(a.tokenizer, WordPiece))
    displays.notice("long-words", notes.on_long_words(text, word_piece.words_left_out))


def _warnings(algorithms: list[Algorithm], size: int) -> None:
    """Whatever keeps the table from being a fair comparison."""
    sizes = {each.name: each.tokenizer.vocab_size for each in algorithms[2:]}
    counts = {each.name: each.held_out for each in algorithms}
    displays.notice("sizes", notes.on_sizes(size, sizes), actions=offers.on_speeches())
    displays.notice("no-held-out", "" if counts["BPE"].tokens else NOTHING_HELD_OUT)
    why = {"label": "See why", "changes": {keys.VIEW.name: "wordpiece"}}
    warning = notes.on_word_piece(counts["WordPiece"], counts["BPE"])
    displays.notice("not-bert", warning, actions=[why])


def _row(algorithm: Algorithm, bpe_tokens: int) -> list[object]:
    counted, size = algorithm.held_out, algorithm.tokenizer.vocab_size
    measured = [
        counted.tokens,
        (counted.tokens / (bpe_tokens or 1)) ** 2,
        counted.unknowns / (counted.tokens or 1),
        f"loses {counted.lost}" if counted.lost else "kept",
    ]
    shown = measured if bpe_tokens else [None] * len(measured)
    return [algorithm.name, size, *shown, choices.model(link()).vocabulary(size)]
