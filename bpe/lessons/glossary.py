"""The glossary. The controls take their help from it, so a term means one thing everywhere."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cache

from bpe.errors import BPEError
from bpe.hosting.paths import DATA_DIR
from bpe.reading.toml import read_entries


@dataclass(frozen=True)
class Definition:
    term: str
    meaning: str
    forms: Sequence[str] = ()  # the words that open this entry
    common: bool = False  # on every page, so marked only in paragraphs

    def __post_init__(self) -> None:
        is_list = isinstance(self.forms, list | tuple)
        if not is_list or not all(isinstance(form, str) and form.strip() for form in self.forms):
            raise BPEError('forms must be a list of words, such as ["token"]')


@cache
def glossary() -> dict[str, Definition]:
    return read_entries(DATA_DIR / "glossary.toml", Definition)


def define(term: str) -> str:
    """The meaning of the entry whose key is `term`, such as `held-out`."""
    if term not in glossary():
        raise BPEError(f"glossary.toml needs an entry named [{term}].")
    return glossary()[term].meaning
