"""The data of the views that many sections share: strips of tokens, and tables."""

from collections.abc import Iterable, Mapping, Sequence
from typing import Literal, NamedTuple

from bpe.errors import plural
from bpe.tokenizers.protocol import Token, Tokenized
from bpe.tokenizers.tally import Tally
from bpe.views import tokens
from bpe.views.data import Data

Kind = Literal["text", "code", "tokens", "id", "whole", "short", "decimal", "money", "percent"]
Columns = dict[str, Kind]
Rows = Sequence[Sequence[object]]


class Strip(NamedTuple):
    label: str
    cut: Tokenized
    remark: str = ""  # in place of the token count


def strips(rows: Iterable[Strip], in_columns: bool = False) -> Data:
    return {"rows": [_row(*row) for row in rows], "inColumns": in_columns}


def _row(label: str, cut: Tokenized, remark: str) -> Data:
    """A long text is counted whole, and `window` says how much of it is drawn."""
    strip = tokens.strip(cut)
    drawn, count = len(strip["tokens"]), len(cut.tokens)
    return {
        "label": label,
        "strip": strip,
        "remark": remark or str(Tally.of(cut)),
        "window": f"Showing the first {drawn:,} of {count:,}" if drawn < count else "",
    }


def chunk_strip(label: str, text: str, chunks: Sequence[str]) -> Strip:
    """A text as a split rule cuts it."""
    data, places, end = text.encode(), [], 0
    for index, chunk in enumerate(map(str.encode, chunks)):
        end = data.index(chunk, end) + len(chunk)
        places.append(Token(-1 - index, end - len(chunk), end))  # a chunk has no id
    return Strip(label, Tokenized(text, places, text), plural(len(chunks), "chunk"))


def table(label: str, columns: Mapping[str, Kind], rows: Rows | bytes, page_size: int) -> Data:
    heads = [{"name": title, "kind": kind} for title, kind in columns.items()]
    return {"label": label, "columns": heads, "rows": rows, "pageSize": page_size}
