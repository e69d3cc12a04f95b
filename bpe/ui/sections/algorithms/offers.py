"""Buttons that lead from a demonstration that shows nothing to one that does."""

from bpe.corpora.catalogue import offered_corpora
from bpe.links import keys
from bpe.views.data import Data

_USUAL_SIZE = str(keys.VOCAB_SIZE.default)


def on_corpus(corpus: str, **changes: str | None) -> list[Data]:
    """None where the host has taken that corpus off the menu."""
    if not (listing := offered_corpora().get(corpus)):
        return []
    return [{"label": f"See it on “{listing.title}”", "changes": {"corpus": corpus, **changes}}]


def on_speeches(**changes: str | None) -> list[Data]:
    return on_corpus("speeches", v=_USUAL_SIZE, **changes)
