"""The corpus that a student brings: files, or a pasted text, and how to read them."""

import json
from collections.abc import Callable
from dataclasses import dataclass

from bpe.corpora.gathering import Gathered, gather
from bpe.errors import BPEError


@dataclass(frozen=True)
class ReadingChoices:
    encoding: str = ""  # detected if empty
    column: int | None = 0  # of a table, the one with most text first; None for the whole file
    keep_line_ends: bool = False
    is_pasted: bool = False

    @classmethod
    def from_json(cls, text: str) -> "ReadingChoices":
        try:
            given = json.loads(text or "{}")
            return cls(
                encoding=str(given.get("encoding", "")),
                column=None if (column := given.get("column", 0)) is None else int(column),
                keep_line_ends=bool(given.get("keepLineEnds")),
                is_pasted=bool(given.get("isPasted")),
            )
        except (ValueError, TypeError, AttributeError, OverflowError, RecursionError):
            raise BPEError(
                "The choices for reading this text are damaged. Give it again."
            ) from None


def read_own_text(
    choices: ReadingChoices,
    most_bytes: int,
    names: tuple[str, ...],
    *contents: bytes,
    progress: Callable[[float], None] = lambda share: None,
) -> Gathered:
    if choices.is_pasted:
        gathered = Gathered(b"".join(contents).decode(errors="replace"), (), ())
    else:
        files, encoding = list(zip(names, contents, strict=True)), choices.encoding or None
        gathered = gather(files, encoding, None, choices.keep_line_ends)
        if choices.column in range(len(gathered.columns)):
            column = gathered.columns[choices.column or 0]
            gathered = gather(files, encoding, column, choices.keep_line_ends)
    require_within(len(gathered.text.encode()), most_bytes)
    return gathered


def require_within(size: int, limit: int) -> None:
    if size > limit:
        raise BPEError(
            f"This is {size:,} bytes, and the limit is {limit / 1e6:g} MB. Use a part of it."
        )
