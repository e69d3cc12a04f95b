"""What a vocabulary buys, and how thinly it spreads the training text."""

import plotly.graph_objects as go
import streamlit as st

from bpe.analysis.study import Study
from bpe.analysis.usage import learned_uses, rare_shares
from bpe.links import choices, keys
from bpe.ui.components import controls, displays
from bpe.ui.state.run import current_run
from bpe.ui.state.visit import link
from bpe.views.results import Columns

RARE = (5, 50)

DOUBLINGS: Columns = {
    "V": "whole",
    "merges": "whole",
    "characters per token": "decimal",
    "more text than the row above": "percent",
    "parameters added": "whole",
}


def show() -> None:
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
        reading = f"{fitting[run.merges]:,.0f} characters now; {fitting[0]:,.0f} with no merges."
        displays.chart("window", f"Text in a window of {context:,} tokens", figure, reading, 270)
    with right:
        costs = [(count / tokens[0]) ** 2 for count in tokens]
        figure = _curve("cost, against no merges", costs, "%{y:.1%}", run.merges)
        now = costs[run.merges]
        reading = f"{now:.1%} now. The rest of a model's work falls only to {now**0.5:.1%}."
        figure.update_yaxes(tickformat=".0%")
        displays.chart("attention", "Attention scores for the same text", figure, reading, 270)
    with table:
        st.subheader("What each doubling of V still buys", anchor=False)
        displays.table("doublings", DOUBLINGS, _doublings(study, compression))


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


def show_dilution() -> None:
    run = current_run()
    study, merges = run.study, run.merges
    if not study.merges:
        displays.notice("no-merges", study.stop_reason)
        return
    left, right = st.columns(2)
    with left:
        figure = displays.new_figure(
            "rank of a learned token (log scale)", "uses in training (log scale)"
        )
        for count in dict.fromkeys([merges or study.merges, study.merges]):
            uses = sorted(filter(None, learned_uses(study, count)), reverse=True)
            ranks = list(range(1, len(uses) + 1))
            figure.add_scatter(x=ranks, y=uses, name=f"{count:,} merges", mode="lines")
        figure.update_xaxes(type="log", dtick=1).update_yaxes(type="log", dtick=1)
        figure.update_layout(showlegend=True)
        reading = "A few tokens take most of the uses. Those with none left are not drawn."
        displays.chart("ranks", "Token frequency against rank", figure, reading, 400)
    with right:
        figure, now = displays.new_figure("merges", "share of the learned tokens"), []
        for below in RARE:
            shares = rare_shares(study, below)
            name = f"used under {below} times"
            figure.add_scatter(x0=1, y=shares, name=name, mode="lines", hovertemplate="%{y:.1%}")
            now.append(f"{shares[merges - 1] if merges else 0:.1%} are {name}")
        figure.add_vline(merges, line={"color": "#8a8f9f", "dash": "dot"})
        figure.update_layout(hovermode="x unified").update_yaxes(tickformat=".0%", range=[0, 1])
        reading = f"At {merges:,} merges, {' and '.join(now)}. A model learns little about those."
        displays.chart("rare", "Rare tokens", figure, reading, 400)
