"""Choose what a vocabulary is fitted to, and see who gains."""

from dataclasses import replace

import streamlit as st

from bpe.analysis.mixing import SHARES, Mix, Outcome, fit, trade_off
from bpe.hosting.config import config
from bpe.ui import jobs, keys, parts, widgets
from bpe.ui.sections.languages.sources import SOURCE, Source, choose_languages
from bpe.ui.toolbar import SPLIT_TITLES
from bpe.ui.workbench import Workbench

MOST = 5


def show(bench: Workbench, source: Source) -> None:
    left, right = st.columns([1, 3], gap="medium")
    with left:
        mix = _controls(bench, source)
    lane = "quick" if len(mix.languages[0].text) < 20_000 else "long"
    outcome = jobs.compute("Training", lane, fit, mix)
    alone = jobs.compute("Training", lane, fit, mix.with_share(0, 1))
    with right:
        rows = [
            [
                parts.visible(language.title),
                mix.weights[index] / sum(mix.weights),
                (tokens := outcome.tallies[index].tokens),
                tokens / (outcome.tallies[0].tokens or 1),
                tokens / (alone.tallies[index].tokens or 1),
                outcome.tallies[index].caveat or "none",
            ]
            for index, language in enumerate(mix.languages)
        ]
        parts.table("mix", _columns(parts.visible(mix.languages[0].title[:30])), rows)
        wide, narrow = st.columns([3, 2])
        with narrow:
            _scripts(outcome)
        with wide:
            if len(mix.languages) > 1:
                _trade_off(mix, lane)
        st.caption(
            "The same closing part is held out in every language, before any text is repeated to "
            f"make up a weight. Text: {source.credit}"
        )


def _columns(baseline: str) -> parts.Columns:
    return {
        "language": "text",
        "share of training": "percent",
        "held-out tokens": "whole",
        f"cost, × {baseline}": "decimal",
        f"tokens, × a fit to {baseline} alone": "decimal",
        "unknown or lost": "text",
    }


def _controls(bench: Workbench, source: Source) -> Mix:
    usual = ("hin",) if "hin" in source.titles else source.usual[:1]
    languages = choose_languages(source, "mix", usual, MOST)
    weights = []
    for each in languages:
        key = keys.whole(f"weight_{each.key}", 50, 0, 100)
        # A label is Markdown, and a user's column name must stay text.
        name = f"column {each.key.removeprefix('column')}" if SOURCE.get() == "own" else each.title
        weights.append(widgets.slider(f"Weight of {name}", key, 0, 100, step=5))
    most = config().limits.merges
    key = keys.whole("mix_merges", 2000 if SOURCE.get() == "ntrex" else 500, 1, most)
    merges = widgets.number("Merges to learn", key, 1, most, step=250)
    st.caption(f"Split rule, from Settings: {SPLIT_TITLES[keys.SPLIT.get()]}.")
    settings = replace(bench.recipe.settings, min_count=1)
    return Mix(tuple(languages), tuple(weights), settings, merges)


def _scripts(outcome: Outcome) -> None:
    figure = parts.new_figure("share of the learned tokens", "script")
    figure.add_bar(
        y=[name.split(",")[0] + ("…" if "," in name else "") for name in outcome.scripts],
        x=[count / outcome.merges for count in outcome.scripts.values()],
        customdata=list(outcome.scripts.items()),
        orientation="h",
        texttemplate="%{x:.0%}",
        hovertemplate="%{customdata[0]}: %{customdata[1]:,} tokens<extra></extra>",
    )
    figure.update_xaxes(tickformat=".0%").update_yaxes(autorange="reversed", showgrid=False)
    reading = f"Of {outcome.merges:,} learned tokens, by their first letter."
    parts.chart("scripts", "Who got the vocabulary", figure, reading)


def _trade_off(mix: Mix, lane: str) -> None:
    # The second language's own weight is what varies, so its slider must not change the job.
    outcomes = jobs.compute("Trying other weights", lane, trade_off, mix.with_share(1, 0), 1)
    varied = parts.literal(mix.languages[1].title)
    figure = parts.new_figure(f"share of {varied} in training", "held-out tokens")
    for index, language in enumerate(mix.languages):
        tallies = [outcome.tallies[index] for outcome in outcomes]
        figure.add_scatter(
            x=SHARES,
            y=[counted.tokens for counted in tallies],
            customdata=[parts.literal(str(counted)) for counted in tallies],
            name=parts.literal(language.title),
            hovertemplate="%{customdata}",
        )
    figure.add_vline(
        100 * mix.weights[1] / sum(mix.weights), line={"color": "#8a8f9f", "dash": "dot"}
    )
    figure.update_layout(hovermode="x unified").update_yaxes(rangemode="tozero")
    figure.update_xaxes(ticksuffix="%")
    reading = "Each point is a training run; the dotted line is your mix. Look at the first tenth."
    parts.chart("trade-off", "The trade-off", figure, reading)
