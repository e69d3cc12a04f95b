"""What a vocabulary costs a model."""

import numpy as np
import streamlit as st

from bpe.analysis.parameters import MODELS, VOCAB_SIZES, Model
from bpe.lessons.glossary import define
from bpe.links import choices, keys
from bpe.ui.components import controls, displays
from bpe.ui.state.run import current_run
from bpe.ui.state.visit import link
from bpe.views.toolbar import model_controls

_WEIGHT_BYTES = 2  # 16-bit
_TRAINING_BYTES = 16  # with gradients, a 32-bit copy and Adam's two moments
_LOGIT_BYTES = 4


def show() -> None:
    usual_size = VOCAB_SIZES.get(link().get(keys.MODEL)) or current_run().tokenizer.vocab_size
    left, right = st.columns([1, 4], gap="medium")
    with left:
        for control in model_controls(link()):
            controls.show(control)
        size = controls.number("Vocabulary V", keys.VOCAB, usual_size, step=1000)
        batch = controls.number("Sequences in a batch", keys.BATCH)
        context = controls.number(
            "Tokens in a sequence", keys.CONTEXT, step=1024, help=define("context-window")
        )
    with right:
        model = choices.model(link())
        displays.figures("parameters", _parameters(model, size))
        displays.figures("running", _running(model, size, batch, context))
        _chart(model, size)


def _parameters(model: Model, size: int) -> list[tuple[str, str, str]]:
    table, spent = size * model.width, model.vocabulary(size)
    head = ("shared", "It reuses the embedding") if model.tied else (f"{table:,}", "V × d again")
    return [
        ("Embedding", f"{table:,}", f"V × d = {size:,} × {model.width:,}"),
        ("Head", *head),
        ("Share of the model", f"{model.share(size):.1%}", f"{spent:,} of {spent + model.body:,}"),
    ]


def _running(model: Model, size: int, batch: int, context: int) -> list[tuple[str, str, str]]:
    spent = model.vocabulary(size)
    in_training = f"In 16 bits; {_memory(spent * _TRAINING_BYTES)} in training with Adam"
    logits = _memory(batch * context * size * _LOGIT_BYTES)
    compute = f"{model.head_share_of_compute(size):.1%}"
    return [
        ("Memory for both", _memory(spent * _WEIGHT_BYTES), in_training),
        ("The head's share of compute", compute, "Per token, leaving out attention scores"),
        ("Logits for one batch", logits, f"{batch:,} × {context:,} × V, in 32 bits"),
    ]


def _memory(size: float) -> str:
    for unit in ("bytes", "kB", "MB", "GB"):
        if size < 999.5:
            return f"{size:.3g} {unit}"
        size /= 1000
    return f"{size:,.1f} TB"


def _chart(model: Model, size: int) -> None:
    sizes = np.geomspace(min(size, 256), max(size, 500_000), 60).round().astype(int).tolist()
    figure = displays.new_figure("vocabulary size V (log scale)", "share of all parameters")
    presets = dict(MODELS.values())
    lines = presets if model in presets.values() else presets | {"Yours": model}
    for title, each in lines.items():
        figure.add_scatter(
            x=sizes,
            y=[each.share(v) for v in sizes],
            name=title,
            line={"width": 3.5 if each == model else 1.25},
            hovertemplate="%{y:.1%}",
        )
    colour = displays.COLOURS[list(lines.values()).index(model)]
    marker = {"size": 12, "color": colour}
    figure.add_scatter(
        x=[size], y=[model.share(size)], marker=marker, showlegend=False, hoverinfo="skip"
    )
    figure.update_layout(hovermode="x unified").update_yaxes(tickformat=".0%", range=[0, 1.02])
    figure.update_xaxes(type="log", dtick="D2", tickformat="~s", hoverformat=",")
    reading = "The vocabulary grows with d, and the rest with d². So a large model can afford more."
    displays.chart("share", "The vocabulary's share of the model", figure, reading, 290)
