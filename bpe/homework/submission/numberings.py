"""The ways to number tokens, for a list that is written in ids."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace

from bpe.core.alphabet import ALL_BYTES
from bpe.core.printable import to_gpt2
from bpe.homework.submission.evidence import Evidence

# A slip in one id can look like a right list in another numbering. So a rare numbering must fit
# more than two merges better, at two points each, before it is believed.
_RARE = 4
_MOST_SPECIALS = 5


@dataclass(frozen=True)
class Numbering:
    base: str
    symbols: dict[int, bytes]
    first: int  # the first merge's id
    doubt: int = 0

    @property
    def name(self) -> str:
        return f"ids ({self.base}, then merges from {self.first:,})"


def numberings(evidence: Evidence, stated_first: int | None) -> Iterator[Numbering]:
    """`stated_first` is the first merge's id, where the file seems to give it."""
    for usual in _usual(evidence):
        is_stated = stated_first is not None and stated_first > max(usual.symbols, default=0)
        yield replace(usual, first=stated_first) if stated_first and is_stated else usual
    for specials in range(1, _MOST_SPECIALS + 1):
        if stated_first is None or stated_first < 256:
            yield _counted("bytes", ALL_BYTES, spare=specials, doubt=_RARE)
        yield _counted(f"bytes from {specials}", ALL_BYTES, start=specials, doubt=_RARE)


def _usual(evidence: Evidence) -> Iterator[Numbering]:
    alphabet, met = evidence.alphabet, [one.encode() for one in evidence.characters]
    yield _counted("bytes", ALL_BYTES)
    if alphabet.tokens != ALL_BYTES:
        yield _counted("the lab's base symbols", alphabet.tokens)
    yield _counted("sorted characters", sorted(met), doubt=_RARE * alphabet.has_unknown)
    if not evidence.text.isascii():
        by_code = {ord(one): one.encode() for one in evidence.characters}
        yield Numbering("code points", by_code, max(256, max(by_code) + 1))
    yield _counted("sorted characters from 1", sorted(met), start=1, doubt=_RARE)
    yield _counted("characters as first met", met, doubt=_RARE)
    yield _counted("bytes in GPT-2's order", sorted(ALL_BYTES, key=to_gpt2), doubt=_RARE)


def _counted(
    base: str, symbols: Sequence[bytes], start: int = 0, spare: int = 0, doubt: int = 0
) -> Numbering:
    return Numbering(base, dict(enumerate(symbols, start)), start + len(symbols) + spare, doubt)
