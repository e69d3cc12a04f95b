"""What a vocabulary costs a model."""

import numpy as np
import streamlit as st

from bpe.analysis.parameters import MODELS, VOCAB_SIZES, Model
from bpe.lessons.glossary import define
from bpe.links import choices, keys
from bpe.ui.components import controls, displays
from bpe.ui.components.findings import say
from bpe.ui.state.run import current_run
from bpe.ui.state.visit import link
from bpe.views.findings import budget as findings
from bpe.views.labels import percent
from bpe.views.toolbar import model_controls

_WEIGHT_BYTES = 2  # 16-bit
_TRAINING_BYTES = 16  # with gradients, a 32-bit copy and Adam's two moments
_LOGIT_BYTES = 4


def show() -> None:
    usual_size = VOCAB_SIZES.get(link().get(keys.MODEL)) or current_run().tokenizer.vocab_size
    results, choosing = st.columns([4, 1], gap="medium")
    with choosing:
        for control in model_controls(link()):
            controls.show(control)
        size = controls.number("Vocabulary V", keys.VOCAB, usual_size, step=1000)
        batch = controls.number("Sequences in a batch", keys.BATCH)
        context = controls.number(
            "Tokens in a sequence", keys.CONTEXT, step=1024, help=define("context-window")
        )
    with results:
        model = choices.model(link())
        say("bill", findings.bill(model, size))
        displays.figures("parameters", _parameters(model, size))
        displays.figures("running", _running(model, size, batch, context))
        _chart(model, size)


def _parameters(model: Model, size: int) -> list[tuple[str, str, str]]:
    table, spent = size * model.width, model.vocabulary(size)
    head = (
        ("shared", "It reuses the embedding to score each next token")
        if model.tied
        else (f"{table:,}", "V × d again, to score each next token")
    )
    return [
        ("Embedding", f"{table:,}", f"A row for each token: V × d = {size:,} × {model.width:,}"),
        ("Head", *head),
        ("Share of the model", percent(model.share(size)), f"{spent:,} of {spent + model.body:,}"),
    ]


def _running(model: Model, size: int, batch: int, context: int) -> list[tuple[str, str, str]]:
    spent = model.vocabulary(size)
    in_training = (
        f"At {_WEIGHT_BYTES} bytes a parameter. Training with Adam takes {_TRAINING_BYTES}: "
        f"{_memory(spent * _TRAINING_BYTES)}"
    )
    logits = _memory(batch * context * size * _LOGIT_BYTES)
    compute = percent(model.head_share_of_compute(size))
    return [
        ("Memory for embedding and head", _memory(spent * _WEIGHT_BYTES), in_training),
        ("The head's share of the arithmetic", compute, "Per token, leaving out attention scores"),
        (
            "Next-token scores (logits) in a batch",
            logits,
            f"{batch:,} × {context:,} × V scores, {_LOGIT_BYTES} bytes each",
        ),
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
    reading = (
        "Doubling the width d doubles the vocabulary's parameters, and makes the rest about four "
        "times as many. So a wide model can afford more tokens. All are counted as if built like "
        "GPT-2."
    )
    displays.chart("share", "The vocabulary's share of the model", figure, reading, 290)
