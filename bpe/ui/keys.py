"""The link keys that all pages share, and the kinds of key. Names and values are public."""

import math
from collections.abc import Collection
from dataclasses import replace
from typing import TypeVar

from bpe.analysis.parameters import MODELS
from bpe.analysis.study import Picks
from bpe.core.settings import CHOICES
from bpe.core.split import well_formed
from bpe.errors import BPEError
from bpe.hosting.config import config, require_known
from bpe.ui.link import Key

T = TypeVar("T")


def choice(name: str, options: Collection[str], default: str | None = None) -> Key[str]:
    """One of `options`; by default the first."""

    def parse(text: str) -> str:
        if text not in options:
            raise ValueError(text)
        return text

    return Key(name, default or next(iter(options)), parse)


def whole(name: str, default: int, least: int, most: int) -> Key[int]:
    def parse(text: str) -> int:
        if not least <= int(text) <= most:
            raise ValueError(text)
        return int(text)

    return Key(name, min(default, most), parse)


def amount(name: str, default: float, most: float = 1e12) -> Key[float]:
    def parse(text: str) -> float:
        if not (math.isfinite(float(text)) and 0 <= float(text) <= most):
            raise ValueError(text)
        return float(text)

    return Key(name, default, parse, lambda value: f"{value:.12g}")


def flag(name: str, default: bool = False) -> Key[bool]:
    return Key(name, default, lambda text: bool(["0", "1"].index(text)), lambda on: str(int(on)))


def text(name: str, default: str = "") -> Key[str]:
    return Key(name, default, lambda typed: well_formed(typed[: config().limits.typed_characters]))


def _options(setting: str) -> list[str]:
    return [value or "none" for value in CHOICES[setting]]


def several(name: str, default: tuple[str, ...], most: int) -> Key[tuple[str, ...]]:
    """Separated by commas. The page drops those that it does not know."""

    def parse(text: str) -> tuple[str, ...]:
        return tuple(dict.fromkeys(filter(None, well_formed(text).split(","))))[:most]

    return Key(name, default, parse, ",".join)


def _parse_picks(text: str) -> Picks:
    """`3.108.111_5.256.119` picks ids 108 + 111 at merge 3, and 256 + 119 at merge 5."""
    triples = (map(int, pick.split(".")) for pick in text.split("_") if pick)
    return tuple(sorted({number: (left, right) for number, left, right in triples}.items()))


def _spell_picks(picks: Picks) -> str:
    return "_".join(f"{number}.{left}.{right}" for number, (left, right) in picks)


_hosted: list[str] = []


def hosted(key: Key[T]) -> Key[T]:
    """`key`, with the default that the host's settings file gives it."""
    _hosted.append(key.name)
    if (given := config().defaults.get(key.name)) is None:
        return key
    try:
        return replace(key, default=key.parse(given))
    except ValueError:
        raise BPEError(f"In the settings file, {key.name} cannot default to {given!r}.") from None


CORPUS = hosted(text("corpus", "speeches"))
OWN_TEXT = text("own")
WORDS = text("words")
PICKS: Key[Picks] = Key("picks", (), _parse_picks, _spell_picks)
MERGES = hosted(whole("merges", 200, 0, config().limits.merges))
LIMIT = hosted(whole("limit", 4000, 1, config().limits.merges))
UNIT = hosted(choice("unit", _options("unit")))
SPLIT = hosted(choice("split", _options("split")))
TIE = hosted(choice("tie", _options("tie")))
END_OF_WORD = hosted(choice("end_of_word", _options("end_of_word")))
UNSEEN = hosted(choice("unseen", _options("unseen")))
MIN_COUNT = hosted(whole("min_count", 2, 1, 1_000_000))
SPECIAL = text("special")  # separated by spaces
HELD_OUT = hosted(whole("held_out", 10, 0, 50))  # per cent

TEXT = text("text")
PER = hosted(choice("per", ["char", "byte"]))

MODEL = hosted(choice("model", MODELS))
require_known(config().defaults, _hosted, "[defaults] key in the settings file called")

MAX_WIDTH, MAX_LAYERS = 65_536, 1000


def model_keys() -> tuple[Key[int], Key[int], Key[bool]]:
    """Width, layers and tying. Each defaults to the chosen model's."""
    _, model = MODELS[MODEL.get()]
    return (
        whole("d", model.width, 1, MAX_WIDTH),
        whole("layers", model.layers, 1, MAX_LAYERS),
        flag("tied", model.tied),
    )
