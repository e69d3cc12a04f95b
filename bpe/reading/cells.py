"""Cut a table's text into rows of cells, and tell what its quotation marks are for."""

import csv
import io
from itertools import dropwhile

import regex

from bpe.errors import BPEError

Row = tuple[int, list[str]]  # its line in the file, and its cells

_NO_SEPARATOR = "\ud800"  # a lone surrogate, which no text that we have read can hold
_NUMBER = regex.compile(r"[^\p{L}]*\d([eET][^\p{L}]+Z?|[^\p{L}]*)")
_BARE_VALUES = {"", "na", "nan", "true", "false"}


def without_fence(text: str) -> str:
    """A table copied from a chat stands between lines of backticks. Lines keep their numbers."""
    fenced = regex.fullmatch(r"(?s)(\s*)```\w*(\r?\n.*\n)```\s*", text)
    return fenced[1] + fenced[2] if fenced else text


def split_rows(text: str, separator: str, is_quoted: bool) -> list[Row]:
    """The rows that are not empty. A `separator` may end in a space, or be none at all."""
    csv.field_size_limit(max(csv.field_size_limit(), len(text)))
    reader = csv.reader(
        io.StringIO(text, newline=""),
        delimiter=separator[:1] or _NO_SEPARATOR,
        quoting=csv.QUOTE_MINIMAL if is_quoted else csv.QUOTE_NONE,
        skipinitialspace=separator.endswith(" "),
        strict=True,  # or it would drop a stray quotation mark without a word
    )
    rows, line = [], 1
    try:
        for cells in reader:
            if any(map(str.strip, cells)):
                rows.append((line, cells))
            line = reader.line_num + 1
    except csv.Error:
        raise BPEError(
            f"Line {line} opens a quotation mark that does not close at the end of a cell. "
            "Mend that line, or have quotation marks read as text."
        ) from None
    return rows


def quotes_wrap_cells(text: str, separator: str) -> bool:
    """Whether quotation marks stand around cells, as against being a part of their text."""
    if '"' not in text:
        return False
    if separator in ("\t", "|", ""):
        return _as_a_spreadsheet_quotes(text, separator)
    try:
        split_rows(text, separator, True)
    except BPEError:
        return not _is_rectangle(split_rows(text, separator, False))
    return True


def is_number(cell: str) -> bool:
    """Or a date, a time or a price."""
    return bool(_NUMBER.fullmatch(cell[:100]))


def _as_a_spreadsheet_quotes(text: str, separator: str) -> bool:
    """A spreadsheet leaves no mark outside a quoted cell, and quotes all text or only at need."""
    inside = rf"[^{regex.escape(separator)}\r\n]"
    wrapped = regex.compile(rf'(?<!{inside})"((?:[^"]++|"")*+)"(?!{inside})')
    quoted, bare = wrapped.findall(text), wrapped.sub("", text)
    if '"' in bare:
        return False
    if all(is_number(c) or c.casefold() in _BARE_VALUES for c in regex.findall(f"{inside}+", bare)):
        return True
    if separator and _swallows_rows(text, separator, quoted):
        return False
    # Excel quotes a comma even between tabs, and one column does not show its own separator.
    others = "," if separator else ",;|\t"
    needs = {'"', "\r", "\n", separator, *(mark for mark in others if mark not in bare)}
    return _has_doubled_marks(quoted) or all(not c or not needs.isdisjoint(c) for c in quoted)


def _has_doubled_marks(quoted: list[str]) -> bool:
    return any('""' in cell for cell in quoted)


def _swallows_rows(text: str, separator: str, quoted: list[str]) -> bool:
    """Speech that opens in one cell and closes in a later one looks like one long cell."""
    is_even_as_text = _is_rectangle(split_rows(text, separator, False))
    if is_even_as_text and not _is_rectangle(split_rows(text, separator, True)):
        return True
    if _has_doubled_marks(quoted):
        return False
    if is_even_as_text:
        return any(separator in cell and "\n" in cell for cell in quoted)
    return any(separator in line for cell in quoted for line in cell.split("\n")[1:-1])


def _is_rectangle(rows: list[Row]) -> bool:
    """Below any title."""
    return len(set(dropwhile(lambda width: width == 1, (len(cells) for _, cells in rows)))) == 1
