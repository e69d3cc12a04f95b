"""Indentation, and the same data in several formats."""

import inspect

import streamlit as st

from bpe.analysis import quirks
from bpe.core import plain
from bpe.links import keys
from bpe.tokenizers.protocol import Tokenized
from bpe.tokenizers.tally import Tally
from bpe.ui.components import controls, displays, tokenizer_picker
from bpe.ui.sections.quirks.suspect import suspect
from bpe.ui.state import tokenizers
from bpe.views.results import Columns, Strip

DATA = """[{"city": "Lagos", "country": "Nigeria", "coastal": true, "rank": 1},
 {"city": "Quito", "country": "Ecuador", "coastal": false, "rank": 2},
 {"city": "Osaka", "country": "Japan", "coastal": true, "rank": 3}]"""


def indentation() -> None:
    st.markdown("`p50k_base` is GPT-2's vocabulary plus runs of spaces, and nothing else.")
    left, right = st.columns(2, gap="medium")
    with left:
        label = "A Python file: this lab's own trainer, or paste yours"
        code = controls.text_box(label, keys.CODE, inspect.getsource(plain), rows=7)
    names = dict.fromkeys(["r50k_base", "p50k_base", "cl100k_base", suspect().name])
    present = tokenizer_picker.available(tokenizers.find(name, wait=True) for name in names)
    cuts = {each.title: each.tokenizer.tokenize(code) for each in present}
    with right:
        columns: Columns = {"tokenizer": "text", "tokens": "whole"}
        columns |= {"spent on white space": "percent", "unknown or lost": "text"}
        rows = [
            [title, len(cut.tokens), quirks.blank_share(cut), Tally.of(cut).caveat or "none"]
            for title, cut in cuts.items()
        ]
        displays.table("indentation", columns, rows)
    lines = code.split("\n")
    deepest = max(range(len(lines)), key=lambda n: len(lines[n]) - len(lines[n].lstrip()))
    excerpt = "\n".join(lines[max(0, deepest - 2) : deepest + 1])
    shown = [Strip(each.title, each.tokenizer.tokenize(excerpt)) for each in present]
    st.subheader("Its deepest lines", anchor=False)
    displays.strips("indented", shown)


def formats() -> None:
    left, right = st.columns(2, gap="medium")
    with left:
        typed = controls.text_box("Your data, as JSON", keys.DATA, DATA, rows=6)
    tokenizer = suspect().tokenizer
    cuts = {name: tokenizer.tokenize(text) for name, text in quirks.data_formats(typed).items()}
    with right:
        _format_table(cuts)
        if "CSV" not in cuts:
            st.caption("CSV fits only a list of flat records that all have the same fields.")
    displays.strips("formats", [Strip(name, cut) for name, cut in reversed(cuts.items())])


def _format_table(cuts: dict[str, Tokenized]) -> None:
    fewest = min(len(cut.tokens) for cut in cuts.values()) or 1
    columns: Columns = {"format": "text", "tokens": "whole", "× the fewest": "decimal"}
    rows = [
        [name, len(cut.tokens), len(cut.tokens) / fewest, Tally.of(cut).caveat or "none"]
        for name, cut in cuts.items()
    ]
    displays.table("format-costs", columns | {"unknown or lost": "text"}, rows)
