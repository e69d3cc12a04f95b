"""How a table is laid out, and the guesses for whatever its owner has not said."""

from collections import Counter
from dataclasses import dataclass

from bpe.errors import BPEError
from bpe.reading.cells import Row, is_number, quotes_wrap_cells, split_rows

SEPARATORS = {  # of two that fit alike, the first is guessed
    "tab": "\t",
    "semicolon": ";",
    "comma": ",",
    "bar": "|",
    "semicolon-space": "; ",
    "comma-space": ", ",
    "none": "",
}
QUOTES = ("cells", "text")  # quotation marks stand around cells, or are a part of the text
TOP_ROWS = 10  # a header is looked for among these

_SAMPLE_CHARACTERS = 100_000
_LONGEST_NAME = 80
_SENTENCE_ENDS = tuple('.!?。！？।"”')


@dataclass(frozen=True)
class Layout:
    """What is None is left to be guessed."""

    separator: str | None = None  # a key of SEPARATORS
    quotes: str | None = None
    header: int | None = None  # its line; 0 if there is none

    def __post_init__(self) -> None:
        if self.separator not in (None, *SEPARATORS) or self.quotes not in (None, *QUOTES):
            raise BPEError("There is no such way to read a table.")


def guess_separator(text: str) -> str:
    sample = text[:_SAMPLE_CHARACTERS]
    fits = {name: _fit(sample, SEPARATORS[name]) for name in ("tab", "semicolon", "comma", "bar")}
    for name in ("semicolon", "comma"):
        if _is_padded(sample, SEPARATORS[name]):
            fits[f"{name}-space"] = _fit(sample, SEPARATORS[f"{name}-space"])
            del fits[name]
    best = max(fits, key=fits.__getitem__)
    return best if fits[best] else "none"


def guess_header(rows: list[Row]) -> int:
    """The line of the first row that names the columns; 0 if the table opens with its data."""
    filled = Counter(at for _, cells in rows[:1000] for at in _filled(cells))
    usual = {at for at, count in filled.items() if count >= max(filled.values()) / 2}
    top = rows[:TOP_ROWS]
    # Titles and the upper row of a two-row header have gaps. So has pandas' header, at its start.
    full = [row for row in top if _spans(row[1], usual)]
    wide = [row for row in top if len(_filled(row[1])) > 1]
    for line, cells in full[:1] + wide[:1] + top[:1]:
        if _are_names(cells, [below for at, below in rows[:100] if at > line]):
            return line
    return 0


def _filled(cells: list[str]) -> set[int]:
    return {at for at, cell in enumerate(cells) if cell.strip()}


def _spans(cells: list[str], columns: set[int]) -> bool:
    return columns - {min(columns)} <= _filled(cells) and bool(columns & _filled(cells))


def _are_names(cells: list[str], below: list[list[str]]) -> bool:
    names = [cell.strip() for cell in cells if cell.strip()]
    if names == [str(n) for n in range(len(names))]:  # pandas numbers the columns it cannot name
        return True
    for at in _filled(cells):
        values = [row[at] for row in below if at < len(row) and row[at].strip()]
        if values and all(map(is_number, values)) and not is_number(cells[at]):
            return True
    return not any(is_number(name) or _is_sentence(name) for name in names)


def _is_sentence(cell: str) -> bool:
    """A question may well head a survey's column, and so may "No."."""
    is_ended = cell.endswith(_SENTENCE_ENDS) and not cell.endswith("?") and len(cell) > 4
    return is_ended or len(cell) > _LONGEST_NAME


def _sample_rows(sample: str, separator: str) -> list[Row]:
    """The sample may end inside a quoted cell, and a file with a stray mark still has a shape."""
    for text in (sample, sample + '"'):
        try:
            return split_rows(text, separator, quotes_wrap_cells(text, separator))
        except BPEError:
            continue
    return split_rows(sample, separator, False)


def _is_padded(sample: str, mark: str) -> bool:
    """Whether a space follows the separator everywhere, so that it is no one's indentation."""
    if f"{mark} " not in sample:
        return False
    spaced = _sample_rows(sample, f"{mark} ")
    lines = dict(split_rows(sample, mark, False))
    seconds = [lines[line][1] for line, cells in spaced if len(cells) > 1 and lines[line][1:]]
    return any(seconds) and all(not cell or cell.startswith(" ") for cell in seconds)


def _fit(sample: str, separator: str) -> float:
    """From 0, if the separator is only punctuation here, to 1, if it cuts every row alike."""
    rows = _sample_rows(sample, separator) if separator[0] in sample else []
    wide = [index for index, (_, cells) in enumerate(rows[:TOP_ROWS]) if len(cells) > 1]
    fit = max((_fit_from(rows, index, separator) for index in wide[:3]), default=0)
    is_headed_by_one = fit and len(dict(rows).get(guess_header(rows), [])) == 1
    return 0 if is_headed_by_one and not _has_gap(rows[: wide[0] + 1]) else fit


def _fit_from(rows: list[Row], start: int, separator: str) -> float:
    """With the table's first row at `start`, and titles above it."""
    top = rows[start][1]
    alike = sum(len(cells) == len(top) for _, cells in rows[start:])
    is_even = alike > 0.8 * len(rows[start:])
    is_spaced = separator.endswith(" ") or any(cell.startswith(" ") for cell in top[1:])
    is_header = _are_names(top, []) and not is_spaced
    if not start:
        is_table = is_even or is_header or separator == "\t"
    elif _has_gap(rows[: start + 1]):
        is_table = alike > 1 and (is_even or (is_header and alike > len(rows[start:]) / 2))
    else:  # what looks like a title may be the header of a single column
        is_table = is_even and alike > start and (is_header or separator == "\t")
    return alike / len(rows) if is_table else 0


def _has_gap(rows: list[Row]) -> bool:
    """Whether an empty line lies among them, as one does below a title."""
    taken = sum(1 + "".join(cells).count("\n") for _, cells in rows[:-1])
    return rows[-1][0] - rows[0][0] > taken
