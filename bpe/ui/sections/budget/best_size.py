"""The best vocabulary size for a small language model, measured."""

from dataclasses import replace

import streamlit as st

from bpe.analysis.best_size import MOST_CHARACTERS, MOST_MERGES, Sweep, sweeps
from bpe.analysis.study import Recipe
from bpe.ui.components import displays, downloads, layout
from bpe.ui.components.findings import say
from bpe.ui.state import jobs
from bpe.ui.state.run import current_recipe
from bpe.views.findings import best_size as findings

MODELS = {2: "Guessing from one token (bigram)", 3: "Guessing from two tokens (trigram)"}


def show() -> None:
    recipe = replace(current_recipe(), merges=0, picks=())
    if not recipe.texts()[1]:
        say("no-held-out", findings.NO_HELD_OUT)
        return
    found = jobs.compute("Training language models", "long", sweeps, recipe)
    say("shape", findings.shape(found))
    for column, (order, title) in zip(st.columns(2), MODELS.items(), strict=True):
        with column:
            _chart(found, order, title)
    displays.prose(
        "At each merge count, a tiny model learns to guess the next token by counting which tokens "
        "follow which (a Kneser-Ney n-gram model). It is then tested on text that it has not seen. "
        "With too few merges, tokens are short, so it sees little of the text before. With too "
        "many, it meets each token too rarely to learn it.\n\n"
        "**This is not the best size for a model like GPT.** Such a model (a transformer) sees far "
        "back at any merge count, so it needs a test of its own."
    )
    displays.caption(_method(recipe))
    rows = [
        [each.characters, merges, *(each.bits[order][index] for order in MODELS)]
        for each in found
        for index, merges in enumerate(each.merges)
    ]
    with layout.aside():
        downloads.csv("bits-per-character", ["characters", "merges", "bigram", "trigram"], rows)


def _method(recipe: Recipe) -> str:
    """Where this experiment departs from the student's corpus and settings."""
    notes = [
        f"Each curve has its own tokenizer, trained for {MOST_MERGES:,} merges or until no pair is "
        "left, whatever your settings. A star marks the best of the merge counts that were tried."
    ]
    if recipe.settings.losses:
        notes.append("Your settings lose text, so this uses the nearest ones that do not.")
    notes += [
        f"This uses the first {MOST_CHARACTERS:,} of the {name} text's {len(text):,} characters."
        for name, text in zip(("training", "held-out"), recipe.texts(), strict=True)
        if len(text) > MOST_CHARACTERS
    ]
    return " ".join(notes)


def _chart(found: list[Sweep], order: int, title: str) -> None:
    figure = displays.new_figure("merges (square-root scale)", "surprise (bits per character)")
    for each, colour in zip(reversed(found), displays.COLOURS, strict=False):
        is_best = [merges == each.best(order) for merges in each.merges]
        figure.add_scatter(
            x=[merges**0.5 for merges in each.merges],
            y=each.bits[order],
            customdata=each.merges,
            name=f"{each.characters:,}",
            line={"color": colour},
            marker={
                "size": [15 if best else 6 for best in is_best],
                "symbol": ["star" if best else "circle" for best in is_best],
                "opacity": 1,
                "line": {"width": 0},
            },
            mode="lines+markers",
            hovertemplate="%{customdata:,} merges: %{y:.3f}",
        )
    figure.update_layout(legend={"title": {"text": "Characters of training text", "side": "top"}})
    last = max(each.merges[-1] for each in found)
    ticks = [
        0,
        *(n for n in (1, 10, 100, 1000, 4000, 8000, 16_000) if last / 200 < n <= last),
    ]
    figure.update_xaxes(tickvals=[n**0.5 for n in ticks], ticktext=[f"{n:,}" for n in ticks])
    reading = findings.stars([each.best(order) for each in found])
    displays.chart(f"order-{order}", title, figure, reading, 320)
