"""The order of a sheet's merges: the file's own, unless a column of ranks says otherwise."""

from collections.abc import Callable, Iterator
from itertools import pairwise

import regex

from bpe.homework.submission.columns import Pairing, is_label, name
from bpe.homework.submission.sheet import Sheet

_RANK = regex.compile(r"(?i)|.*(rank|\bid|_id|idx|index|step|iter|order|merge|priority|new).*|n")
_NOT_RANK = regex.compile(r"(?i).*(left|right|first|second|size)")
_FIRST_RANKS = (0, 1, 256, 257)


def numbering_columns(sheet: Sheet, pairing: Pairing) -> Iterator[tuple[int, list[int]]]:
    """The columns of whole numbers that nothing calls a count, a time or the like."""
    for column, values in enumerate(sheet.numbers):
        if column in pairing.columns or not values or any(value % 1 for value in values):
            continue
        title = name(sheet, column)
        has_unit = column + 2 < len(sheet.gaps) and not sheet.gaps[column + 1].strip()
        has_unit = has_unit and not title and is_label(sheet, column + 1)  # 7 remaining
        if _RANK.fullmatch(title) and not _NOT_RANK.match(title) and not has_unit:
            yield column, list(map(int, values))


def rank_column(sheet: Sheet, pairing: Pairing, first_count: Callable[[], int]) -> int | None:
    """One that puts the rows in another order, as when JSON's keys are sorted.

    `first_count` is how often the first row's pair occurs, which tells counts from ranks.
    """
    candidates = list(numbering_columns(sheet, pairing))
    if any(_counts_up(values) for _, values in candidates):
        return None
    for column, values in candidates:
        if len(set(values)) < len(values) or values == sorted(values):
            continue
        lowest, is_run = min(values), _counts_up(sorted(values))
        if values == sorted(values, reverse=True):
            is_key = ":" in "".join(sheet.gaps[column : column + 2])
            is_rank = is_run and lowest in _FIRST_RANKS and (lowest != 1 or is_key)
            is_rank = is_rank and (lowest == 0 or values[0] != first_count())
        else:
            is_rank = pairing.is_vocabulary or (
                is_run and (lowest in _FIRST_RANKS or len(values) > 4)
            )
        if is_rank:
            return column
    return None


def first_id(sheet: Sheet, pairing: Pairing) -> int | None:
    """The highest start of any column that numbers the merges."""
    starts = [
        min(values)
        for _, values in numbering_columns(sheet, pairing)
        if _counts_up(sorted(values)) and (len(values) == 1 or values[0] < max(values))
    ]
    return max(starts, default=None)


def doubt(sheet: Sheet, pairing: Pairing) -> str:
    """Why the file may not hold every merge, in order. It matters if the list then seems wrong."""
    rising = [
        (column, values)
        for column, values in numbering_columns(sheet, pairing)
        if values == sorted(set(values)) and not pairing.is_vocabulary
    ]
    for column, values in rising:
        is_step = regex.search("(?i)merge|step|iter", name(sheet, column))
        is_out_of = "/" in f"{sheet.rows[0].fields[column]!s}{sheet.gaps[column + 1]}"
        if is_step and is_out_of and values[0] > 1:
            return f"{sheet.rows[0].place} is number {values[0]}, so earlier merges are missing."
        for row, (before, number) in zip(sheet.rows[1:], pairwise(values), strict=True):
            if number > before + 1 and (is_step or values[0] in _FIRST_RANKS):
                return f"{row.place} is number {number}, after {before}, so merges are missing."
    keys = [[repr(row.fields[column]) for column in pairing.columns] for row in sheet.rows]
    is_dict = ":" in "".join(sheet.gaps) and len(keys) > 3
    if is_dict and not rising and keys == sorted(keys):
        return "Its pairs are sorted by their text, as pprint does it, so their order is lost."
    return ""


def _counts_up(values: list[int]) -> bool:
    return values == [*range(values[0], values[0] + len(values))]
