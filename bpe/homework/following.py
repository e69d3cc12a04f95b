"""Make a student's merges one by one, and see whether each had the top count."""

from dataclasses import dataclass
from typing import Protocol

from bpe.core.fast_trainer import Trainer
from bpe.core.step import Pair
from bpe.homework.submission.evidence import Merge
from bpe.homework.verdict import Choice, Fork

_NO_TOKEN = -1


class Follower(Protocol):
    """A corpus as the merges so far leave it, under some way of counting its pairs."""

    def leader(self) -> Choice | None: ...

    def count(self, merge: Merge) -> int: ...

    def merge(self, merge: Merge) -> None: ...


@dataclass(frozen=True)
class Walk:
    difference: Fork | None = None  # the first merge that is not the leader
    illegal: Fork | None = None  # the first that does not even tie with it


def follow(follower: Follower, merges: list[Merge], min_count: int = 1, ties: bool = True) -> Walk:
    """With `ties`, go on past a legal tie the student's way."""
    difference = None
    for step, merge in enumerate(merges, 1):
        leader = follower.leader()
        if leader and leader.count < min_count:
            leader = None
        if not leader or leader.pair != merge:
            fork = Fork(step, Choice(merge, follower.count(merge)), leader)
            difference = difference or fork
            if not (fork.is_tie and ties):
                return Walk(difference, fork)
        follower.merge(merge)
    return Walk(difference)


class Exact:
    """Counts as BPE does."""

    def __init__(self, trainer: Trainer) -> None:
        self.trainer = trainer
        # Two tokens can be spelled alike: a character, and the byte that stands in for it.
        self._ids: dict[bytes, list[int]] = {}
        for token_id, token in enumerate(trainer.vocab):
            self._ids.setdefault(token, []).append(token_id)

    def leader(self) -> Choice | None:
        best = self.trainer.best()
        return Choice(self.spell(best), self.trainer.counts[best]) if best else None

    def count(self, merge: Merge) -> int:
        return self.trainer.counts.get(self._pair(merge), 0)

    def merge(self, merge: Merge) -> None:
        if (pair := self._pair(merge)) in self.trainer.counts:
            self._ids.setdefault(b"".join(merge), []).append(len(self.trainer.vocab))
            self.trainer.merge(pair)

    def spell(self, pair: Pair) -> Merge:
        return self.trainer.vocab[pair[0]], self.trainer.vocab[pair[1]]

    def _pair(self, merge: Merge) -> Pair:
        lefts, rights = (self._ids.get(token, [_NO_TOKEN]) for token in merge)
        pairs = ((left, right) for left in lefts for right in rights)
        return max(pairs, key=lambda pair: self.trainer.counts.get(pair, 0))
