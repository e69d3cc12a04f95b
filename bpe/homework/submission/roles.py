"""Say what every other column is. A column that cannot be explained may hold more merges."""

from collections.abc import Callable, Sequence
from itertools import pairwise

import regex

from bpe.core.printable import quoted
from bpe.errors import BPEError
from bpe.homework.submission import columns, spellings
from bpe.homework.submission.evidence import HIDDEN, Evidence, Merge
from bpe.homework.submission.fields import TIME
from bpe.homework.submission.numberings import numberings
from bpe.homework.submission.readings import Reading
from bpe.homework.submission.sheet import Bare, Field, Row, excerpt, number, numbers

TOKEN = "‹token›"
_FIGURE = "‹figure›"
_ECHOES: dict[str, Callable[[Merge], bytes]] = {
    TOKEN: b"".join,
    "‹left›": lambda merge: merge[0],
    "‹right›": lambda merge: merge[1],
}
_MOST_OF_A_KIND = {"‹left›": 2, "‹right›": 2, "‹number›": 4, "‹count›": 4}
_PAIR_OF_NUMBERS = regex.compile(r"[\[(]‹(number|count|figure)›, ?‹(number|count|figure)›[\])]")
_TIME = regex.compile(TIME)
_FIRST_NUMBERS = (0, 1, *range(256, 262))


class Roles:
    """`names` has one for each column. Raises BPEError if a column has none."""

    def __init__(
        self, reading: Reading, rows: list[Row], merges: list[Merge], evidence: Evidence
    ) -> None:
        self._reading, self._sheet, self._evidence = reading, reading.sheet, evidence
        self._rows, self._merges = rows, merges
        self._has_loose_figure = False
        self.tokens: Sequence[bytes] = ()  # as the file prints each merge's result, if it does
        self.names: list[str] = []
        for column in range(len(self._sheet.gaps) - 1):
            self.names.append(role := self._role(column))
            if self.names.count(role) > _MOST_OF_A_KIND.get(role, len(self.names)):
                raise BPEError(self._complaint(column))
        if _PAIR_OF_NUMBERS.search(self.form):
            raise BPEError(f"{rows[0].place} seems to hold a second pair of ids.")

    @property
    def form(self) -> str:
        parts = zip(self._sheet.gaps, [*self.names, ""], strict=True)
        return " ".join("".join(gap + name for gap, name in parts).replace("\t", " ⇥ ").split())

    def _role(self, column: int) -> str:
        pairing, first = self._reading.pairing, self._rows[0].fields[column]
        if column in pairing.columns:
            if len(pairing.columns) == 2:
                return "‹left›" if column == pairing.columns[0] else "‹right›"
            return f"‹left›{pairing.separator}‹right›" if pairing.separator else TOKEN
        if all(_TIME.fullmatch(repr(row.fields[column])[1:-1]) for row in self._rows):
            return "‹time›"
        if columns.is_label(self._sheet, column):
            return str(first) if isinstance(first, Bare) else f'"{first!s}"'
        name = columns.name(self._sheet, column)
        is_keyed = bool(name) and (self._sheet.names or "{" in "".join(self._sheet.gaps))
        values = numbers(self._rows, column)
        guesses = [lambda: self._echo(column), lambda: self._figure(column, name)]
        if values == sorted(values) and not regex.search("(?i)left|right|token$", name):
            guesses.reverse()  # the merge 1 is not the token `1`
        if role := guesses[0]() or guesses[1]():
            return role
        if is_keyed and not regex.search(r"(?i)token|merged|result|new|left|right", name):
            return f"‹{name[:20]}, not used›"
        raise BPEError(self._complaint(column))

    def _echo(self, column: int) -> str:
        cells = [row.fields[column] for row in self._rows]
        for role, part in () if self._reading.pairing.is_vocabulary else _ECHOES.items():
            for spelling in spellings.possible(cells):
                if self._first_misfit(cells, spelling.read, part) is None:
                    if role == TOKEN and spelling.is_text:
                        self.tokens = [spelling.read(cell) for cell in cells]
                    return role
            if role != TOKEN and self._are_ids(cells, part):
                return role
        return ""

    def _first_misfit(
        self, cells: list[Field], read: Callable[[Field], bytes], part: Callable[[Merge], bytes]
    ) -> int | None:
        for index, (cell, merge) in enumerate(zip(cells, self._merges, strict=True)):
            try:
                if not _alike(read(cell), part(merge)):
                    return index
            except ValueError:
                return index
        return None

    def _are_ids(self, cells: list[Field], part: Callable[[Merge], bytes]) -> bool:
        ids = [number(cell) for cell in cells]
        wanted, made = [*map(part, self._merges)], [*map(b"".join, self._merges)]
        for numbering in numberings(self._evidence, None) if None not in ids else ():
            if numbering.doubt or numbering.symbols.get(int(ids[0] or 0)) != wanted[0]:
                continue
            tokens = numbering.symbols | dict(enumerate(made, numbering.first))
            if [tokens.get(int(one or 0)) for one in ids] == wanted:
                return True
        return False

    def _figure(self, column: int, name: str) -> str:
        if not (values := numbers(self._rows, column)):
            return ""
        if self._reading.pairing.is_vocabulary:  # its base symbols' rows count too
            ranks = self._sheet.numbers[column]
            return "‹number›" if ranks and ranks == sorted(set(ranks)) else ""
        is_marked = name or any(gap.strip(" \t,;[]()") for gap in self._sheet.gaps[column:][:2])
        is_sure = is_marked or len(values) >= columns.FEW
        rises, falls = values == sorted(values), values == sorted(values, reverse=True)
        is_count = falls and values[0] <= self._evidence.count(self._merges[0]) * 2
        if rises and not is_count and 256 <= values[0] <= 261:
            self._require_distinct(values)
        if is_count and (len(values) > 1 or values[0] not in _FIRST_NUMBERS):
            return "‹number›" if rises and is_marked else "‹count›"
        if rises and (is_sure or values[0] in _FIRST_NUMBERS or self._is_first_id(values[0])):
            return "‹number›"
        if name or (falls and is_sure) or not all(value == int(value) for value in values):
            return _FIGURE
        # One column may be counts that a slip has upset. Two could be another pair of ids.
        is_loose = len(values) >= columns.FEW and not self._has_loose_figure
        self._has_loose_figure = True
        return _FIGURE if is_loose else ""

    def _require_distinct(self, ids: list[float]) -> None:
        for row, (before, new) in zip(self._rows[1:], pairwise(ids), strict=True):
            if new == before:
                raise BPEError(f"{row.place} gives the id {new:.0f} to a second token.")

    def _is_first_id(self, value: float) -> bool:
        return any(value == numbering.first for numbering in numberings(self._evidence, None))

    def _complaint(self, column: int) -> str:
        cells = [row.fields[column] for row in self._rows]
        misfits = (self._first_misfit(cells, s.read, b"".join) for s in spellings.possible(cells))
        index = max((misfit or 0 for misfit in misfits), default=0)
        cell, (left, right) = cells[index], self._merges[index]
        shown = quoted(cell[:40]) if isinstance(cell, bytes) else excerpt(str(cell))
        return (
            f"{self._rows[index].place} has {shown} beside the pair {quoted(left[:40])} + "
            f"{quoted(right[:40])}, and that is not their token, a rank or a count."
        )


def _alike(printed: bytes, token: bytes) -> bool:
    if HIDDEN in token:  # the parts hide what their token may show
        return True
    shown = (token.decode(errors=errors).encode() for errors in ("replace", "ignore"))
    return printed == token or printed in shown
