"""Do at start-up what the first student would otherwise wait for."""

from collections.abc import Callable, Hashable
from contextlib import suppress
from dataclasses import replace

from bpe.analysis.algorithms import train_all
from bpe.analysis.study import Recipe, study
from bpe.corpora.catalogue import offered_corpora
from bpe.errors import BPEError
from bpe.hosting.config import config
from bpe.tokenizers.openai import SPECS
from bpe.ui import corpus, jobs, keys, shelf, views, workbench
from bpe.ui.sections.algorithms import VOCAB_SIZE
from bpe.workers import tasks


def warm_up() -> None:
    """One thing at a time, the most needed first, so that a worker is always free."""
    default = _train(keys.CORPUS.default)
    views.plotly_gzipped()
    for name in SPECS:
        shelf.encodings.get(name)
    for key, entry in offered_corpora().items():
        if not entry.url:
            _train(key)
    _run("quick", tasks.languages)
    if default:
        lane = jobs.lane_for(default.corpus.size)
        _run(lane, tasks.steps, default)
        _run(lane, train_all, replace(default, merges=0), VOCAB_SIZE.default)


def _train(key: str) -> Recipe | None:
    loading = corpus.texts.get(key)
    loading.done.wait()
    with suppress(BPEError):  # the page will say why, if someone asks for this corpus
        if loading.value:
            recipe = workbench.default_recipe(loading.value)
            _run(jobs.lane_for(loading.value.size), study, recipe)
            return recipe
    return None


def _run(lane: str, function: Callable[..., object], *arguments: Hashable) -> None:
    jobs.pool().submit(lane, function, *arguments).wait(config().limits.job_seconds)
