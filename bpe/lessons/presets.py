"""The textbooks' worked examples, as listed in data/presets.toml."""

from dataclasses import dataclass
from functools import cache
from typing import Any

from bpe.analysis.study import Picks
from bpe.core.alphabet import Alphabet
from bpe.core.settings import Settings
from bpe.core.training import train
from bpe.hosting.paths import DATA_DIR
from bpe.reading.toml import read_entries


@dataclass(frozen=True)
class Preset:
    title: str
    source: str
    text: str
    held_out: str
    settings: dict[str, Any]
    merges: list[list[str]]
    by_hand: bool = False
    misquoted: str = ""

    def __post_init__(self) -> None:
        Settings(**self.settings)  # so that a mistake is reported with the entry's name

    @property
    def correction(self) -> str:
        """The wrong account, if there is one, and the true token counts."""
        if not self.misquoted:
            return ""
        lengths = train(self.text, len(self.merges), **self.settings).lengths
        counts = " → ".join(map(str, lengths))
        return f"{self.misquoted} Its first {len(self.merges)} merges really give {counts} tokens."

    @property
    def picks(self) -> Picks:
        """The source's merges as (merge number, ids), where they have to be picked."""
        if not self.by_hand:
            return ()
        alphabet = Alphabet(Settings(**self.settings), "".join(self.text.split()))
        tokens = [*alphabet.tokens, *("".join(merge).encode() for merge in self.merges)]
        return tuple(
            (number, (tokens.index(left.encode()), tokens.index(right.encode())))
            for number, (left, right) in enumerate(self.merges, 1)
        )


@cache
def presets() -> dict[str, Preset]:
    return read_entries(DATA_DIR / "presets.toml", Preset)
