"""The chosen tokenizers on one text, and then on the held-out text."""

from dataclasses import dataclass
from functools import cache

import streamlit as st

from bpe.analysis.parameters import Model
from bpe.errors import BPEError
from bpe.hosting.paths import DATA_DIR
from bpe.links import choices, keys
from bpe.reading.toml import read_entries
from bpe.ui.components import controls, displays, downloads, tokenizer_picker
from bpe.ui.sections.compare import compression
from bpe.ui.state import browser, tokenizers
from bpe.ui.state.jobs import StillLoadingError
from bpe.ui.state.tokenizer_file import UploadedTokenizer
from bpe.ui.state.tokenizers import NamedTokenizer, Unavailable
from bpe.ui.state.visit import link
from bpe.views import compare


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
    compression.chart(present)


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
            cards.append(compare.card(each.title, each.about, cut, each.notes))
            rows.append(compare.row(each.title, each.tokenizer.vocab_size, cut, model))
    # Refusals come first, or that of a newly added tokenizer would be out of sight.
    browser.draw("compare", "compare", {"rows": refusals + cards})
    displays.table("comparison", compare.COLUMNS, rows)
    st.caption(_about_columns(model))
    downloads.csv("comparison", compare.COLUMNS, rows)


def _about_columns(model: Model) -> str:
    rows = "one row" if model.tied else "two rows, in and out,"
    return (
        "A word is whatever stands between spaces, which says little of Chinese or Thai. V is the "
        f"number of ids. Parameters are what those ids would cost (see Model): {rows} of "
        f"{model.width:,} numbers for each. Round trip says whether decoding gives the text back."
    )
