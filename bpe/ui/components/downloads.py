"""Download buttons. A click travels with the state, so the file is never of an earlier one."""

import base64
from collections.abc import Callable, Iterable

from bpe.formats.spreadsheet import to_csv
from bpe.ui.state import browser
from bpe.views.results import Rows


def download(label: str, file_name: str, make: Callable[[], bytes]) -> None:
    browser.draw(
        "download", f"download-{file_name}", {"label": label, "file": file_name}, "content"
    )
    browser.reply(file_name, lambda _: base64.b64encode(make()).decode())


def csv(name: str, header: Iterable[str], rows: Rows) -> None:
    download("Download as CSV", f"{name}.csv", lambda: to_csv(list(header), rows))
