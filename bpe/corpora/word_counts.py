"""A corpus written as the textbooks write it: a word and its count on each line."""

import regex

from bpe.errors import BPEError
from bpe.reading.tables import Row, read_rows

_WORD_TITLES = {"word", "words", "token", "type"}
_COUNT_TITLES = {"count", "counts", "frequency", "freq", "n", "times"}


def expand(table: str, most_bytes: int) -> str:
    """The text in which each word of `table` occurs as often as its count says."""
    entries = _entries(table)
    size = sum((len(word.encode()) + 1) * count for word, count in entries)
    if size > most_bytes:
        raise BPEError(
            f"Written out, these words fill {size / 1e6:,.1f} MB, and the limit is "
            f"{most_bytes / 1e6:g} MB. Use smaller counts."
        )
    return "".join(f"{word} " * count for word, count in entries).rstrip()


def _entries(table: str) -> list[tuple[str, int]]:
    rows = [(line, _cells(cells)) for line, cells in read_rows(table, "\t;,:")]
    rows, word_at, count_at = _layout(rows)
    if not rows:
        raise BPEError("The word list is empty. Write a word and its count on each line: low 5")
    entries = []
    for line, cells in rows:
        word, count = (cells[at] if at < len(cells) else "" for at in (word_at, count_at))
        if len(word.split()) != 1 or (number := _number(count)) is None:
            raise BPEError(f"Line {line} should be one word and a whole number, such as: low 5")
        entries.append((word, number))
    *others, (last_word, last_count) = entries
    is_sum = last_word.casefold() == "total" and last_count == sum(n for _, n in others)
    return others if is_sum and len(others) > 1 else entries


def _layout(rows: list[Row]) -> tuple[list[Row], int, int]:
    """The rows below any header, and the columns of the word and of its count."""
    for index, (_, cells) in enumerate(rows[:4]):
        titles = [cell.casefold() for cell in cells]
        counts = [at for at, title in enumerate(titles) if title in _COUNT_TITLES]
        if counts and len(cells) > 1 and all(_number(cell) is None for cell in cells):
            others = [at for at in range(len(cells)) if at != counts[0]]
            word_at = next((at for at in others if titles[at] in _WORD_TITLES), others[0])
            return rows[index + 1 :], word_at, counts[0]
    rows = [(line, cells if len(cells) == 2 else []) for line, cells in rows]
    first = rows[0][1] if rows else []
    count_first = first and _number(first[0]) is not None and _number(first[1]) is None
    return (rows, 1, 0) if count_first else (rows, 0, 1)


def _cells(cells: list[str]) -> list[str]:
    """A line with no separator is cut at its spaces."""
    return cells[0].split() if len(cells) == 1 else [cell.strip() for cell in cells]


def _number(cell: str) -> int | None:
    """A whole number, as people and spreadsheets write one."""
    if regex.fullmatch(r"[1-9][0-9]{0,2}([,.'\s][0-9]{3}){1,3}", cell):
        return int(regex.sub(r"\D", "", cell))
    if regex.fullmatch(r"[0-9]{1,12}([.,][0-9]{1,15})?([eE]\+?0?[0-9])?", cell):
        value = float(cell.replace(",", "."))
        return int(value) if value.is_integer() else None
    return None
