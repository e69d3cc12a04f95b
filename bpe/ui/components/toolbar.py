"""The toolbar, and the server's part in its two dialogs."""

import json
from typing import Any

import segno

from bpe.corpora.own_text import ReadingChoices
from bpe.errors import BPEError
from bpe.links import keys
from bpe.ui.components.page import Page
from bpe.ui.state import browser, corpus
from bpe.ui.state.visit import link, visit
from bpe.views import own_text
from bpe.views.data import Data
from bpe.views.toolbar import toolbar

_LONGEST_IN_QR = 1500  # characters; a denser code cannot be read from the back row


def show(page: Page) -> None:
    section = page.open_section()
    place = f"{visit().page}/{section.key}"
    data = toolbar(
        link(),
        page.title,
        page.section_titles,
        place,
        trains=section.trains_at(link()),
        has_merges=section.has_merges_at(link()),
        has_model=section.has_model,
    )
    browser.draw("toolbar", "toolbar", data)
    browser.reply("qr", _qr_code)
    browser.reply("preview", _preview)


def _qr_code(url: str) -> str:
    if len(url) > _LONGEST_IN_QR:
        raise BPEError("This link is too long for a QR code. Shorten the typed text.")
    return segno.make(url, error="l", micro=False).svg_data_uri(light="white", omitsize=True)


def _preview(draft: dict[str, Any]) -> Data:
    files = keys.OWN_FILES.parse(json.dumps(draft["files"]))
    gathered = corpus.read_files(files, ReadingChoices.from_json(draft["reading"]))
    return own_text.preview(gathered, draft["isWordList"])
