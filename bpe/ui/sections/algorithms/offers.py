"""Buttons that lead from a demonstration that shows nothing to one that does."""

from bpe.corpora.catalogue import offered_corpora
from bpe.links import choices, keys
from bpe.links.kinds import Key
from bpe.ui.state.visit import link
from bpe.views.data import Data

_USUAL_SIZE = str(keys.VOCAB_SIZE.default)


def on_corpus(corpus: str, **changes: str | None) -> list[Data]:
    """None where the host has taken that corpus off the menu."""
    if not (listing := offered_corpora().get(corpus)):
        return []
    return [{"label": f"See it on “{listing.title}”", "changes": {"corpus": corpus, **changes}}]


def on_speeches(typed: Key[str] = keys.TEXT) -> list[Data]:
    """What was typed goes too, since it was chosen for another corpus, or is itself the cause."""
    offers = on_corpus("speeches", v=_USUAL_SIZE, **{typed.name: None})
    if choices.corpus_key(link()) == "speeches":
        return [offer | {"label": "Back to the example"} for offer in offers]
    return offers
