"""What a vocabulary buys."""

import plotly.graph_objects as go
import streamlit as st

from bpe.analysis.study import Study
from bpe.errors import plural
from bpe.links import choices, keys
from bpe.ui.components import controls, displays
from bpe.ui.components.findings import say
from bpe.ui.state.run import current_run
from bpe.ui.state.visit import link
from bpe.views.findings import budget as findings
from bpe.views.labels import model_name
from bpe.views.results import Columns

DOUBLINGS: Columns = {
    "vocabulary V": "whole",
    "merges": "whole",
    "characters per token": "decimal",
    "more text than the row above": "percent",
    "parameters added": "whole",
}


def show() -> None:
    st.markdown(
        "A model reads a fixed number of tokens at once: its window. Longer tokens fit more text "
        "into it, and make the same text less work."
    )
    run = current_run()
    study = run.study
    is_held_out = bool(study.curves.held_out_tokens[0])
    tokens = study.curves.held_out_tokens if is_held_out else study.curves.train_tokens
    characters = (study.held_out if is_held_out else study.training).characters
    compression = [characters / count for count in tokens]
    source = "held-out" if is_held_out else "training"
    left, right = st.columns(2)
    table, window = st.columns([4, 1])
    with window:
        context = controls.number("Tokens in the window", keys.CONTEXT, step=1024)
    with left:
        fitting = [context * ratio for ratio in compression]
        figure = _curve(f"{source} characters", fitting, "%{y:,.0f}", run.merges)
        reading = findings.window(fitting[run.merges], fitting[0], run.merges)
        title = f"Text in a window of {plural(context, 'token')}"
        displays.chart("window", title, figure, reading, 270)
    with right:
        costs = [(count / tokens[0]) ** 2 for count in tokens]
        figure = _curve("work, against no merges", costs, "%{y:.1%}", run.merges)
        reading = findings.attention(tokens[run.merges] / tokens[0])
        figure.update_yaxes(tickformat=".0%")
        displays.chart("attention", "Attention's work on the same text", figure, reading, 270)
    with table:
        _doubling_table(study, compression)


def _doubling_table(study: Study, compression: list[float]) -> None:
    st.subheader("What each doubling of the vocabulary buys", anchor=False)
    say(
        "no-doubling",
        findings.doublings(study.curves.vocab_size[0], study.merges, study.stop_reason),
    )
    displays.table("doublings", DOUBLINGS, _doublings(study, compression))
    st.caption(f"Parameters are those of {model_name(choices.model(link()))}.")
    if losses := study.tokenizer.settings.losses:
        st.caption(f"These figures flatter your tokenizer, which loses {' and '.join(losses)}.")


def _curve(y_title: str, values: list[float], hover: str, merges: int) -> go.Figure:
    figure = displays.new_figure("merges", y_title)
    figure.add_scatter(y=values, mode="lines", name="", hovertemplate=hover)
    marker = {"size": 11, "color": displays.COLOURS[0]}
    figure.add_scatter(x=[merges], y=[values[merges]], marker=marker, hoverinfo="skip")
    figure.update_layout(showlegend=False, hovermode="x unified", margin={"t": 10})
    return figure.update_yaxes(rangemode="tozero")


def _doublings(study: Study, compression: list[float]) -> list[list[object]]:
    first = size = study.curves.vocab_size[0]
    rows: list[list[object]] = [[first, 0, compression[0], None, None]]
    while (size := 2 * size) - first <= study.merges:
        now, before = compression[size - first], compression[size // 2 - first]
        rows.append(
            [size, size - first, now, now / before - 1, choices.model(link()).vocabulary(size // 2)]
        )
    return rows
