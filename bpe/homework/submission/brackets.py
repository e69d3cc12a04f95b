"""The nesting of Python's and JSON's brackets, with each part's place in the text."""

from bisect import bisect
from dataclasses import dataclass, field
from itertools import pairwise

import regex

from bpe.errors import BPEError
from bpe.homework.submission.fields import STRING

_MARK = regex.compile(rf"{STRING}|(?P<comment>(?:(?<=\s)|^)(?:#|//).*)|(?P<mark>[\[\](){{}},])")
_CLOSES = {"[": "]", "(": ")", "{": "}"}


@dataclass
class Group:
    """What stands inside one pair of brackets, or in the whole text."""

    bracket: str
    start: int
    end: int = 0
    commas: list[int] = field(default_factory=list)
    children: list["Group"] = field(default_factory=list)

    @property
    def items(self) -> list[tuple[int, int]]:
        edges = [self.start - 1, *self.commas, self.end]
        return [(before + 1, end) for before, end in pairwise(edges)]

    @property
    def gaps(self) -> list[tuple[int, int]]:
        """The stretches before, between and after the children."""
        starts = [self.start, *(child.end + 1 for child in self.children)]
        ends = [*(child.start - 1 for child in self.children), self.end]
        return list(zip(starts, ends, strict=True))


class Nesting:
    def __init__(self, text: str) -> None:
        self._line_starts = [0, *(found.end() for found in regex.finditer("\n", text))]
        self.comments: list[int] = []  # their lines
        self.text = _MARK.sub(self._blank_comment, text) if regex.search("#|//", text) else text
        self.root = Group("", 0, len(text))
        self._nest()

    def line_of(self, position: int) -> int:
        return bisect(self._line_starts, position)

    def _blank_comment(self, found: regex.Match[str]) -> str:
        if not found["comment"]:
            return found[0]
        self.comments.append(self.line_of(found.start()))
        return " " * len(found[0])

    def _nest(self) -> None:
        open_groups = [self.root]
        for found in _MARK.finditer(self.text):
            mark, group = found["mark"], open_groups[-1]
            if mark == ",":
                group.commas.append(found.start())
            elif mark in _CLOSES:
                group.children.append(Group(mark, found.end()))
                open_groups.append(group.children[-1])
            elif mark == _CLOSES.get(group.bracket, ""):
                open_groups.pop().end = found.start()
            elif mark:
                line = self.line_of(found.start())
                raise BPEError(f"Line {line} has a {mark} that closes nothing.")
        if (group := open_groups[-1]) is not self.root:
            line = self.line_of(group.start - 1)
            raise BPEError(f"Line {line} opens a {group.bracket} that never closes. Is it whole?")
