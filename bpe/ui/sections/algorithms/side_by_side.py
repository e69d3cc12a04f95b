"""Characters, bytes, words, BPE, WordPiece and Unigram, side by side."""

import streamlit as st

from bpe.analysis.algorithms import Algorithm, train_all
from bpe.links import choices, keys
from bpe.ui.components import controls, displays, downloads
from bpe.ui.sections.algorithms.training import lane, plain_recipe, vocab_size
from bpe.ui.state import jobs
from bpe.ui.state.visit import link
from bpe.views import tokens
from bpe.views.results import Columns, Strip

COLUMNS: Columns = {
    "algorithm": "text",
    "V": "whole",
    "held-out tokens": "whole",
    "attention cost, × BPE's": "decimal",
    "unknown (OOV)": "percent",
    "round trip": "text",
    "parameters": "short",
}


def show() -> None:
    recipe, size = plain_recipe(), vocab_size()
    text = controls.text_box("Text", keys.TEXT, _first_words(recipe.sample()))
    algorithms, problems = jobs.compute("Training six tokenizers", lane(), train_all, recipe, size)
    displays.notice("missing", "\n".join(problems), "problem")
    displays.strips("six", [Strip(each.name, each.tokenizer.tokenize(text)) for each in algorithms])
    bpe_tokens = next(each.held_out.tokens for each in algorithms if each.name == "BPE")
    rows = [_row(each, bpe_tokens) for each in algorithms]
    displays.table("algorithms", COLUMNS, rows)
    st.caption(
        "Attention scores grow with the square of a sequence's length; the rest of a model grows "
        "only with the length. Characters and bytes have a fixed V."
    )
    st.subheader("Tokens that only it learned", anchor=False)
    own = [[each.name, each.only_here, tokens.cell(each.examples)] for each in algorithms[2:]]
    displays.table(
        "own-tokens", {"algorithm": "text", "how many": "whole", "such as": "tokens"}, own
    )
    downloads.csv("algorithms", COLUMNS, rows)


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


def _first_words(sample: str) -> str:
    line = max(sample.split("\n")[:4], key=len).strip()
    return line if len(line) <= 90 else line[:90].rpartition(" ")[0] or line[:90]
