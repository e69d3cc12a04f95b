"""The parts of the Compare page."""

from dataclasses import dataclass
from functools import cache

import streamlit as st

from bpe.analysis.parameters import Model
from bpe.corpora.corpus import Corpus
from bpe.errors import BPEError
from bpe.hosting.paths import DATA_DIR
from bpe.reading.toml import read_entries
from bpe.tokenizers.protocol import Tokenized
from bpe.tokenizers.tally import Tally
from bpe.ui import keys, parts, roster, views, widgets
from bpe.ui.member import Absent, Member
from bpe.ui.workbench import Workbench
from bpe.views import payloads

SPECIAL_AS = keys.choice("special_as", ["text", "token"])

COLUMNS: parts.Columns = {
    "tokenizer": "text",
    "tokens": "whole",
    "characters per token": "decimal",
    "bytes per token": "decimal",
    "tokens per word": "decimal",
    "V": "whole",
    "parameters": "short",
    "unknowns": "whole",
    "round trip": "text",
}


@dataclass(frozen=True)
class Sample:
    title: str
    text: str


@cache
def samples() -> dict[str, Sample]:
    return read_entries(DATA_DIR / "samples.toml", Sample)


def text_controls() -> tuple[str, bool]:
    """The text, and whether a special token's text becomes that token."""
    sample = keys.choice("sample", samples())
    text = parts.text_box("Text", keys.text("text", samples()[sample.get()].text), rows=2)
    with st.container(horizontal=True, vertical_alignment="bottom", key="subbar"):
        titles = {key: each.title for key, each in samples().items()}
        widgets.segments("Ready samples", sample, titles, then=keys.TEXT.clear)
        meanings = {"text": "Plain text", "token": "One token"}
        special = widgets.segments(
            "Special-token text, such as `<|endoftext|>`", SPECIAL_AS, meanings
        )
    return text, special == "token"


def side_by_side(members: list[Member | Absent], text: str, special: bool, model: Model) -> None:
    drawn: list[dict[str, object]] = []
    rows = []
    for member in members:
        try:
            if isinstance(member, Absent):
                raise BPEError(member.problem)
            tokenized = member.tokenizer.tokenize(text, special)
        except BPEError as error:
            drawn.append({"name": member.title, "about": "", "problem": str(error)})
        else:
            drawn.append(_drawn(member, tokenized))
            rows.append(_row(member, tokenized, model))
    views.show("compare", "compare", rows=drawn)
    parts.table("comparison", COLUMNS, rows)
    parts.csv_button("comparison", COLUMNS, rows)


def _drawn(member: Member, tokenized: Tokenized) -> dict[str, object]:
    counted, is_aligned = Tally.of(tokenized), tokenized.spelling is None
    remarks = [f"{counted.caveat[0].upper()}{counted.caveat[1:]}."] if counted.caveat else []
    if not is_aligned:
        remarks.append("Its pieces cannot be aligned with the text, so they are shown as they are.")
    return {
        "name": member.title,
        "about": member.about,
        "strip": payloads.strip(tokenized),
        "ids": tokenized.ids,
        "isAligned": is_aligned,
        "remark": " ".join(remarks),
    }


def _row(member: Member, tokenized: Tokenized, model: Model) -> list[object]:
    counted, text, size = Tally.of(tokenized), tokenized.text, member.tokenizer.vocab_size
    words = len(text.split())
    return [
        member.title,
        counted.tokens,
        len(text) / counted.tokens if counted.tokens else None,
        len(text.encode()) / counted.tokens if counted.tokens else None,
        counted.tokens / words if words else None,
        size,
        model.vocabulary(size),
        counted.unknowns,
        f"loses {counted.lost}" if counted.lost else "kept",
    ]


def compression_chart(bench: Workbench, members: list[Member | Absent]) -> None:
    curves, held_out = bench.study.curves, Corpus(bench.recipe.texts()[1])
    if not curves.held_out_tokens[0]:
        parts.notice("no-held-out", "Hold some text out, under Settings, to chart compression.")
        return
    figure = parts.new_figure("vocabulary size V (log scale)", "held-out characters per token")
    lossy = " (lossy)" if bench.recipe.settings.losses else ""
    hover = "V = %{x:,}: %{y:.2f}"
    figure.add_scatter(
        x=curves.vocab_size, y=curves.compression, name=f"Your BPE{lossy}", hovertemplate=hover
    )
    for member in members:
        if isinstance(member, Member) and member.name != roster.OWN:
            counted = member.tally(held_out)
            figure.add_scatter(
                x=[member.tokenizer.vocab_size],
                y=[len(held_out.text) / counted.tokens if counted.tokens else None],
                name=parts.literal(member.title) + (" (lossy)" if counted.caveat else ""),
                mode="markers",
                marker={"size": 12, "symbol": "x-open" if counted.caveat else "circle"},
                hovertemplate=f"{hover}<br>{parts.literal(str(counted))}",
            )
    figure.update_xaxes(type="log", dtick="D2", tickformat="~s").update_yaxes(rangemode="tozero")
    reading = (
        "All on your corpus's held-out text. Your line is fitted to this kind of text; the points "
        "pay for serving every kind. A cross loses text, so its height flatters it."
    )
    parts.chart("compression", "Compression against vocabulary size", figure, reading, 360)
