"""How numbers are cut, and what that does to a sum."""

import streamlit as st

from bpe.analysis import quirks
from bpe.analysis.split_rules import RULES
from bpe.core.split import split
from bpe.corpora.corpus import Corpus
from bpe.links import keys
from bpe.tokenizers.protocol import AnyTokenizer
from bpe.ui.components import controls, displays
from bpe.ui.components.findings import say
from bpe.ui.sections.quirks.suspect import suspect
from bpe.views.findings import numbers as findings
from bpe.views.labels import literal
from bpe.views.results import Strip, chunk_strip

_COLOURS = ["#3b3bc4", "#9ea0f7", "#f7c873", "#d9560b", "#7a1f05"]  # for 1 to 5 tokens


def show() -> None:
    st.markdown(
        "A tokenizer cuts a number into pieces that it knows. Those need not be the ones, tens and "
        "hundreds that a sum is worked in."
    )
    named = suspect()
    left, right = st.columns([3, 2], gap="medium")
    with left:
        chart = st.container()
        separator = " " if controls.toggle("With a space before each number", keys.SPACED) else "\n"
        with chart:
            _heat_map(named.measure(quirks.number_cuts, Corpus(quirks.all_numbers(separator))))
    with right:
        _sum(named.tokenizer)


def _sum(tokenizer: AnyTokenizer) -> None:
    with st.container(horizontal=True):
        a, b = controls.number("Add", keys.FIRST_TERM), controls.number("to", keys.SECOND_TERM)
    lines = list(zip(("", "+", "="), map(str, (a, b, a + b)), strict=True))
    given = [Strip(sign, tokenizer.tokenize(number)) for sign, number in lines]
    displays.strips("sum", given, in_columns=True)
    say("columns", findings.columns([quirks.pieces(strip.cut) for strip in given]))
    titles = {"digits-single": "Single digits", "digits-right": "Threes from the right"}
    rule = controls.segments("Ways to cut that always line up", keys.DIGITS, titles)
    rows = [chunk_strip(sign, number, split(number, RULES[rule][1])) for sign, number in lines]
    displays.strips("mended", rows, in_columns=True)


def _heat_map(cuts: list[str]) -> None:
    counts = [cut.count("|") + 1 for cut in cuts]
    labels = list(map(literal, cuts))
    figure = displays.new_figure("last two digits", "hundreds")
    steps = [[(n + edge) / 5, colour] for n, colour in enumerate(_COLOURS) for edge in (0, 1)]
    figure.add_heatmap(
        z=[counts[start : start + 100] for start in range(0, 10_000, 100)],
        text=[labels[start : start + 100] for start in range(0, 10_000, 100)],
        y0=0,
        dy=100,
        zmin=0.5,
        zmax=5.5,
        colorscale=steps,
        colorbar={
            "title": {"text": "tokens"},
            "tickvals": [1, 2, 3, 4, 5],
            "ticktext": ["1", "2", "3", "4", "5 or more"],
            "thickness": 14,
            "len": 0.5,
            "outlinewidth": 0,
        },
        hovertemplate="%{text}<extra></extra>",
    )
    figure.update_layout(margin={"t": 6}).update_yaxes(
        autorange="reversed", tickformat="d", zeroline=False
    )
    figure.update_xaxes(zeroline=False)
    reading = f"{findings.number_sizes(cuts)} Point at a number to see its pieces."
    displays.chart("numbers", "Every number from 0 to 9,999", figure, reading, 440)
