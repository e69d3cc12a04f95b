"""Count one pair at one step of a list, without training.

Only the chunks that hold its text can hold the pair. As strings, with a character for each token,
those few are merged by `str.replace` in no time.
"""

from collections.abc import Iterator, Mapping
from functools import cache

from bpe.core.alphabet import END_OF_WORD, Alphabet
from bpe.core.settings import Settings
from bpe.homework.submission.evidence import Merge

_GAP = chr(0x10FFFF)
_NO_TOKEN = chr(0x10FFFE)


class Recount:
    def __init__(self, chunks: Mapping[str, int], settings: Settings, merges: list[Merge]) -> None:
        self.chunks = chunks
        self.alphabet = Alphabet(settings, "".join(chunks))
        tokens = [*self.alphabet.tokens, *map(b"".join, merges)]
        self.symbols = {token: chr(index) for index, token in reversed(list(enumerate(tokens)))}
        self._replacements = [(self.pair(one), self.symbols[b"".join(one)]) for one in merges]
        self.places = cache(self._places)
        self.spelled = cache(self._spelled)

    def pair(self, merge: Merge) -> str:
        return self.symbols.get(merge[0], _NO_TOKEN) + self.symbols.get(merge[1], _NO_TOKEN)

    def merged(self, word: str, merge: Merge) -> str:
        return word.replace(self.pair(merge), self.symbols[b"".join(merge)])

    def words(self, merge: Merge, done: int) -> Iterator[tuple[str, str, int]]:
        """(word, pair, times) for each chunk that holds the pair after `done` merges."""
        pair = self.pair(merge)
        return ((word, pair, times) for word, times in self.places(merge, done))

    def _places(self, merge: Merge, done: int) -> list[tuple[str, int]]:
        text = b"".join(merge).removesuffix(END_OF_WORD)
        whole_characters = max(text.decode(errors="replace").split("\ufffd"), key=len)
        chunks = [chunk for chunk in self.chunks if whole_characters in chunk]
        words = _GAP.join(map(self.spelled, chunks))
        for earlier, token in self._replacements[:done]:
            words = words.replace(earlier, token)
        pair = self.pair(merge)
        both = zip(words.split(_GAP), chunks, strict=False)
        return [(word, self.chunks[chunk]) for word, chunk in both if pair in word]

    def _spelled(self, chunk: str) -> str:
        if not self.alphabet.end_of_word:  # much quicker, for a chunk that is the whole corpus
            if not self.alphabet.by_character:
                return chunk.encode().decode("latin-1")
            return chunk.translate({ord(one): self.symbols[one.encode()] for one in set(chunk)})
        return "".join(map(chr, self.alphabet.spell(chunk)))


def overlapping(word: str, pair: str) -> int:
    """How often BPE counts `pair` in `word`. `str.count` alone finds a+a in `aaa` only once."""
    if pair[0] != pair[1]:
        return word.count(pair)
    count, at = 0, word.find(pair)
    while at >= 0:
        count, at = count + 1, word.find(pair, at + 1)
    return count
