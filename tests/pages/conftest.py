import json

import pytest
from streamlit.testing.v1 import AppTest

from bpe.tokenizers.openai import SPECS
from bpe.ui import shelf
from tests.support import ROOT


@pytest.fixture
def open_page(vocab_dir):
    """Runs a page, with no browser, as if reached by a link with these keys."""
    for name in SPECS:
        shelf.encodings.get(name).done.wait()

    def run(page="lab", **link):
        app = AppTest.from_string("import app\napp.main()", default_timeout=120)
        app.query_params.update({key: str(value) for key, value in link.items()})
        if page != "lab":
            app.switch_page(str(ROOT / "pages" / f"{page}.py"))
        app.run()
        assert not app.exception
        return app

    return run


def views(app, view):
    """The data of each `view` on the page, in screen order."""
    payloads = (json.loads(element.proto.bytes) for element in app.get("bidi_component"))
    return [payload["data"] for payload in payloads if payload.get("view") == view]


def problems(app):
    return [notice["message"] for notice in views(app, "notice") if notice["kind"] == "problem"]


def table(app, label):
    return next(each["rows"] for each in views(app, "table") if each["label"] == label)


def pieces(strip):
    data = strip["text"].encode()
    return [data[start:end].decode(errors="replace") for _, start, end, *_ in strip["tokens"]]
