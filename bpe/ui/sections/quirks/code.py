"""Indentation, and the same data in several formats."""

import inspect

import streamlit as st

from bpe.analysis import quirks
from bpe.core import plain
from bpe.tokenizers.protocol import Tokenized
from bpe.tokenizers.tally import Tally
from bpe.ui import keys, parts, roster
from bpe.ui.member import Member
from bpe.ui.workbench import Workbench

DATA = """[{"city": "Lagos", "country": "Nigeria", "coastal": true, "rank": 1},
 {"city": "Quito", "country": "Ecuador", "coastal": false, "rank": 2},
 {"city": "Osaka", "country": "Japan", "coastal": true, "rank": 3}]"""


def indentation(bench: Workbench, member: Member) -> None:
    st.markdown("`p50k_base` is GPT-2's vocabulary plus runs of spaces, and nothing else.")
    left, right = st.columns(2, gap="medium")
    with left:
        key = keys.text("code", inspect.getsource(plain))
        code = parts.text_box("A Python file: this lab's own trainer, or paste yours", key, rows=7)
    names = dict.fromkeys(["r50k_base", "p50k_base", "cl100k_base", member.name])
    members = roster.present(roster.wait_for(name, bench) for name in names)
    cuts = {each.title: each.tokenizer.tokenize(code) for each in members}
    with right:
        columns: parts.Columns = {"tokenizer": "text", "tokens": "whole"}
        columns |= {"spent on white space": "percent", "unknown or lost": "text"}
        rows = [
            [title, len(cut.tokens), quirks.blank_share(cut), Tally.of(cut).caveat or "none"]
            for title, cut in cuts.items()
        ]
        parts.table("indentation", columns, rows)
    lines = code.split("\n")
    deepest = max(range(len(lines)), key=lambda n: len(lines[n]) - len(lines[n].lstrip()))
    excerpt = "\n".join(lines[max(0, deepest - 2) : deepest + 1])
    shown = [(m.title, m.tokenizer.tokenize(excerpt)) for m in members]
    st.subheader("Its deepest lines", anchor=False)
    parts.strips("indented", shown)


def formats(bench: Workbench, member: Member) -> None:
    left, right = st.columns(2, gap="medium")
    with left:
        typed = parts.text_box("Your data, as JSON", keys.text("data", DATA), rows=6)
    cuts = {
        name: member.tokenizer.tokenize(text) for name, text in quirks.data_formats(typed).items()
    }
    with right:
        _format_table(cuts)
        if "CSV" not in cuts:
            st.caption("CSV fits only a list of flat records that all have the same fields.")
    parts.strips("formats", reversed(cuts.items()))


def _format_table(cuts: dict[str, Tokenized]) -> None:
    fewest = min(len(cut.tokens) for cut in cuts.values()) or 1
    columns: parts.Columns = {"format": "text", "tokens": "whole", "× the fewest": "decimal"}
    rows = [
        [name, len(cut.tokens), len(cut.tokens) / fewest, Tally.of(cut).caveat or "none"]
        for name, cut in cuts.items()
    ]
    parts.table("format-costs", columns | {"unknown or lost": "text"}, rows)
