"""The sections of the Algorithms page."""

from dataclasses import replace

from bpe.analysis.study import Recipe
from bpe.corpora.catalogue import offered_corpora
from bpe.corpora.corpus import Corpus
from bpe.hosting.config import config
from bpe.ui import keys
from bpe.ui.workbench import Workbench

VOCAB_SIZE = keys.whole("v", 1000, 2, config().limits.merges)

# Unigram can take a minute for a megabyte with no spaces, and a typed pattern has a deadline.
MOST_CHARACTERS = 330_000


def plain_recipe(bench: Workbench) -> Recipe:
    """Without what only concerns our BPE's slider, so that more students share one result."""
    corpus = bench.recipe.corpus
    if is_cut(bench):
        corpus = Corpus(corpus.text[:MOST_CHARACTERS], corpus.held_out)
    return replace(bench.recipe, corpus=corpus, merges=0, picks=())


def is_cut(bench: Workbench) -> bool:
    return len(bench.recipe.corpus.text) > MOST_CHARACTERS


def lane() -> str:
    """How long these take on a student's own text cannot be told from its size."""
    is_known = keys.CORPUS.get() in offered_corpora() and VOCAB_SIZE.get() <= 2000
    return "quick" if is_known else "long"
