"""Make one corpus of several files, each plain text or a table with a column of text."""

from collections.abc import Iterable
from dataclasses import dataclass

from bpe.errors import BPEError
from bpe.reading.tables import read_table
from bpe.reading.text import read

JSON_ENDINGS = (".json", ".jsonl", ".ndjson")
TABLE_ENDINGS = (".csv", ".tsv", *JSON_ENDINGS)


@dataclass(frozen=True)
class Gathered:
    text: str
    notes: tuple[str, ...]  # what was guessed or changed, as sentences
    columns: tuple[str, ...]  # that all of the tables have, the one with most text first


def gather(
    files: Iterable[tuple[str, bytes]],
    encoding: str | None = None,
    column: str | None = None,
    keep_line_ends: bool = False,
) -> Gathered:
    """`files` are (name, content). With no `column`, a table is read whole, like any text."""
    named = list(files)
    has_tables = any(name.lower().endswith(TABLE_ENDINGS) for name, _ in named)
    texts, notes, headers = [], [], []
    for name, data in named:
        try:
            reading = read(data, encoding, keep_line_ends)
            text = reading.text
            if name.lower().endswith(TABLE_ENDINGS) or (column and not has_tables):
                text, header = _column(text, column, name.lower().endswith(JSON_ENDINGS))
                headers.append(header)
        except BPEError as error:
            raise BPEError(f"{name}: {error}") from None
        if reading.guessed:
            notes.append(f"{name}: This is not UTF-8. The lab's guess is {reading.encoding}.")
        notes += [f"{name}: {change}" for change in reading.changes]
        texts.append(text)
    ended = [text if text.endswith("\n") or not text else text + "\n" for text in texts[:-1]]
    shared = [
        title
        for title in (headers[0] if headers else [])
        if all(title.casefold() in map(str.casefold, header) for header in headers)
    ]
    return Gathered("".join(ended + texts[-1:]), tuple(notes), tuple(shared))


def _column(text: str, column: str | None, is_json: bool) -> tuple[str, list[str]]:
    try:
        table = read_table(text, is_json)
    except BPEError:
        if column:
            raise
        return text, []
    header = sorted(filter(None, table.header), key=lambda h: -sum(map(len, table.column(h))))
    return "\n".join(filter(None, table.column(column))) if column else text, header
