"""A finding on screen."""

from bpe.corpora.catalogue import offered_corpora
from bpe.links import keys
from bpe.ui.components import displays
from bpe.views.findings.finding import Finding, Offer


def say(name: str, finding: Finding) -> None:
    offers = [finding.offer] if finding.offer and _can_be_had(finding.offer) else []
    displays.notice(name, finding.message, finding.kind, [each._asdict() for each in offers])


def _can_be_had(offer: Offer) -> bool:
    """A host may leave a corpus out."""
    named = [offer.changes.get(key.name) for key in (keys.CORPUS, keys.MODEL_CORPUS)]
    return all(corpus in offered_corpora() for corpus in named if corpus)
