"""The chosen tokenizers on one text, and then on the held-out text."""

from dataclasses import dataclass
from functools import cache

import streamlit as st

from bpe.corpora.corpus import Corpus
from bpe.errors import BPEError
from bpe.hosting.paths import DATA_DIR
from bpe.links import choices, keys
from bpe.reading.toml import read_entries
from bpe.ui.components import controls, displays, downloads, tokenizer_picker
from bpe.ui.state import browser, tokenizers
from bpe.ui.state.jobs import StillLoadingError
from bpe.ui.state.run import current_run
from bpe.ui.state.tokenizer_file import UploadedTokenizer
from bpe.ui.state.tokenizers import NamedTokenizer, Unavailable
from bpe.ui.state.visit import link
from bpe.views import compare
from bpe.views.labels import literal


@dataclass(frozen=True)
class Sample:
    title: str
    text: str


@cache
def samples() -> dict[str, Sample]:
    return read_entries(DATA_DIR / "samples.toml", Sample)


def show() -> None:
    left, right = st.columns([7, 2], vertical_alignment="top")
    with left:
        names = tokenizer_picker.several()
    with right:
        tokenizer_picker.upload("Add a file", joins_the_list=True)
    text, special = _choose_text()
    found = [tokenizers.find(name) for name in names]
    present = [each for each in found if isinstance(each, NamedTokenizer)]
    uploaded = [each.tokenizer for each in present if isinstance(each.tokenizer, UploadedTokenizer)]
    tokenizer_picker.ask_for_split_rule(uploaded[0].why_split if uploaded else "")
    _side_by_side(found, text, special)
    _compression_chart(present)


def _choose_text() -> tuple[str, bool]:
    """The text, and whether a special token's text becomes that token."""
    example = samples()[link().one_of(keys.SAMPLE, samples())].text
    text = controls.text_box("Text", keys.TEXT, example, rows=2)
    with st.container(horizontal=True, vertical_alignment="bottom", key="subbar-samples"):
        titles = {key: each.title for key, each in samples().items()}
        controls.segments("Ready samples", keys.SAMPLE, titles, unless=keys.TEXT.name)
        meanings = {"text": "Plain text", "token": "One token"}
        label = "Special-token text, such as <|endoftext|>"
        return text, controls.segments(label, keys.SPECIAL_AS, meanings) == "token"


def _side_by_side(found: list[NamedTokenizer | Unavailable], text: str, special: bool) -> None:
    refusals, cards, rows, model = [], [], [], choices.model(link())
    for each in found:
        try:
            if isinstance(each, Unavailable):
                raise each.error
            cut = each.tokenizer.tokenize(text, special)
        except StillLoadingError as error:
            cards.append(compare.empty_card(each.title, error))
        except BPEError as error:
            refusals.append(compare.empty_card(each.title, error))
        else:
            cards.append(compare.card(each.title, each.about, cut))
            rows.append(compare.row(each.title, each.tokenizer.vocab_size, cut, model))
    # Refusals come first, or that of a newly added tokenizer would be out of sight.
    browser.draw("compare", "compare", {"rows": refusals + cards})
    displays.table("comparison", compare.COLUMNS, rows)
    downloads.csv("comparison", compare.COLUMNS, rows)


def _compression_chart(present: list[NamedTokenizer]) -> None:
    run = current_run()
    curves, held_out = run.study.curves, Corpus(run.recipe.texts()[1])
    if not curves.held_out_tokens[0]:
        displays.notice("no-held-out", "Hold some text out, under Settings, to chart compression.")
        return
    figure = displays.new_figure("vocabulary size V (log scale)", "held-out characters per token")
    lossy = " (lossy)" if run.recipe.settings.losses else ""
    hover = "V = %{x:,}: %{y:.2f}"
    figure.add_scatter(
        x=curves.vocab_size, y=curves.compression, name=f"Your BPE{lossy}", hovertemplate=hover
    )
    for each in present:
        if each.name != tokenizers.OURS:
            counted = each.tally(held_out)
            figure.add_scatter(
                x=[each.tokenizer.vocab_size],
                y=[len(held_out.text) / counted.tokens if counted.tokens else None],
                name=literal(each.title) + (" (lossy)" if counted.caveat else ""),
                mode="markers",
                marker={"size": 12, "symbol": "x-open" if counted.caveat else "circle"},
                hovertemplate=f"{hover}<br>{literal(str(counted))}",
            )
    figure.update_xaxes(type="log", dtick="D2", tickformat="~s").update_yaxes(rangemode="tozero")
    reading = (
        "All on your corpus's held-out text. Your line is fitted to this kind of text; the points "
        "pay for serving every kind. A cross loses text, so its height flatters it."
    )
    displays.chart("compression", "Compression against vocabulary size", figure, reading, 360)
