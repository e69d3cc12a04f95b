"""Rule out trainers cheaply, before any of them is run against a student's list.

Whatever its tie rule, a trainer only ever merges a pair with the top count. So one pass that makes
the student's own merges rules a trainer out under every tie rule, at the first merge that lacks it.
"""

from dataclasses import dataclass

from bpe.core.fast_trainer import Trainer
from bpe.core.step import Pair
from bpe.homework.slips import CountedOnce, NoOverlap, StaleCounts
from bpe.homework.submission import Merges
from bpe.homework.verdict import Choice, Verdict

OPENING = 30  # merges; a wrong guess nearly always shows within the first few
_LEADERS = 10
_NO_TOKEN = -1


@dataclass(frozen=True)
class Screening:
    kinds: frozenset[type[Trainer]] = frozenset()  # that may have made the list
    reproduced: bool = False  # by the very trainer that screened it
    difference: Verdict | None = None  # the first, from that trainer and its minimum count


def screen(trainer: Trainer, merges: Merges, min_count: int = 1) -> Screening:
    """This uses up `trainer`."""
    fresh: set[type[Trainer]] = {Trainer, NoOverlap}
    stale, ids = _StaleKinds(trainer), _Ids(trainer.vocab)
    reproduced, difference = True, None
    for step, merge in enumerate(merges, 1):
        pairs, best = ids.pairs(merge), trainer.best()
        theirs = max(pairs, key=lambda pair: (trainer.counts.get(pair, 0), pair == best))
        count, top = trainer.counts.get(theirs, 0), trainer.counts[best] if best else 0
        reproduced &= theirs == best
        if not difference and (theirs != best or top < min_count):
            ours = Choice(spell(trainer, best), top) if best and top >= min_count else None
            difference = Verdict(len(merges), step, Choice(merge, count), ours)
        if step <= OPENING:
            stale.rule_out(pairs)
        if not count:
            fresh.clear()
        elif count < top:
            fresh &= {NoOverlap} if _may_win_without_overlaps(trainer, count) else set()
        if not count or not (fresh or (stale.counts and step < OPENING)):
            break
        trainer.merge(theirs)
        ids.add(trainer.vocab[-1])
    return Screening(frozenset(fresh | stale.counts.keys()), reproduced, difference)


def spell(trainer: Trainer, pair: Pair) -> tuple[bytes, bytes]:
    return trainer.vocab[pair[0]], trainer.vocab[pair[1]]


def _may_win_without_overlaps(trainer: Trainer, count: int) -> bool:
    """Only a doubled token overlaps itself, so any other pair keeps its count."""
    return all(left == right or n <= count for (left, right), n in trainer.ranking(_LEADERS))


class _StaleKinds:
    """The counts that each slip with stale counts would go by, while it is still possible."""

    def __init__(self, trainer: Trainer) -> None:
        self._trainer, self._base = trainer, len(trainer.vocab)
        self.counts: dict[type[Trainer], dict[Pair, int]] = {
            kind: dict(trainer.counts) for kind in (StaleCounts, CountedOnce)
        }

    def rule_out(self, pairs: list[Pair]) -> None:
        """Call it before each merge. `pairs` are the ways to read that merge."""
        newest = len(self._trainer.vocab) - 1
        if StaleCounts in self.counts and newest >= self._base:
            made = {pair: n for pair, n in self._trainer.counts.items() if newest in pair}
            self.counts[StaleCounts] |= made
        for kind, counts in list(self.counts.items()):
            top = max(counts.values(), default=0)
            if winners := [pair for pair in pairs if counts.get(pair) == top]:
                del counts[winners[0]]
            else:
                del self.counts[kind]


class _Ids:
    """Two tokens can be spelled alike: a character, and the byte that stands in for it."""

    def __init__(self, vocab: list[bytes]) -> None:
        self._by_spelling: dict[bytes, list[int]] = {}
        self._size = 0
        for token in vocab:
            self.add(token)

    def add(self, token: bytes) -> None:
        self._by_spelling.setdefault(token, []).append(self._size)
        self._size += 1

    def pairs(self, merge: tuple[bytes, bytes]) -> list[Pair]:
        lefts, rights = (self._by_spelling.get(token, [_NO_TOKEN]) for token in merge)
        return [(left, right) for left in lefts for right in rights]
