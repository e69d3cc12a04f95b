"""The scripts and styles that a browser needs, and how they get there. There is no build step."""

import gzip
from collections.abc import Callable
from functools import cache
from importlib.metadata import version
from importlib.resources import files
from pathlib import Path
from typing import Any

import streamlit as st

from bpe.corpora.catalogue import offered_corpora
from bpe.hosting.config import config
from bpe.lessons.presets import presets
from bpe.links import choices, keys
from bpe.links.link import LONGEST_VALUE
from bpe.views.data import digest, object_json, to_json
from bpe.views.prose import glossary_entries

PACKAGE = Path(__file__).parents[2]
WEB = PACKAGE / "ui" / "web"


def connect(sections: dict[str, tuple[str, ...]]) -> dict[str, Any]:
    """The browser's latest message. One that has sent none is given the scripts."""
    message: dict[str, Any] = (
        component("connection")(key="connection", on_message_change=lambda: None).get("message")
        or {}
    )
    if message:
        st.empty()
    else:
        start = {"sources": _sources(), "config": _config(sections), "build": build(sections)}
        component("boot")(key="boot", data=object_json(start))
    return message


def send_plotly_if(is_needed: bool) -> None:
    """Some hosts do not forward our own route, which leaves the websocket."""
    if is_needed:
        component("plotly-by-socket")(key="plotly", data=plotly_gzipped())
    else:
        st.empty()


@cache
def component(script: str) -> Callable[..., Any]:
    source = (WEB / "entry" / f"{script}.js").read_text("utf-8")
    # Plotly does not work inside a shadow DOM.
    return st.components.v2.component(f"bpe-{script}", js=source, isolate_styles=False)


@cache
def frame_styles() -> str:
    """On one line, since Streamlit goes through every line at each run."""
    styles = "".join(path.read_text("utf-8") for path in sorted(WEB.glob("*.css")))
    return f"<style>{' '.join(styles.split())}</style>"


def build(sections: dict[str, tuple[str, ...]]) -> str:
    """Changes with the scripts and the settings, so that a tab can tell that it must reload."""
    return _sources_digest() + digest(to_json(_config(sections)))


def plotly_route() -> str:
    base = str(st.get_option("server.baseUrlPath")).strip("/")
    return f"{'/' if base else ''}{base}/bpe-lab/plotly-{version('plotly')}.js"


@cache
def plotly_gzipped() -> bytes:
    return gzip.compress((files("plotly") / "package_data" / "plotly.min.js").read_bytes(), 6)


@cache
def _sources() -> bytes:
    scripts = sorted([*WEB.glob("*.js"), *PACKAGE.glob("views/web/**/*.js")])
    sheets = sorted(PACKAGE.glob("views/web/css/*.css"))
    return to_json(
        {
            "modules": {p.relative_to(PACKAGE).as_posix(): p.read_text("utf-8") for p in scripts},
            "styles": "".join(path.read_text("utf-8") for path in sheets),
        }
    )


@cache
def _sources_digest() -> str:
    return digest(_sources())


def _config(sections: dict[str, tuple[str, ...]]) -> dict[str, object]:
    return {
        "keys": {key.name: key.rules for key in keys.ALL},
        "pages": {page: sections[page] for page in config().pages},
        "lenders": [choices.WORD_LIST, *sorted(presets().keys() - offered_corpora().keys())],
        "longestValue": LONGEST_VALUE,
        "typedCharacters": config().limits.typed_characters,
        "mostMerges": config().limits.merges,
        "plotlyUrl": plotly_route(),
        "glossary": glossary_entries(),
    }
