"""A user's own table as translations: which of its columns are languages, and which is English."""

from dataclasses import dataclass

import regex

from bpe.corpora.parallel import Translation
from bpe.errors import BPEError
from bpe.reading.cells import is_number
from bpe.reading.tables import Table

_ENGLISH = regex.compile(r"(?i)(?<![a-z])(english|eng|en)(?![a-z])")
_LABEL = regex.compile(r"(?i)(.*[ _])?(id|key|no\.?|nr\.?|number|index|#)|column 1")
_REMARK = regex.compile(r"(?i)(note|comment|remark|context|url|category)s?")


@dataclass(frozen=True)
class Columns:
    translations: list[Translation]  # of every column that has words; the baseline first
    usual: list[str]  # the keys of those that look like languages
    notes: list[str]


def language_columns(table: Table) -> Columns:
    if table.fault:
        raise BPEError(table.fault)
    every = [_translation(table, index) for index in range(len(table.header))]
    worded = [each for each in every if any(map(_has_words, each.segments))]
    if len(worded) < 2:
        raise BPEError("A parallel table needs a column of text for each of two or more languages.")
    likely = _likely_languages(worded)
    baseline = next((each for each in likely if _ENGLISH.search(each.title)), likely[0])
    notes = [
        f"{why}: {', '.join(f'“{each.title}”' for each in left_out)}."
        for why, left_out in [
            ("Left out, for having no words", [each for each in every if each not in worded]),
            ("Not taken for a language, but on offer", [e for e in worded if e not in likely]),
        ]
        if left_out
    ]
    ordered = [baseline, *(each for each in worded if each != baseline)]
    return Columns(ordered, [each.key for each in likely], notes)


def _translation(table: Table, index: int) -> Translation:
    cells = tuple(row[index] if row[index].strip() else "" for _, row in table.rows)
    return Translation(f"column{index + 1}", table.header[index], cells, is_running_text=False)


def _has_words(cell: str) -> bool:
    return any(map(str.isalpha, cell)) and not is_number(cell)


def _likely_languages(columns: list[Translation]) -> list[Translation]:
    fullest = max(len(each.present) for each in columns)
    has_codes = sum(len(each.title) == 2 for each in columns) > len(columns) / 2
    likely = [
        each
        for each in columns
        if len(each.present) > fullest / 3
        and not _REMARK.fullmatch(each.title)
        and not _holds_labels(each, has_codes)
    ]
    return likely if len(likely) > 1 else columns


def _holds_labels(column: Translation, has_codes: bool) -> bool:
    """`id` is also Indonesian's code, and `no` Norwegian's, so the cells decide."""
    if not _LABEL.fullmatch(column.title):
        return False
    cells = [cell.strip() for cell in column.segments if cell]
    coded = sum(bool(regex.fullmatch(r"(?=.*(\d|_|\w\.\w))\S+", cell)) for cell in cells)
    if coded > len(cells) / 2:
        return True
    is_named_by_code = column.title == "column 1" or (has_codes and len(column.title) == 2)
    return not is_named_by_code and not any(" " in cell for cell in cells)
