"""The corpus that a student brings: files, or a pasted text, and how to read them."""

import json
from collections.abc import Callable
from dataclasses import dataclass

import regex

from bpe.corpora.gathering import FULLEST, Gathered, gather
from bpe.errors import BPEError
from bpe.reading.layout import Layout
from bpe.reading.tables import GUESSED

_LAYOUT_PARTS = ("separator", "quotes", "header")


@dataclass(frozen=True)
class ReadingChoices:
    encoding: str = ""  # detected if empty
    column: str | None = FULLEST  # of a table; None for the whole file
    layout: Layout = GUESSED
    keep_line_ends: bool = False
    is_pasted: bool = False

    @classmethod
    def from_json(cls, text: str) -> "ReadingChoices":
        try:
            given = json.loads(text or "{}")
            return cls(
                encoding=str(given.get("encoding", "")),
                column=None if (column := given.get("column", "")) is None else str(column),
                layout=chosen_layout(*(given.get(part, "") for part in _LAYOUT_PARTS)),
                keep_line_ends=bool(given.get("keepLineEnds")),
                is_pasted=bool(given.get("isPasted")),
            )
        except (ValueError, TypeError, AttributeError, OverflowError, RecursionError):
            raise BPEError(
                "The choices for reading this text are damaged. Give it again."
            ) from None


def chosen_layout(separator: str, quotes: str, header: str) -> Layout:
    """From three menus, in which an empty value leaves that part to be guessed."""
    line = int(header) if regex.fullmatch(r"[0-9]{1,9}", header) else None
    return Layout(separator or None, quotes or None, line)


def read_own_text(
    choices: ReadingChoices,
    most_bytes: int,
    names: tuple[str, ...],
    *contents: bytes,
    progress: Callable[[float], None] = lambda share: None,
) -> Gathered:
    if choices.is_pasted:
        gathered = Gathered(b"".join(contents).decode(errors="replace"))
    else:
        files, encoding = list(zip(names, contents, strict=True)), choices.encoding or None
        gathered = gather(files, encoding, choices.column, choices.keep_line_ends, choices.layout)
    require_within(len(gathered.text.encode()), most_bytes)
    return gathered


def require_within(size: int, limit: int) -> None:
    if size > limit:
        raise BPEError(
            f"This is {size:,} bytes, and the limit is {limit / 1e6:g} MB. Use a part of it."
        )
