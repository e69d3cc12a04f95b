"""What the checker tells a student."""

from dataclasses import dataclass

from bpe.core.printable import quoted
from bpe.errors import plural


@dataclass(frozen=True)
class Choice:
    """A pair, and its count at the step where the two lists part."""

    pair: tuple[bytes, bytes]
    count: int

    def __str__(self) -> str:
        return f"{quoted(self.pair[0][:60])} + {quoted(self.pair[1][:60])} (count {self.count:,})"


@dataclass(frozen=True)
class Verdict:
    merges: int  # in the student's list
    step: int | None = None  # the first that differs, from 1
    theirs: Choice | None = None
    ours: Choice | None = None  # None when the corpus has no pair left
    diagnosis: str = ""

    @property
    def legal_tie(self) -> bool:
        return bool(self.ours and self.theirs and self.ours.count == self.theirs.count)

    @property
    def lines(self) -> list[str]:
        if self.step is None:
            return [f"Identical: all {plural(self.merges, 'merge')} match."]
        return [
            f"The first difference is at merge {self.step:,} of {self.merges:,}.",
            f"Yours: {self.theirs}",
            f"Ours: {self.ours or 'none, since training has stopped by then'}",
            "Yours is a legal tie." if self.legal_tie else "Yours is not a legal tie.",
            self.diagnosis,
        ]
