"""The best vocabulary size for a small language model, measured."""

from dataclasses import replace

import streamlit as st

from bpe.analysis.best_size import MOST_CHARACTERS, Sweep, sweeps
from bpe.ui.components import displays, downloads
from bpe.ui.state import jobs
from bpe.ui.state.run import current_recipe

MODELS = {2: "Bigram model: sees one token back", 3: "Trigram model: sees two tokens back"}


def show() -> None:
    st.markdown(
        "At each merge count, a Kneser-Ney language model is trained on your tokens, and scored on "
        "held-out text. **Bits per character** compares tokenizers fairly; lower is better."
    )
    recipe = replace(current_recipe(), merges=0, picks=())
    found = jobs.compute("Training language models", "long", sweeps, recipe)
    for column, (order, title) in zip(st.columns(2), MODELS.items(), strict=True):
        with column:
            _chart(found, order, title)
    st.markdown(
        "Too few merges, and the model sees too little; too many, and it meets each token too "
        "rarely. **An n-gram model is not a transformer:** one of those sees far back at any merge "
        "count, so its best size is another number."
    )
    if recipe.settings.losses:
        st.caption("Your settings lose text, so this uses the nearest ones that do not.")
    if len(recipe.texts()[0]) > MOST_CHARACTERS:
        st.caption(f"This uses the first {MOST_CHARACTERS:,} characters of the training text.")
    rows = [
        [each.characters, merges, *(each.bits[order][index] for order in MODELS)]
        for each in found
        for index, merges in enumerate(each.merges)
    ]
    downloads.csv("bits-per-character", ["characters", "merges", "bigram", "trigram"], rows)


def _chart(found: list[Sweep], order: int, title: str) -> None:
    figure = displays.new_figure("merges (square-root scale)", "held-out bits per character")
    for each, colour in zip(reversed(found), displays.COLOURS, strict=False):
        is_best = [merges == each.best(order) for merges in each.merges]
        figure.add_scatter(
            x=[merges**0.5 for merges in each.merges],
            y=each.bits[order],
            customdata=each.merges,
            name=f"{each.characters:,} characters",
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
    last = max(each.merges[-1] for each in found)
    ticks = [
        0,
        *(n for n in (1, 10, 100, 500, 1000, 2000, 4000, 8000, 16_000) if last / 200 < n <= last),
    ]
    figure.update_xaxes(tickvals=[n**0.5 for n in ticks], ticktext=[f"{n:,}" for n in ticks])
    best = ", ".join(f"{each.best(order):,}" for each in found[:-1])
    best += f" and {found[-1].best(order):,}"
    reading = f"From the least text to the most, the best (★) is at {best} merges."
    displays.chart(f"order-{order}", title, figure, reading, 360)
