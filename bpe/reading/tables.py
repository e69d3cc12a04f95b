"""Tables as people save them: commas, semicolons or tabs, a title on top, empty rows."""

import csv
import io
import json
from collections import Counter
from contextlib import suppress
from dataclasses import dataclass

from bpe.core.split import well_formed
from bpe.errors import BPEError

Row = tuple[int, list[str]]  # its line in the file, and its cells

_DELIMITERS = "\t;,|"
_SNIFFED_CHARACTERS = 100_000


@dataclass(frozen=True)
class Table:
    header: list[str]
    rows: list[Row]  # each as wide as the header

    def column(self, name: str) -> list[str]:
        """The cells under `name`, in any letter case."""
        names = [title.casefold() for title in self.header]
        if name.strip().casefold() not in names:
            raise BPEError(f"There is no column {name!r}. There are: {', '.join(self.header)}.")
        index = names.index(name.strip().casefold())
        return [cells[index] for _, cells in self.rows]


def read_table(text: str, is_json: bool = False) -> Table:
    """A CSV file with a header, JSON Lines, or a JSON list of objects."""
    if is_json or text.lstrip().startswith("{"):
        return _read_json_lines(text)
    rows = read_rows(text)
    if not rows:
        raise BPEError("The table is empty.")
    header = [title.strip() for title in rows[0][1]]
    body = []
    for line, cells in rows[1:]:
        if len(cells) > len(header):
            raise BPEError(
                f"Line {line} has {len(cells)} cells, but the header has {len(header)}. "
                "Put quotes around a cell that holds the separator."
            )
        body.append((line, cells + [""] * (len(header) - len(cells))))
    return Table(header, body)


def read_rows(text: str, delimiters: str = _DELIMITERS) -> list[Row]:
    """The rows of a table, without empty ones or the titles above it."""
    if text[:4].lower() == "sep=" and text[5:6] == "\n":  # Excel's own hint
        delimiters, text = text[4], text[5:]
    start = text[:_SNIFFED_CHARACTERS]
    delimiter = max(delimiters, key=lambda mark: _tableness(_rows(start, mark)))
    rows = _rows(text, delimiter, strict=True)
    if not _tableness(rows):  # one column, whose commas and semicolons are only text
        return [(line, [delimiter.join(cells)]) for line, cells in rows]
    width = _usual_width(rows)
    rows = rows[next(index for index, (_, cells) in enumerate(rows) if len(cells) >= width) :]
    margin = min(next(i for i, cell in enumerate(cells) if cell.strip()) for _, cells in rows)
    return [(line, cells[margin:]) for line, cells in rows]


def _rows(text: str, delimiter: str, strict: bool = False) -> list[Row]:
    csv.field_size_limit(max(csv.field_size_limit(), len(text)))
    reader = csv.reader(io.StringIO(text, newline=""), delimiter=delimiter, skipinitialspace=True)
    rows, line = [], 1
    for cells in reader:
        while cells and not cells[-1].strip():
            cells.pop()
        if cells:
            rows.append((line, cells))
        line = reader.line_num + 1
    if strict and rows and rows[-1][1][-1].endswith("\n") and text.count('"') % 2:
        raise BPEError(f"Line {rows[-1][0]} opens a quote that is never closed.")
    return rows


def _usual_width(rows: list[Row]) -> int:
    return Counter(len(cells) for _, cells in rows if len(cells) > 1).most_common(1)[0][0]


def _tableness(rows: list[Row]) -> float:
    """The share of rows that have the usual width; 0 if they do not look like a table."""
    if sum(len(cells) > 1 for _, cells in rows) <= len(rows) / 3:
        return 0
    width = _usual_width(rows)
    first = next(cells for _, cells in rows if len(cells) > 1)
    is_prose = len(rows[0][1]) == 1 and first[width - 1 :] and first[-1].endswith((".", "!", "?"))
    return 0 if is_prose else sum(len(cells) == width for _, cells in rows) / len(rows)


def _read_json_lines(text: str) -> Table:
    records, lines = [], text.split("\n")
    if text.lstrip().startswith("["):
        with suppress(ValueError, RecursionError):
            lines = list(map(json.dumps, json.loads(text)))
    for line, source in enumerate(lines, 1):
        if source.strip():
            try:
                record = json.loads(source)
            except (ValueError, RecursionError):
                record = None
            if not isinstance(record, dict):
                raise BPEError(
                    f"Line {line} is not a JSON object. JSON Lines has one on each line."
                )
            records.append((line, record))
    names = list(dict.fromkeys(name for _, record in records for name in record))[:100]
    rows = [(line, [_text(record.get(name)) for name in names]) for line, record in records]
    return Table([well_formed(name) for name in names], rows)


def _text(value: object) -> str:
    if value is None:
        return ""
    return well_formed(value if isinstance(value, str) else json.dumps(value, ensure_ascii=False))
