"""What the corpus says of a reading. Training only ever merges pairs that the corpus holds."""

from collections.abc import Container, Iterable, Iterator
from functools import cache, cached_property

from bpe.core.alphabet import END_OF_WORD, Alphabet
from bpe.core.settings import Settings

Merge = tuple[bytes, bytes]

HIDDEN = "\ufffd".encode()  # what `errors="replace"` prints for a part of a character


class Evidence:
    def __init__(self, text: str, settings: Settings) -> None:
        self.text, self.settings = text, settings
        self._bytes = text.encode()
        self.holds = cache(self._holds)

    @cached_property
    def characters(self) -> list[str]:
        """In the order in which they are first met."""
        return list(dict.fromkeys(self.text))

    @cached_property
    def alphabet(self) -> Alphabet:
        drops_spaces = self.settings.split == "whitespace"
        kept = (one for one in self.characters if not (drops_spaces and one.isspace()))
        return Alphabet(self.settings, kept)

    def count(self, merge: Merge) -> int:
        return self._bytes.count(b"".join(merge).removesuffix(END_OF_WORD))

    def points(self, merges: Iterable[Merge | None], alike: Container[Merge] = ()) -> Iterator[int]:
        """For each merge, one if the corpus holds it, and another if its parts exist by then.

        It saves time to take on trust the merges that all the readings have `alike`.
        """
        made: set[bytes] = set()
        for merge in merges:
            if merge is None or not (merge in alike or self.holds(b"".join(merge))):
                yield 0
            else:
                yield 1 + all(part in made or is_symbol(part) for part in merge)
            made.add(b"".join(merge or ()))

    def _holds(self, token: bytes) -> bool:
        parts = token.removesuffix(END_OF_WORD).split(HIDDEN)
        return all(part in self._bytes for part in parts)


def is_symbol(token: bytes) -> bool:
    """Whether `token` can exist before any merge."""
    bare = token.removesuffix(END_OF_WORD)
    return len(bare) <= 1 or (len(bare) <= 4 and len(bare.decode(errors="surrogateescape")) == 1)
