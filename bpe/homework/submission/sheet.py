"""A submission cut into rows of fields, before anything is known of what the fields mean."""

from dataclasses import dataclass, field
from functools import cached_property
from typing import TypeAlias

import regex

from bpe.core.printable import escaped

_NUMBER = regex.compile(
    r"[#(\[]?([0-9]{1,15}(?:\.[0-9]+(?:e-?[0-9]+)?)?)(?:/[0-9]+|%|m?s)?[.:)\],]?"
)


class Bare(str):
    """Text that stood in no quotes."""

    __slots__ = ()


Field: TypeAlias = "str | bytes | int | tuple[Field, ...]"


@dataclass(frozen=True)
class Record:
    """The text that should hold one merge: a line, or an item of a list."""

    place: str
    text: str


@dataclass(frozen=True)
class Row:
    place: str
    fields: tuple[Field, ...]


@dataclass(frozen=True)
class Sheet:
    """Every character of the file is in a row, is named in `set_aside`, or causes `error`."""

    layout: str  # such as "lines"
    rows: list[Row]
    gaps: tuple[str, ...]  # the text before, between and after a row's fields
    names: tuple[str, ...] = ()  # of the columns, from a header
    set_aside: tuple[str, ...] = ()
    error: str = ""
    may_be_vocabulary: bool = False  # a row may hold a merge's token, without its two parts
    tokens_by_id: dict[int, Field] = field(default_factory=dict)  # where the file lists them

    def column(self, index: int) -> list[Field]:
        return [row.fields[index] for row in self.rows]

    @cached_property
    def numbers(self) -> list[list[float]]:
        """For each column, its values; none unless all are numbers."""
        return [numbers(self.rows, column) for column in range(len(self.gaps) - 1)]


def number(field: Field) -> float | None:
    if isinstance(field, int):
        return field
    found = isinstance(field, str) and _NUMBER.fullmatch(field)
    return float(found[1]) if found else None


def numbers(rows: list[Row], column: int) -> list[float]:
    values = []
    for row in rows:
        if (value := number(row.fields[column])) is None:
            return []
        values.append(value)
    return values


def excerpt(text: str, most: int = 40) -> str:
    """The start of some of the student's text, for a message."""
    shown = escaped(text[:most].encode(errors="backslashreplace")).replace("\\\\", "\\")
    return f"“{shown}{'…' if len(text) > most else ''}”"
