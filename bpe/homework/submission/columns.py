"""Which columns of a sheet may hold the pair."""

from collections.abc import Iterator
from dataclasses import dataclass
from itertools import combinations, pairwise

import regex

from bpe.homework.submission.remarks import PROGRAM_WORD
from bpe.homework.submission.sheet import Bare, Sheet, number

_LINKING_WORDS = regex.compile(
    r"(?i)and|with|into|to|as|new|had|has|id|idx|no|of|the|is|np|u?int\d+|tensor|array|most|times"
)
_SEPARATORS = (" ", ", ", ",", " + ", "+", "\t", "|||", "|", "_", "-", ":")
_ARROW = regex.compile("->|=>|→")  # it stands between a pair and its result
_SIDES = [r"(?i)left|first", r"(?i)right|second"]
_SAMPLE = 40  # rows
FEW = 3  # with fewer rows, nothing can be told from a column's being constant or in order


@dataclass(frozen=True)
class Pairing:
    """Two columns; or one, with a `separator` inside it, or else holding only the new token."""

    columns: tuple[int, ...]
    separator: str = ""

    @property
    def is_vocabulary(self) -> bool:
        return len(self.columns) == 1 and not self.separator


def pairings(sheet: Sheet) -> Iterator[Pairing]:
    free = [column for column in range(len(sheet.gaps) - 1) if not is_label(sheet, column)]
    lefts, rights = ([c for c in free if regex.match(side, name(sheet, c))] for side in _SIDES)
    if lefts and len(lefts) == len(rights):
        yield from (Pairing(pair) for pair in zip(lefts, rights, strict=True))
        return
    if sheet.names and bool(lefts) != bool(rights):
        return  # a table that has lost a column
    has_keys = sum(bool(name(sheet, column)) for column in free) > 2
    # A column of one word may be a label, or the same token in each of a few merges.
    possible = [c for c in range(len(sheet.gaps) - 1) if c in free or not _is_known_label(sheet, c)]
    pairs = [*(combinations(free, 2) if has_keys else pairwise(free)), *pairwise(possible)]
    for left, right in dict.fromkeys(pairs):
        if not _ARROW.search("".join(sheet.gaps[left + 1 : right + 1])):
            yield Pairing((left, right))
    for column in free:
        cells = [row.fields[column] for row in sheet.rows[:_SAMPLE]]
        for separator in _SEPARATORS:
            if all(isinstance(cell, str) and separator in cell[1:-1] for cell in cells):
                yield Pairing((column,), separator)
        if sheet.may_be_vocabulary and len(free) <= 2 and not isinstance(cells[0], tuple):
            yield Pairing((column,))


def is_label(sheet: Sheet, column: int) -> bool:
    """Whether every row has the same word here: a key, or part of a log's sentence."""
    word = sheet.rows[0].fields[column]
    is_word = isinstance(word, Bare) and number(word) is None and len(sheet.gaps) > 3
    has_quotes = any(type(field) in (str, bytes) for field in sheet.rows[0].fields)
    may_be = (is_word and (has_quotes or len(sheet.rows) >= FEW)) or _is_known_label(sheet, column)
    return may_be and all(row.fields[column] == word for row in sheet.rows)


def _is_known_label(sheet: Sheet, column: int) -> bool:
    word = sheet.rows[0].fields[column]
    if not isinstance(word, str) or len(sheet.gaps) <= 3:
        return False
    if not isinstance(word, Bare):
        is_key = word[:1].isalpha() and sheet.gaps[column + 1].lstrip().startswith(":")
        return is_key and "{" in "".join(sheet.gaps[: column + 1])
    bare = word.strip(":=,()")
    is_sign = word in ("->", "=>", "=", "→", "-->", "+", "|")
    return is_sign or bool(PROGRAM_WORD.fullmatch(bare) or _LINKING_WORDS.fullmatch(bare))


def name(sheet: Sheet, column: int) -> str:
    """What a header, or the word just before it, calls this column."""
    if sheet.names:
        return sheet.names[column]
    is_named = column > 0 and is_label(sheet, column - 1)
    return str(sheet.rows[0].fields[column - 1]) if is_named else ""
