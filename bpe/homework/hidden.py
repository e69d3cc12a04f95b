"""`errors="replace"` prints part of a character as �, as minbpe's .vocab does. Find what it hid."""

from collections.abc import Iterator
from dataclasses import dataclass, field

from bpe.homework.following import Exact
from bpe.homework.submission import Submission
from bpe.homework.submission.evidence import HIDDEN, Merge


@dataclass
class Unhidden:
    merges: list[Merge] = field(default_factory=list)
    hidden: int = 0
    first_guess: int | None = None  # the first step at which two tied pairs would print alike


def unhide(submission: Submission, corpus: Exact) -> Unhidden:
    """Each such merge is taken for the most frequent pair that would print that way."""
    found = Unhidden()
    for step, merge in enumerate(submission.merges, 1):
        if HIDDEN in b"".join(merge):
            token = submission.tokens[step - 1] if submission.tokens else None
            fitting = list(_most_frequent(corpus, merge, token))
            found.hidden += 1
            if len(fitting) > 1:
                found.first_guess = found.first_guess or step
            merge = fitting[0] if fitting else merge
        found.merges.append(merge)
        corpus.merge(merge)
    return found


def _most_frequent(corpus: Exact, printed: Merge, token: bytes | None) -> Iterator[Merge]:
    trainer, top = corpus.trainer, 0
    for most in (trainer.tied(), len(trainer.counts)):  # a right list needs only the first
        for pair, count in trainer.ranking(most):
            left, right = corpus.spell(pair)
            if count < top:
                return
            if (_shown(left), _shown(right)) == printed and token in (None, _shown(left + right)):
                top = count
                yield left, right
        if top:
            return


def _shown(token: bytes) -> bytes:
    return token.decode(errors="replace").encode()
