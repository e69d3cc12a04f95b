"""The parts that pages are made of. Each keeps a user's text as text.

`name` must be unique on its page, and keeps a part in place between reruns.
"""

import html
from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import asdict
from typing import Literal

import plotly.graph_objects as go
import streamlit as st

from bpe.errors import plural
from bpe.formats.spreadsheet import to_csv
from bpe.hosting.config import config
from bpe.lessons.quiz import Question
from bpe.tokenizers.protocol import Token, Tokenized
from bpe.tokenizers.tally import Tally
from bpe.ui import views
from bpe.ui.link import Key
from bpe.views import payloads

Kind = Literal["text", "code", "tokens", "id", "whole", "short", "decimal", "percent"]
Columns = dict[str, Kind]

# The order in which charts colour their lines; web/plotly.js has the same list.
COLOURS = ["#6366f1", "#e8890c", "#10a37f", "#e0529c", "#2b9fd9", "#8a8f9f", "#a855f7", "#b59a00"]


def notice(name: str, message: str, kind: Literal["info", "good", "problem"] = "info") -> None:
    views.show("notice", name, message=message, kind=kind)


def quiz(name: str, questions: Iterable[Question]) -> None:
    views.show("quiz", name, questions=[asdict(question) for question in questions])


def figures(name: str, items: Iterable[tuple[str, str, str]]) -> None:
    """A row of headline numbers: (label, value, detail)."""
    views.show("figures", name, items=list(items))


def text_box(label: str, key: Key[str], rows: int = 2) -> str:
    """A text area whose value follows the typing, with no button and no Ctrl+Enter."""
    data = {"key": key.name, "label": label, "rows": rows, "text": key.get()}
    views.show("text-box", f"box-{key.name}", [key], **data, limit=config().limits.typed_characters)
    return key.get()


def strips(
    name: str,
    rows: Iterable[tuple[str, Tokenized] | tuple[str, Tokenized, str]],
    in_columns: bool = False,
) -> None:
    """Texts in tokens: (label, tokenized), and a remark in place of the plain token count."""
    drawn = [
        {
            "label": row[0],
            "strip": payloads.strip(row[1]),
            "remark": (*row, str(Tally.of(row[1])))[2],
        }
        for row in rows
    ]
    views.show("strips", name, rows=drawn, inColumns=in_columns)


def chunks(name: str, rows: Iterable[tuple[str, str, list[str]]], in_columns: bool = False) -> None:
    """Texts cut by split rules: (label, text, chunks)."""
    drawn = []
    for label, text, found in rows:
        data, tokens, end = text.encode(), [], 0
        for index, chunk in enumerate(map(str.encode, found)):
            end = data.index(chunk, end) + len(chunk)
            tokens.append(Token(-1 - index, end - len(chunk), end))  # a chunk has no id
        drawn.append((label, Tokenized(text, tokens, text), plural(len(found), "chunk")))
    strips(name, drawn, in_columns)


def tokens_cell(tokens: Iterable[tuple[bytes, int]]) -> list[tuple[str, int]]:
    """For a table's column of kind `tokens`: (bytes, id) of each."""
    return [(payloads.label(piece), token) for piece, token in tokens]


def table(
    name: str,
    columns: Mapping[str, Kind],
    rows: Sequence[Sequence[object]] | bytes,
    page_size: int = 15,
) -> None:
    """Sortable; searchable and paged once it has more than `page_size` rows. None is a dash."""
    heads = [{"name": title, "kind": kind} for title, kind in columns.items()]
    label = name.replace("-", " ")
    views.show("table", name, label=label, columns=heads, rows=rows, pageSize=page_size)


def csv_button(name: str, header: Iterable[str], rows: Sequence[Sequence[object]]) -> None:
    titles = list(header)
    download("Download as CSV", f"{name}.csv", lambda: to_csv(titles, rows))


def download(label: str, file_name: str, make: Callable[[], bytes]) -> None:
    """The file is only made on a click."""
    st.download_button(
        label,
        make,
        file_name,
        "text/csv" if file_name.endswith(".csv") else "application/octet-stream",
        key=f"download-{file_name}",
        on_click="ignore",
        icon=":material/download:",
    )


def chart(name: str, title: str, figure: go.Figure, reading: str, height: int = 320) -> None:
    """A chart in the lab's theme, and a line on how to read it. Start from `new_figure`."""
    spec = figure.to_json(validate=False).encode()
    views.show("chart", name, title=title, figure=spec, reading=reading, height=height)


def new_figure(x_title: str, y_title: str) -> go.Figure:
    """Pass any label that a user wrote through `literal`."""
    axes = {"xaxis": {"title": {"text": x_title}}, "yaxis": {"title": {"text": y_title}}}
    return go.Figure(layout={"template": {}, **axes})


def visible(text: str, keep: str = "") -> str:
    """`text` with control and direction characters spelled out, so that they cannot act."""
    return "".join(c if c.isprintable() or c in keep else ascii(c)[1:-1] for c in text)


def literal(text: str) -> str:
    """`text` for a Plotly label, which would otherwise read `<b>` as markup."""
    return html.escape(visible(text), quote=False).replace("$", "&#36;").replace("%{", "%&#123;")
