"""The same content in many languages: the UDHR, NTREX, or a table of the user's own."""

import csv
import hashlib
from dataclasses import dataclass, field
from functools import cache

from bpe.corpora.packaged import udhr_articles
from bpe.errors import BPEError, plural
from bpe.hosting.downloads import Download, Source
from bpe.hosting.paths import DATA_DIR
from bpe.reading.tables import read_table
from bpe.reading.text import read_text

NTREX_AT = (
    "https://raw.githubusercontent.com/MicrosoftTranslator/NTREX/"
    "8561f6a622db9edad1217683e5c83daefd8bb2bf/NTREX-128"
)
ENGLISH = "eng"
_NAMES_OF_ENGLISH = ("english", "eng", "en", "en-us", "en-gb", "en_us")
_NAMES_OF_LABELS = ("id", "key", "no.", "number", "#", "")  # of a first column


@dataclass(frozen=True)
class Translation:
    """Segment n says the same in every language. It compares by a digest, like `Corpus`."""

    key: str
    title: str
    segments: tuple[str, ...] = field(compare=False, repr=False)
    ending: str = ""  # of the whole text
    digest: str = field(init=False)

    def __post_init__(self) -> None:
        joined = "\x1e".join(self.segments).encode()
        object.__setattr__(self, "digest", hashlib.sha256(joined).hexdigest())

    @property
    def text(self) -> str:
        return "\n".join(self.segments) + self.ending


def udhr(key: str, title: str) -> Translation:
    return Translation(key, title, tuple(udhr_articles(key)))


@cache
def ntrex_files() -> dict[str, tuple[str, Download]]:
    """Each language's name and file."""
    files = {}
    for row in csv.DictReader((DATA_DIR / "ntrex.csv").read_text("utf-8").splitlines()):
        name = f"newstest2019-{'src' if row['key'] == ENGLISH else 'ref'}.{row['key']}.txt"
        download = Download(name, row["sha256"], (Source(f"{NTREX_AT}/{name}"),))
        files[row["key"]] = (row["language"], download)
    return files


def ntrex(key: str) -> Translation:
    title, download = ntrex_files()[key]
    lines = read_text(download.get()).removesuffix("\n").split("\n")
    return Translation(key, title, tuple(lines), "\n")


def from_table(text: str) -> tuple[list[Translation], str]:
    """A language for each column, English first if it is there; and what was left out."""
    table = read_table(text)
    first = int(any(title.casefold() in _NAMES_OF_LABELS for title in table.header[:1]))
    columns = [
        index
        for index in range(first, len(table.header))
        if any(character.isalpha() for _, cells in table.rows for character in cells[index])
    ]
    if len(columns) < 2:
        raise BPEError(
            "A parallel table needs a header, and a column for each of two or more languages."
        )
    columns.sort(key=lambda index: table.header[index].casefold() not in _NAMES_OF_ENGLISH)
    gaps = [line for line, cells in table.rows if not all(cells[i].strip() for i in columns)]
    rows = [cells for line, cells in table.rows if all(cells[i].strip() for i in columns)]
    if not rows:
        raise BPEError("No row has text in every language, so there is nothing to compare.")
    translations = [
        Translation(f"column{index + 1}", table.header[index], tuple(row[index] for row in rows))
        for index in columns
    ]
    note = (
        f"Left out {plural(len(gaps), 'row')} with an empty cell, first on line {gaps[0]}."
        if gaps
        else ""
    )
    return translations, note
