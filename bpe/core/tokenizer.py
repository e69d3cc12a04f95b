"""Step 4: from text to ids and back. Read `plain.encode` first.

That one scans a whole chunk again after every merge, which is too slow when a chunk is a book.
`replay` makes the same merges, but looks again only at the neighbours of each new token.
"""

from array import array
from collections.abc import Callable, Iterable, Iterator, Sequence
from functools import cache, cached_property
from heapq import heappop, heappush

from bpe.core.alphabet import END_OF_WORD, Alphabet
from bpe.core.settings import Settings
from bpe.core.split import Chunk, split, well_formed
from bpe.core.step import Pair
from bpe.errors import BPEError, require_count

NEVER = 2**31 - 1  # the merge number of a boundary that no merge removes
_GONE = -1


def replay(
    symbols: Sequence[int], merged_id: Callable[[Pair], int | None]
) -> Iterator[tuple[int, int, int]]:
    """Join neighbours, earliest merge first and from left to right, until none can join.

    Yields each new token's id, and the symbols at which its left and right parts start.
    Earlier merges have lower ids, so a heap of ids gives the right order.
    """
    tokens = [*symbols, _GONE]  # the extra one is both before the first and after the last
    before, after = array("i", range(-1, len(tokens))), array("i", range(1, len(tokens) + 1))
    places: dict[int, array[int]] = {}  # where each merge may apply
    waiting: list[int] = []

    def consider(left: int, right: int) -> None:
        if (new := merged_id((tokens[left], tokens[right]))) is not None:
            if new not in places:
                places[new] = array("i")
                heappush(waiting, new)
            places[new].append(left)

    for left in range(len(symbols) - 1):
        consider(left, left + 1)
    while waiting:
        new = heappop(waiting)
        for left in sorted(places.pop(new)):
            right = after[left]
            if merged_id((tokens[left], tokens[right])) == new:  # or an earlier join took one
                tokens[left], tokens[right] = new, _GONE
                after[left], before[after[right]] = after[right], left
                yield new, left, right
                consider(before[left], left)
                consider(left, after[left])


class Tokenizer:
    """A split rule, an alphabet and an ordered list of merges. `Run.tokenizer` makes one.

    In id order: the base symbols, one token for each merge, the special tokens.
    """

    def __init__(self, settings: Settings, alphabet: Alphabet, pairs: Sequence[Pair]) -> None:
        self.settings = settings
        self.alphabet = alphabet
        self.pairs = pairs
        self.merged_ids = {pair: new for new, pair in enumerate(pairs, len(alphabet))}
        first_special = len(alphabet) + len(pairs)
        self.special_ids = {
            token: new for new, token in enumerate(settings.special_tokens, first_special)
        }

    @property
    def vocab_size(self) -> int:
        return len(self.alphabet) + len(self.pairs) + len(self.special_ids)

    @cached_property
    def vocab(self) -> list[bytes]:
        """Each token's bytes, by id."""
        vocab = list(self.alphabet.tokens)
        for left, right in self.pairs:
            vocab.append(vocab[left] + vocab[right])
        return vocab + [token.encode() for token in self.special_ids]

    def encode(self, text: str, *, special: bool = True) -> list[int]:
        """The ids of `text`. With `special=False`, a special token's text is ordinary text."""
        special_ids = self.special_ids if special else {}
        encode_chunk = cache(self.encode_chunk)  # most chunks are repeats
        ids: list[int] = []
        for chunk in split(well_formed(text), self.settings.pattern, tuple(special_ids)):
            ids += [special_ids[chunk]] if chunk in special_ids else encode_chunk(chunk)
        return ids

    def pieces(self, text: str, *, special: bool = True) -> list[bytes]:
        """The tokens of `text` as bytes, since a token can be a part of a character."""
        return [self.vocab[token] for token in self.encode(text, special=special)]

    def decode(self, ids: Iterable[int]) -> str:
        """The text of `ids`. Bytes that are not valid UTF-8 become U+FFFD."""
        parts, ends_word = [], False
        for token in ids:
            require_count("A token id", token)
            if token >= self.vocab_size:
                raise BPEError(
                    f"No token has id {token}: this tokenizer's ids run from 0 to "
                    f"{self.vocab_size - 1}. Did another tokenizer make these ids?"
                )
            if ends_word:
                parts.append(b" ")
            ends_word = token in self.word_ends
            parts.append(self.vocab[token].removesuffix(END_OF_WORD if ends_word else b""))
        return b"".join(parts).decode(errors="replace")

    @cached_property
    def word_ends(self) -> set[int]:
        """The tokens that end in the marker, and not in text that happens to read `</w>`."""
        ends = set(range(self.alphabet.first_word_end, len(self.alphabet)))
        for (_, right), new in self.merged_ids.items():
            if right in ends:
                ends.add(new)
        return ends

    def encode_chunk(self, chunk: Chunk) -> list[int]:
        tokens = self.alphabet.spell(chunk)
        for new, left, right in replay(tokens, self.merged_ids.get):
            tokens[left], tokens[right] = new, _GONE
        return [token for token in tokens if token != _GONE]

    def joins(self, symbols: Sequence[int]) -> list[int]:
        """For each symbol of a chunk, the merge (from 1) that joins it to the one before.

        After k merges, a token starts at every symbol whose number is above k. So this one
        list holds the chunk's tokens at every merge count.
        """
        joins, last_base_id = [NEVER] * len(symbols), len(self.alphabet) - 1
        for new, _, right in replay(symbols, self.merged_ids.get):
            joins[right] = new - last_base_id
        return joins
