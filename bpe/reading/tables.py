"""Tables as people save them, each with an account of how it was read."""

from dataclasses import dataclass, replace

import regex

from bpe.errors import BPEError, plural
from bpe.reading.cells import Row, is_number, quotes_wrap_cells, split_rows, without_fence
from bpe.reading.layout import SEPARATORS, TOP_ROWS, Layout, guess_header, guess_separator
from bpe.reading.records import read_records

GUESSED = Layout()

_EXCEL_HINT = regex.compile(r'(?i)"?sep=([\t;,|])"?[\t;,|]*(?=[\r\n])')
_JSON_START = regex.compile(r'\s*(\{\s*"|\[\s*[\[{"])')
_MOST_CELLS = 20_000_000


@dataclass(frozen=True)
class Table:
    header: list[str]  # no name is empty, and no two are alike
    rows: list[Row]  # each as wide as the header
    layout: Layout = GUESSED  # with every guess filled in; JSON needs none
    account: str = ""  # how it was read, as sentences
    fault: str = ""  # why its rows cannot be trusted, if they cannot
    top: tuple[Row, ...] = ()  # the file's first rows, of which any could be the header

    def has(self, name: str) -> bool:
        return name.strip().casefold() in map(str.casefold, self.header)

    def column(self, name: str) -> list[str]:
        """The cells under `name`, in any letter case."""
        if not self.has(name):
            raise BPEError(f"There is no column {name!r}. There are: {', '.join(self.header)}.")
        index = [title.casefold() for title in self.header].index(name.strip().casefold())
        return [cells[index] for _, cells in self.rows]

    def by_amount_of_text(self) -> list[str]:
        """The columns' names, the fullest first. Numbers and dates are no text."""
        amounts = [
            sum(len(cells[at]) for _, cells in self.rows[:5000] if not is_number(cells[at]))
            for at in range(len(self.header))
        ]
        return [self.header[at] for at in sorted(range(len(amounts)), key=lambda at: -amounts[at])]


def read_table(text: str, is_json: bool = False, given: Layout = GUESSED) -> Table:
    """CSV and its kin, or JSON. A table with a fault is refused."""
    table = survey_table(text, is_json, given)
    if table.fault:
        raise BPEError(table.fault)
    return table


def survey_table(text: str, is_json: bool = False, given: Layout = GUESSED) -> Table:
    """As much as can be told of a table, so that one with a fault can still be shown."""
    text = without_fence(text)
    if is_json or (given == GUESSED and _JSON_START.match(text)):
        return _json_table(text)
    name = given.separator
    if hint := _EXCEL_HINT.match(text):
        name = name or next(key for key, mark in SEPARATORS.items() if mark == hint[1])
        text = text[hint.end() :]
    name = name or guess_separator(text)
    is_quoted = quotes_wrap_cells(text, SEPARATORS[name])
    layout = Layout(name, given.quotes or ("cells" if is_quoted else "text"), given.header)
    try:
        rows, fault = split_rows(text, SEPARATORS[name], layout.quotes == "cells"), ""
    except BPEError as error:
        rows, fault = split_rows(text, SEPARATORS[name], False), str(error)
    if not rows:
        return Table([], [], fault="The table is empty.")
    table = _headed(rows, layout)
    account = _account(table, has_quotes='"' in text) if table.header else ""
    return replace(table, account=account, fault=fault or table.fault)


def _json_table(text: str) -> Table:
    try:
        names, rows, kind = read_records(text)
    except BPEError as error:
        return Table([], [], fault=str(error))
    header = _distinct(dict(enumerate(names)))
    account = f"Read as {kind}. {_size(header, rows)}"
    return Table(header, rows, account=account, fault="" if header else "The table is empty.")


def _headed(rows: list[Row], layout: Layout) -> Table:
    line = guess_header(rows) if layout.header is None else layout.header
    layout, top = replace(layout, header=line), tuple(rows[:TOP_ROWS])
    body = [row for row in rows if row[0] > line]
    titles = next((cells for at, cells in rows if at == line), None) if line else body[0][1]
    if titles is None:
        return Table([], [], layout, fault=f"No row starts on line {line}.", top=top)
    if len(titles) * len(body) > _MOST_CELLS:
        return Table([], [], layout, fault="The table has too many cells.", top=top)
    used = {at for _, cells in [(line, titles), *body] for at, c in enumerate(cells) if c.strip()}
    columns = [at for at in range(len(titles)) if at in used]
    header = _distinct({at: titles[at] if line else "" for at in columns})
    even = [(n, [cells[at] if at < len(cells) else "" for at in columns]) for n, cells in body]
    return Table(header, even, layout, fault=_overflow(body, len(titles), line), top=top)


def _overflow(body: list[Row], width: int, header: int) -> str:
    long = [(line, cells) for line, cells in body if any(map(str.strip, cells[width:]))]
    if not long:
        return ""
    line, cells = long[0]
    others = f" {plural(len(long), 'row')} in all are too long." if len(long) > 1 else ""
    return (
        f"Line {line} has {len(cells)} cells, but the {'header' if header else 'first row'} has "
        f"{width}.{others} Put quotation marks around a cell that holds the separator, "
        "or choose another separator or header."
    )


def _distinct(titles: dict[int, str]) -> list[str]:
    names: dict[str, str] = {}
    for at, title in titles.items():
        name = " ".join(title.split()) or f"column {at + 1}"
        while name.casefold() in names:
            name += f" (column {at + 1})"
        names[name.casefold()] = name
    return list(names.values())


def _account(table: Table, has_quotes: bool) -> str:
    layout = table.layout
    parts = [f"Separator: {str(layout.separator).replace('-space', ', with the spaces after it')}."]
    if not layout.header:
        parts.append("Header: none.")
    elif layout.header > table.top[0][0]:
        parts.append(f"Header: line {layout.header}; what stands above it is left out.")
    else:
        parts.append(f"Header: line {layout.header}.")
    if has_quotes:
        parts.append(f"Quotation marks: {'around cells' if layout.quotes == 'cells' else 'text'}.")
    if long := [line for line, cells in table.rows if any("\n" in cell for cell in cells)]:
        parts.append(f"A cell runs over several lines, first on line {long[0]}.")
    return " ".join([*parts, _size(table.header, table.rows)])


def _size(header: list[str], rows: list[Row]) -> str:
    more = f" and {len(header) - 12:,} more" if len(header) > 12 else ""
    names = ", ".join(f"“{name}”" for name in header[:12])
    return f"{plural(len(rows), 'row')}; {plural(len(header), 'column')}: {names}{more}."
