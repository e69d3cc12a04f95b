"""Rule out a corpus that no rule splits, without building a trainer for it.

Such a trainer takes some 60 bytes for each byte of text. A string with one character for each token
is enough here, since it only takes one pair that beats the student's.
"""

from collections import Counter
from itertools import pairwise

from bpe.homework.screening import OPENING
from bpe.homework.submission import Merges

_SAMPLE = 20_000  # symbols, in which to look for a pair that beats the student's
_RIVALS = 3
_FIRST_FREE = 0xD800  # text holds no surrogates, so they can stand for a gap and for new tokens


def may_be_unsplit(chunks: Counter[str], unit: str, merges: Merges) -> bool:
    """False if no kind of trainer makes `merges`. Only special tokens part the `chunks`."""
    encoding = "latin-1" if unit == "byte" else "utf-8"
    spelled = (chunk.encode().decode(encoding) for chunk in chunks.elements())
    text = chr(_FIRST_FREE).join(spelled)
    try:
        opening = [(a.decode(encoding), b.decode(encoding)) for a, b in merges[:OPENING]]
    except UnicodeDecodeError:  # part of a character
        return False
    return _may_be_fresh(text, opening) or _may_be_stale(text, opening)


def _may_be_fresh(text: str, merges: list[tuple[str, str]]) -> bool:
    symbols: dict[str, str] = {}
    for new, (left, right) in enumerate(merges, _FIRST_FREE + 1):
        pair = symbols.get(left, left) + symbols.get(right, right)
        count = _at_most(text, pair) if len(pair) == 2 else 0
        if not count or any(text.count(rival) > count for rival in _rivals(text, {pair})):
            return False
        symbols[left + right] = chr(new)
        text = text.replace(pair, chr(new))
    return True


def _may_be_stale(text: str, merges: list[tuple[str, str]]) -> bool:
    """A pair of base symbols keeps its first count until it is merged."""
    merged = set()
    for left, right in merges:
        merged.add(left + right)
        count = _at_most(text, left + right)
        if not count or any(text.count(rival) > count for rival in _rivals(text, merged)):
            return False
    return True


def _rivals(text: str, apart_from: set[str]) -> list[str]:
    """The most frequent pairs at the start of `text`."""
    ranking = (left + right for (left, right), _ in Counter(pairwise(text[:_SAMPLE])).most_common())
    return [p for p in ranking if p not in apart_from and chr(_FIRST_FREE) not in p][:_RIVALS]


def _at_most(text: str, part: str) -> int:
    """No fewer than the places of `part`. `str.count` misses those that overlap another."""
    overlaps = sum(part.startswith(part[shift:]) for shift in range(1, len(part)))
    return text.count(part) * (1 + overlaps)
