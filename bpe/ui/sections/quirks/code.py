"""Indentation, and the same data in several formats."""

import inspect

import streamlit as st

from bpe.analysis import quirks
from bpe.analysis.data_formats import data_formats
from bpe.core import plain
from bpe.links import keys
from bpe.tokenizers.protocol import Tokenized
from bpe.tokenizers.tally import Tally
from bpe.ui.components import controls, displays, tokenizer_picker
from bpe.ui.components.findings import say
from bpe.ui.sections.quirks.suspect import suspect
from bpe.ui.state import tokenizers
from bpe.ui.state.tokenizers import NamedTokenizer
from bpe.views.findings import code as findings
from bpe.views.labels import models_first
from bpe.views.results import Columns, Strip

DATA = """[{"city": "Lagos", "country": "Nigeria", "coastal": true, "rank": 1},
 {"city": "Quito", "country": "Ecuador", "coastal": false, "rank": 2},
 {"city": "Osaka", "country": "Japan", "coastal": true, "rank": 3}]"""

GPT2, CODEX, GPT4 = "r50k_base", "p50k_base", "cl100k_base"


def indentation() -> None:
    st.markdown(
        "GPT-2's tokenizer spends a token on almost every space that indents a line of code. That "
        "of Codex, a model for code, is the same but for extra tokens that hold runs of spaces."
    )
    left, right = st.columns(2, gap="medium")
    with left:
        label = "A Python file: this lab's own trainer, or paste yours"
        code = controls.text_box(label, keys.CODE, inspect.getsource(plain), rows=7)
    names = dict.fromkeys([GPT2, CODEX, GPT4, suspect().name])
    present = tokenizer_picker.available(tokenizers.find(name, wait=True) for name in names)
    with right:
        _indentation_table(present, code)
    lines = code.split("\n")
    deepest = quirks.deepest_lines(lines)
    say("deepest", findings.deepest_lines(deepest))
    if deepest:
        excerpt = "\n".join(lines[deepest.start : deepest.stop])
        shown = [Strip(_title(each), each.tokenizer.tokenize(excerpt)) for each in present]
        displays.strips("indented", shown)


def _indentation_table(present: list[NamedTokenizer], code: str) -> None:
    cuts = {each.name: each.tokenizer.tokenize(code) for each in present}
    if GPT2 in cuts and CODEX in cuts:
        say("runs", findings.runs_of_spaces(len(cuts[GPT2].tokens), len(cuts[CODEX].tokens)))
    columns: Columns = {"tokenizer": "text", "tokens": "whole"}
    columns |= {"spent on white space": "percent", "unknown or lost": "text"}
    rows = [
        [_title(each), len(cut.tokens), quirks.blank_share(cut), Tally.of(cut).caveat or "none"]
        for each, cut in zip(present, cuts.values(), strict=True)
    ]
    displays.table("indentation", columns, rows)


def _title(named: NamedTokenizer) -> str:
    return models_first(named.name, named.title)


def formats() -> None:
    st.markdown(
        "The same data can be written in several formats, and each has its own token count."
    )
    left, right = st.columns(2, gap="medium")
    with left:
        typed = controls.text_box("Your data, as JSON", keys.DATA, DATA, rows=6)
        st.caption("Each format is written anew from the values, so 1.50 comes out as 1.5.")
    tokenizer = suspect().tokenizer
    cuts = {name: tokenizer.tokenize(text) for name, text in data_formats(typed).items()}
    with right:
        say(
            "cheapest", findings.format_costs({name: len(cut.tokens) for name, cut in cuts.items()})
        )
        _format_table(cuts)
        if "CSV" not in cuts:
            st.caption("CSV fits only a list of flat records that all have the same fields.")
    displays.strips("formats", [Strip(name, cut) for name, cut in reversed(cuts.items())])


def _format_table(cuts: dict[str, Tokenized]) -> None:
    fewest = min(len(cut.tokens) for cut in cuts.values())
    columns: Columns = {"format": "text", "tokens": "whole", "× the fewest": "decimal"}
    rows = []
    for name, cut in cuts.items():
        tally = Tally.of(cut)
        times = tally.tokens / fewest if fewest else None
        rows.append([name, tally.tokens, times, tally.caveat or "none"])
    displays.table("format-costs", columns | {"unknown or lost": "text"}, rows)
