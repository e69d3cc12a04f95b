"""A small but real language model: interpolated Kneser-Ney over n-grams of token ids.

Each order gives up a fixed discount from every count that it has seen, and hands what it
saved to the order below. The lowest order hands it to all tokens alike.
"""

import numpy as np
from numpy.lib.stride_tricks import sliding_window_view
from numpy.typing import NDArray

Ints = NDArray[np.int64]
Floats = NDArray[np.float64]

DISCOUNT = 0.75


class KneserNey:
    def __init__(self, tokens: Ints, order: int, vocab_size: int) -> None:
        self.order, self.vocab_size = order, vocab_size
        self._radix = vocab_size + 1  # an n-gram is one number; the extra digit pads the start
        self._levels: list[tuple[Ints, Ints, Ints, Ints, Ints]] = []
        grams = self._grams(tokens)
        for length in range(order, 0, -1):
            # Below the top order, a count is of distinct tokens that came before.
            grams, counts = np.unique(grams % self._radix**length, return_counts=True)
            contexts, firsts, kinds = np.unique(
                grams // self._radix, return_index=True, return_counts=True
            )
            self._levels.insert(
                0, (grams, counts, contexts, np.add.reduceat(counts, firsts), kinds)
            )

    def probabilities(self, tokens: Ints) -> Floats:
        """Of each token, given those before it."""
        queries = self._grams(tokens)
        chances = np.full(len(tokens), 1 / self.vocab_size)
        for length, (grams, counts, contexts, totals, kinds) in enumerate(self._levels, 1):
            wanted = queries % self._radix**length
            count = _look_up(grams, counts, wanted)
            total, kind = (_look_up(contexts, of, wanted // self._radix) for of in (totals, kinds))
            kept = np.maximum(count - DISCOUNT, 0) + DISCOUNT * kind * chances
            chances = np.where(total > 0, kept / np.maximum(total, 1), chances)
        return chances

    def bits(self, tokens: Ints) -> float:
        return float(-np.log2(self.probabilities(tokens)).sum())

    def _grams(self, tokens: Ints) -> Ints:
        padded = np.concatenate([np.full(self.order - 1, self.vocab_size), tokens])
        places = self._radix ** np.arange(self.order - 1, -1, -1)
        grams: Ints = sliding_window_view(padded, self.order) @ places
        return grams


def _look_up(keys: Ints, values: Ints, wanted: Ints) -> Ints:
    """0 for a key that is not there."""
    found = np.minimum(np.searchsorted(keys, wanted), len(keys) - 1)
    return np.where(keys[found] == wanted, values[found], 0)
