"""The menus that change how a table is read. The empty value leaves a part to be detected."""

from collections.abc import Sequence

from bpe.reading.cells import Row
from bpe.reading.layout import SEPARATORS, Layout
from bpe.views.labels import visible

SEPARATOR_TITLES = (
    {"": "Detect"}
    | {name: name.replace("-", " and ").capitalize() for name in SEPARATORS}
    | {"none": "None: one column"}
)
QUOTES_TITLES = {"": "Detect", "cells": "Stand around cells", "text": "Are part of the text"}

_LONGEST_TITLE = 40


def table_menus(layouts: Sequence[Layout], top: Sequence[Row]) -> dict[str, dict[str, str]]:
    headers = header_titles(top, layouts[0].header)
    return {"separator": SEPARATOR_TITLES, "header": headers, "quotes": QUOTES_TITLES}


def header_titles(top: Sequence[Row], in_use: int | None) -> dict[str, str]:
    """The line `in_use` stays on offer even if no row starts there, so that it can be seen."""
    titles = {"": "Detect", "0": "None"}
    titles |= {str(line): f"Line {line}: {shortened(' | '.join(cells))}" for line, cells in top}
    if in_use:
        titles.setdefault(str(in_use), f"Line {in_use}")
    return titles


def shortened(title: str) -> str:
    return visible(title if len(title) <= _LONGEST_TITLE else title[: _LONGEST_TITLE - 1] + "…")
