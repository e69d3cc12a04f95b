"""Step 3: learn the merges, and apply them. This is all of BPE, with nothing done for speed."""

from collections import Counter
from collections.abc import Iterator, Mapping
from itertools import pairwise

from bpe.core.step import Pair, Ranking, Step

Word = tuple[list[int], int]  # a distinct chunk's token ids, and how often the chunk occurs


def learn(words: list[Word], vocab: list[bytes], tie: str, min_count: int) -> Iterator[Step]:
    """Merge the most frequent pair, again and again, until none is frequent enough."""
    while ranking := rank(count_pairs(words), tie, vocab):
        (left, right), count = ranking[0]
        if count < min_count:
            return
        length_before = length(words)
        words = [(merge(ids, (left, right), len(vocab)), times) for ids, times in words]
        vocab = [*vocab, vocab[left] + vocab[right]]
        tied = sum(other == count for _, other in ranking)
        yield Step.of(ranking, length_before - length(words), tied, vocab)


def encode(ids: list[int], merged_ids: Mapping[Pair, int]) -> list[int]:
    """Turn a chunk's base symbols into tokens, merging in the order that `learn` did.

    `merged_ids` gives the id of the token that each merge makes; an earlier one is lower.
    """
    while mergeable := [pair for pair in pairwise(ids) if pair in merged_ids]:
        earliest = min(mergeable, key=lambda pair: merged_ids[pair])
        ids = merge(ids, earliest, merged_ids[earliest])
    return ids


def count_pairs(words: list[Word]) -> Counter[Pair]:
    """How often each pair of neighbours occurs, in the order that they are first met."""
    counts: Counter[Pair] = Counter()
    for ids, times in words:
        for pair in pairwise(ids):
            counts[pair] += times
    return counts


def rank(counts: Counter[Pair], tie: str, vocab: list[bytes]) -> Ranking:
    """The pairs by falling count. The sort is stable, so ties keep the order set here."""
    pairs = list(counts)
    if tie == "lowest-id":
        pairs.sort()
    elif tie == "greatest":
        pairs.sort(key=lambda pair: (vocab[pair[0]], vocab[pair[1]]), reverse=True)
    return sorted(((pair, counts[pair]) for pair in pairs), key=lambda item: -item[1])


def merge(ids: list[int], pair: Pair, new_id: int) -> list[int]:
    """`ids` with `pair` replaced by `new_id`, from left to right."""
    merged: list[int] = []
    for token in ids:
        if merged and (merged[-1], token) == pair:
            merged[-1] = new_id
        else:
            merged.append(token)
    return merged


def length(words: list[Word]) -> int:
    """The number of tokens in the whole corpus."""
    return sum(len(ids) * times for ids, times in words)
