"""The student's corpus and settings, from the link, and the tokenizer trained on them."""

from collections.abc import Callable
from dataclasses import dataclass, replace
from typing import Any

import streamlit as st

from bpe.analysis.parameters import MODELS, Model
from bpe.analysis.study import Recipe, Study, study
from bpe.core.settings import Settings
from bpe.core.tokenizer import Tokenizer
from bpe.corpora.corpus import Corpus
from bpe.errors import BPEError
from bpe.hosting.config import config
from bpe.ui import corpus, jobs, keys, link

# Picks name ids, which mean something else once any of these has changed.
_SHAPING_KEYS: tuple[link.Key[Any], ...] = (
    *(keys.CORPUS, keys.OWN_TEXT, keys.WORDS, keys.HELD_OUT, keys.SPECIAL),
    *(keys.UNIT, keys.SPLIT, keys.TIE, keys.END_OF_WORD, keys.UNSEEN),
)
RECIPE_KEYS = (*_SHAPING_KEYS, keys.LIMIT, keys.MIN_COUNT, keys.PICKS)


@dataclass(frozen=True)
class Workbench:
    recipe: Recipe
    study: Study

    @property
    def merges(self) -> int:
        """The slider's position."""
        return min(keys.MERGES.get(), self.study.merges)

    @property
    def tokenizer(self) -> Tokenizer:
        return self.study.tokenizer_after(self.merges)

    @property
    def recipe_so_far(self) -> Recipe:
        """For a worker to train the slider's tokenizer."""
        return replace(self.recipe, merges=self.merges)

    @property
    def lane(self) -> str:
        return _lane(self.recipe)


def open_workbench() -> Workbench:
    """Train as the link says. If that is refused, go back to what last worked, and say why."""
    _drop_outdated_picks()
    try:
        recipe = _recipe(corpus.chosen_text(), lambda key: key.get())
        bench = Workbench(recipe, jobs.compute("Training", _lane(recipe), study, recipe))
    except BPEError as error:
        _go_back(error)
        st.rerun()
    st.session_state["last-good"] = (_recipe_values(), corpus.upload())
    return bench


def _go_back(error: BPEError) -> None:
    values, asked = link.state().values, _recipe_values()
    worked, upload = st.session_state.pop("last-good", ({}, None))
    if keys.PICKS.name in asked and not worked:
        del values[keys.PICKS.name]  # the rest of this link may be sound
        st.session_state["refusal"] = str(error)
        return
    if asked == worked and upload is corpus.upload():
        raise error
    for name in asked:
        del values[name]
    values.update(worked)
    corpus.keep_upload(upload)
    st.session_state["refusal"] = f"{error} Your previous corpus and settings are kept."


def _drop_outdated_picks() -> None:
    worked, upload = st.session_state.get("last-good", ({}, None))
    values = link.state().values
    reshaped = any(values.get(key.name) != worked.get(key.name) for key in _SHAPING_KEYS)
    inherited = values.get(keys.PICKS.name) == worked.get(keys.PICKS.name)
    if inherited and link.state().touched and (reshaped or upload is not corpus.upload()):
        values.pop(keys.PICKS.name, None)


def chosen_model() -> Model:
    width, layers, tied = keys.model_keys()
    _, preset = MODELS[keys.MODEL.get()]
    return replace(preset, width=width.get(), layers=layers.get(), tied=tied.get())


def default_recipe(text: Corpus) -> Recipe:
    return _recipe(text, lambda key: key.default)


def _recipe_values() -> dict[str, str]:
    values = link.state().values
    return {key.name: values[key.name] for key in RECIPE_KEYS if key.name in values}


def _recipe(text: Corpus, value: Callable[[link.Key[Any]], Any]) -> Recipe:
    split, marker, limit = value(keys.SPLIT), value(keys.END_OF_WORD), config().limits
    if split == "none" and text.size > limit.unsplit_corpus_bytes:
        raise BPEError(
            f"With no split rule the limit is {limit.unsplit_corpus_bytes / 1e6:g} MB, "
            f"and this corpus is {text.size / 1e6:.1f} MB."
        )
    settings = Settings(
        unit=value(keys.UNIT),
        split=split,
        tie=value(keys.TIE),
        end_of_word=marker if split == "whitespace" and marker != "none" else None,
        min_count=value(keys.MIN_COUNT),
        special_tokens=tuple(dict.fromkeys(value(keys.SPECIAL).split())),
        unseen=value(keys.UNSEEN),
    )
    share = 0 if value(keys.CORPUS) == corpus.WORD_LIST else value(keys.HELD_OUT) / 100
    return Recipe(text, settings, value(keys.LIMIT), share, value(keys.PICKS))


def _lane(recipe: Recipe) -> str:
    # With no split rule there are no repeated chunks to save work on.
    return jobs.lane_for(recipe.corpus.size * (10 if recipe.settings.split == "none" else 1))
