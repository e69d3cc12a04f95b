"""A table of token counts says what they leave out, where there is something to say."""

from collections.abc import Iterable

from bpe.tokenizers.tally import Tally
from bpe.views.results import Columns, Rows


def with_losses(columns: Columns, rows: Rows, tallies: Iterable[Tally]) -> tuple[Columns, Rows]:
    """With one more column, if any row's tokenizer does not keep its text."""
    caveats = [each.caveat for each in tallies]
    if not any(caveats):
        return columns, rows
    longer = [[*row, caveat or "none"] for row, caveat in zip(rows, caveats, strict=True)]
    return columns | {"text not kept": "text"}, longer
