"""Trainers with the classic mistakes built in, to hold a student's list against."""

from heapq import heappop

from bpe.core.fast_trainer import Trainer
from bpe.core.step import Pair


class NoOverlap(Trainer):
    """Counts a+a in `aaa` once, as `str.count` would."""

    def best(self) -> Pair | None:
        best = super().best()
        if best is None or best[0] != best[1]:
            return best  # only a doubled token can overlap itself
        to_beat = self._apart(best)
        rivals = [pair for pair, count in self.counts.items() if count >= to_beat]
        for pair in rivals:
            self._forget_lost_places(pair)
        return min(rivals, key=lambda pair: (-self._apart(pair), self._entry(pair)[1:]))

    def _apart(self, pair: Pair) -> int:
        if pair[0] != pair[1]:
            return self.counts[pair]
        count, free_from, width = 0, 0, self._widths[pair[0]]
        for start in self._places[pair]:
            if start >= free_from and self._tokens[start] == self._tokens[start + width] == pair[0]:
                count, free_from = count + self._weights[start], start + 2 * width
        return count


class StaleCounts(Trainer):
    """Adds the pairs that a merge makes, and forgets to lower those that it breaks."""

    def best(self) -> Pair | None:
        return self._heap[0][-1] if self._heap else None

    def merge(self, pair: Pair) -> int:
        heappop(self._heap)
        if pair in self.counts:
            return super().merge(pair)
        self.vocab.append(self.vocab[pair[0]] + self.vocab[pair[1]])
        self._widths.append(0)
        return 0


class CountedOnce(StaleCounts):
    """Counts before the first merge, and never again."""

    def merge(self, pair: Pair) -> int:
        heappop(self._heap)
        return 0


SLIPS: dict[type[Trainer], str] = {
    NoOverlap: "non-overlapping counts (a+a counts twice in aaa, not once)",
    StaleCounts: "stale counts (a merge must also lower the counts of the pairs that it breaks)",
    CountedOnce: "stale counts (the pairs must be counted again after each merge)",
}
