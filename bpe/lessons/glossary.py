"""The glossary. The controls take their help from it, so a term means one thing everywhere."""

from dataclasses import dataclass
from functools import cache

from bpe.errors import BPEError
from bpe.hosting.paths import DATA_DIR
from bpe.reading.toml import read_entries


@dataclass(frozen=True)
class Definition:
    term: str
    meaning: str


@cache
def glossary() -> dict[str, Definition]:
    return read_entries(DATA_DIR / "glossary.toml", Definition)


def define(term: str) -> str:
    """The meaning of the entry whose key is `term`, such as `held-out`."""
    if term not in glossary():
        raise BPEError(f"glossary.toml needs an entry named [{term}].")
    return glossary()[term].meaning
