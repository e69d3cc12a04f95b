"""The right way to count pairs, and the classic wrong ways, to hold a student's list against."""

from collections import Counter, defaultdict
from collections.abc import Callable, Iterable
from dataclasses import dataclass
from heapq import heapify, heappop, heappush
from itertools import pairwise, takewhile

from bpe.core.fast_trainer import Trainer
from bpe.core.plain import Word
from bpe.homework.following import Exact, Follower
from bpe.homework.recount import Recount, overlapping
from bpe.homework.submission.evidence import Merge
from bpe.homework.verdict import Choice


@dataclass(frozen=True)
class Counting:
    """Two accounts of one way to count: a quick one for a single pair, and a whole trainer."""

    cause: str
    count: Callable[[Recount, list[Merge], Merge], int]  # of a pair, after these merges
    follower: Callable[[Recount, str], Follower]  # under a tie rule
    is_about_words: bool = False  # so that it means nothing without a split rule


def _words(recount: Recount, tie: str = "first") -> Iterable[Word]:
    chunks = Counter(recount.chunks).most_common() if tie == "frequent" else recount.chunks.items()
    return ((recount.alphabet.spell(chunk), times) for chunk, times in chunks)


def exact(recount: Recount, tie: str, words: Iterable[Word] | None = None) -> Exact:
    return Exact(Trainer(words or _words(recount, tie), recount.alphabet.tokens, tie))


def _summed(
    in_word: Callable[[str, str, int], int],
) -> Callable[[Recount, list[Merge], Merge], int]:
    return lambda recount, done, merge: sum(
        in_word(*one) for one in recount.words(merge, len(done))
    )


_true_count = _summed(lambda word, pair, times: overlapping(word, pair) * times)
_count_apart = _summed(lambda word, pair, times: word.count(pair) * times)


def _count_when_new(recount: Recount, done: list[Merge], merge: Merge) -> int:
    born = max((step for step, made in enumerate(done, 1) if b"".join(made) in merge), default=0)
    return 0 if merge in done else _true_count(recount, done[:born], merge)


def _count_at_start(recount: Recount, done: list[Merge], merge: Merge) -> int:
    return 0 if merge in done else _true_count(recount, [], merge)


class _NoOverlap:
    """Only a doubled token overlaps itself, so any other pair keeps its count."""

    def __init__(self, recount: Recount, tie: str) -> None:
        self._exact, self._recount = exact(recount, tie), recount
        self._done: list[Merge] = []
        self._apart: dict[tuple[Merge, int], int] = {}  # it holds while the true count does

    def leader(self) -> Choice | None:
        most = 1
        while True:
            ranking = [self._exact.spell(pair) for pair, _ in self._exact.trainer.ranking(most)]
            if len(ranking) < most or ranking[-1][0] != ranking[-1][1]:
                choices = (Choice(merge, self.count(merge)) for merge in ranking)
                return max(choices, key=lambda choice: choice.count, default=None)
            most += 1

    def count(self, merge: Merge) -> int:
        count = self._exact.count(merge)
        if merge[0] == merge[1] and (merge, count) not in self._apart:
            self._apart[merge, count] = _count_apart(self._recount, self._done, merge)
        return self._apart.get((merge, count), count)

    def merge(self, merge: Merge) -> None:
        self._exact.merge(merge)
        self._done.append(merge)


class _Tally:
    """Counts that a program keeps for itself, with the largest at hand."""

    def __init__(self, counts: dict[Merge, int]) -> None:
        self.counts = counts
        self._heap = [(-count, merge) for merge, count in counts.items()]
        heapify(self._heap)

    def leader(self) -> Choice | None:
        while self._heap and self.count(self._heap[0][1]) != -self._heap[0][0]:
            heappop(self._heap)
        return Choice(self._heap[0][1], -self._heap[0][0]) if self._heap else None

    def count(self, merge: Merge) -> int:
        return self.counts.get(merge, 0)

    def set(self, merge: Merge, count: int) -> None:
        self.counts[merge] = count
        if count:
            heappush(self._heap, (-count, merge))


class _CountedOnce(_Tally):
    def __init__(self, recount: Recount, tie: str) -> None:
        self.exact = exact(recount, tie)
        super().__init__({self.exact.spell(p): n for p, n in self.exact.trainer.counts.items()})

    def merge(self, merge: Merge) -> None:
        self.set(merge, 0)


class _Stale(_CountedOnce):
    def merge(self, merge: Merge) -> None:
        super().merge(merge)
        trainer = self.exact.trainer
        new = len(trainer.vocab)
        self.exact.merge(merge)
        for pair in takewhile(lambda pair: new in pair, reversed(trainer.counts)):  # the newest
            self.set(self.exact.spell(pair), trainer.counts[pair])


class _LastPairUncounted(_Tally):
    def __init__(self, recount: Recount, tie: str) -> None:
        super().__init__({})
        self._recount = recount
        self._tokens = {symbol: token for token, symbol in recount.symbols.items()}
        self._words = [recount.spelled(chunk) for chunk in recount.chunks]
        self._times = list(recount.chunks.values())
        self._holders: dict[tuple[str, str], set[int]] = defaultdict(set)
        self._recounted(dict(enumerate(self._words)), is_new=True)

    def merge(self, merge: Merge) -> None:
        pair = self._recount.pair(merge)
        holders = self._holders.pop((pair[0], pair[1]), ())
        self._recounted({at: self._recount.merged(self._words[at], merge) for at in holders})

    def _recounted(self, words: dict[int, str], is_new: bool = False) -> None:
        changes: dict[tuple[str, str], int] = defaultdict(int)
        for at, word in words.items():
            for pair in pairwise("" if is_new else self._words[at][:-1]):
                changes[pair] -= self._times[at]
            for pair in pairwise(word[:-1]):
                changes[pair] += self._times[at]
            for pair in pairwise(word):
                self._holders[pair].add(at)
            self._words[at] = word
        for (left, right), change in changes.items():
            if change:
                merge = self._tokens[left], self._tokens[right]
                self.set(merge, self.count(merge) + change)


RIGHT = Counting("", _true_count, exact)
SLIPS = (
    Counting(
        "counting each distinct word once (a pair counts once for every time that its word occurs)",
        _summed(lambda word, pair, times: overlapping(word, pair)),
        lambda recount, tie: exact(recount, tie, ((ids, 1) for ids, _ in _words(recount))),
        is_about_words=True,
    ),
    Counting(
        "skipping each word's last pair (a word of n tokens has n - 1 pairs)",
        _summed(lambda word, pair, times: overlapping(word[:-1], pair) * times),
        _LastPairUncounted,
        is_about_words=True,
    ),
    Counting(
        "non-overlapping counts (a+a counts twice in aaa, not once)", _count_apart, _NoOverlap
    ),
    Counting(
        "stale counts (a merge must also lower the counts of the pairs that it breaks)",
        _count_when_new,
        _Stale,
    ),
    Counting(
        "stale counts (the pairs must be counted again after each merge)",
        _count_at_start,
        _CountedOnce,
    ),
)
