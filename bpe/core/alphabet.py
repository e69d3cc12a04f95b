"""Step 2: spell each chunk in base symbols, the tokens that exist before any merge.

>>> Alphabet(Settings(unit="byte")).spell("hé")
[104, 195, 169]
>>> Alphabet(Settings(unit="char"), "hé").spell("hé")
[0, 1]
"""

from collections.abc import Iterable

from bpe.core.settings import Settings
from bpe.core.split import Chunk

END_OF_WORD = b"</w>"
UNKNOWN = b"<unk>"
ALL_BYTES = [bytes([value]) for value in range(256)]


class Alphabet:
    """The base symbols. In id order: characters, then bytes or `<unk>`, then word ends.

    A byte-level alphabet has no characters, so each of its ids is a byte's value.
    """

    def __init__(self, settings: Settings, characters: Iterable[str] = "") -> None:
        self.by_character = settings.unit == "char"
        self.has_unknown = self.by_character and settings.unseen == "unknown"
        self.end_of_word = settings.end_of_word
        self.characters = sorted(set(characters)) if self.by_character else []
        self._ids = {character: index for index, character in enumerate(self.characters)}

        self.tokens = [character.encode() for character in self.characters]
        self.tokens += [UNKNOWN] if self.has_unknown else ALL_BYTES
        self.first_word_end = len(self.tokens)
        if self.end_of_word == "separate":
            self.tokens += [END_OF_WORD]
        elif self.end_of_word == "fused":
            self.tokens += [token + END_OF_WORD for token in self.tokens]

    def __len__(self) -> int:
        return len(self.tokens)

    def spell(self, chunk: Chunk) -> list[int]:
        """The ids of the base symbols that make up `chunk`."""
        if self.by_character:
            symbols = [symbol for character in chunk for symbol in self.spell_one(character)]
        else:
            symbols = list(chunk.encode())
        if self.end_of_word == "separate":
            symbols.append(self.first_word_end)
        elif self.end_of_word == "fused":
            symbols[-1] += self.first_word_end
        return symbols

    def spell_one(self, character: str) -> list[int]:
        """A character's own id, or the ids that stand in for it when it has none."""
        if character in self._ids:
            return [self._ids[character]]
        if self.has_unknown:
            return [len(self.characters)]
        return [len(self.characters) + value for value in character.encode()]

    def is_stand_in(self, symbol: int) -> bool:
        """Whether `symbol` is only there for characters that training never met."""
        is_marker = self.end_of_word == "separate" and symbol == self.first_word_end
        unmarked = symbol % self.first_word_end
        return self.by_character and not is_marker and unmarked >= len(self.characters)
