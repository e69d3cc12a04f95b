"""One merge at a time, with the textbooks beside it."""

import inspect
from typing import Any

import streamlit as st

from bpe.analysis.stepping import tied_pairs
from bpe.core import plain
from bpe.core.settings import Settings
from bpe.lessons.presets import presets
from bpe.ui import corpus, jobs, keys, slider, views, widgets
from bpe.ui.workbench import Workbench
from bpe.views import payloads
from bpe.workers import tasks

PREDICT = keys.flag("predict")
TIES_AT = keys.whole("ties", 0, 0, 1_000_000)

TIE_RULES = {
    "first": "it is met first in the corpus",
    "frequent": "it is met first, going from the most frequent chunk down",
    "greatest": "its bytes are the greatest",
    "lowest-id": "its ids are the lowest",
}


def controls() -> None:
    def choose() -> None:
        if name := st.session_state["preset"]:
            corpus.use_preset(name)

    titles, key = {name: preset.title for name, preset in presets().items()}, keys.CORPUS.get()
    st.session_state["preset"] = key if _is_as_printed(key) else None
    st.selectbox(
        "Textbook example",
        list(titles),
        index=None,
        format_func=titles.__getitem__,
        placeholder="Load a textbook example",
        label_visibility="collapsed",
        key="preset",
        on_change=choose,
        width=260,
    )
    widgets.toggle("Predict", PREDICT, help="Hide the next merge, and guess it.")


def show(bench: Workbench) -> None:
    recipe, study = bench.recipe, bench.study
    has_own_held_out = bool(recipe.corpus.held_out)
    views.show(
        "steps",
        "steps",
        (keys.PICKS, TIES_AT, keys.MIN_COUNT, keys.LIMIT),
        start=slider.start(bench, default=1),
        run=jobs.compute("Recording the steps", bench.lane, tasks.steps, recipe),
        stop=slider.way_on(bench),
        rule=TIE_RULES[recipe.settings.tie],
        picks=[[number, *pair] for number, pair in recipe.picks],
        ties=_ties(bench),
        predict=PREDICT.get(),
        book=_book(),
        heldOut=payloads.history(study.tokenizer, study.sample) if has_own_held_out else None,
    )
    with st.expander("The code: the whole trainer, as it stands in `bpe/core/plain.py`"):
        st.code(inspect.getsource(plain), "python")


def _ties(bench: Workbench) -> dict[str, Any] | None:
    if not 0 < (number := TIES_AT.get()) <= bench.study.merges:
        return None
    pairs = jobs.compute("Listing the ties", bench.lane, tied_pairs, bench.recipe, number)
    return {"number": number, "pairs": pairs}


def _book() -> dict[str, Any] | None:
    preset = presets().get(keys.CORPUS.get())
    is_shown = preset and (keys.CORPUS.get() != "toy" or keys.SPLIT.get() == "none")
    return {"source": preset.source, "merges": preset.merges} if preset and is_shown else None


def _is_as_printed(key: str) -> bool:
    if key not in presets():
        return False
    marker = None if keys.END_OF_WORD.get() == "none" else keys.END_OF_WORD.get()
    printed = Settings(**presets()[key].settings)
    now = (keys.UNIT.get(), keys.SPLIT.get(), keys.TIE.get(), marker, keys.PICKS.get())
    return now == (
        printed.unit,
        printed.split,
        printed.tie,
        printed.end_of_word,
        presets()[key].picks,
    )
