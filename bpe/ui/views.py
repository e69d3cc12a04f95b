"""The bridge to web/: Python sends a view its data as JSON, and the view reports to link keys.

Whatever may hold a user's text is drawn by a view, through `textContent`. Streamlit's own
text elements read `$x$` and `*a*` as markup, or drop spaces and control characters.
"""

import gzip
from collections.abc import Callable, Iterable
from functools import cache, partial
from importlib.metadata import version
from importlib.resources import files
from pathlib import Path
from typing import Any

import streamlit as st

from bpe.ui.link import LONGEST_IN_LINK, Key
from bpe.views.payloads import to_json

PACKAGE = Path(__file__).parents[1]
WEB = PACKAGE / "ui" / "web"


def show(view: str, name: str, reports_to: Iterable[Key[Any]] = (), /, **data: object) -> None:
    """Draw web/views/`view`.js. A value of `data` that is `bytes` is JSON already."""
    name = f"view-{name}"
    fields = (
        to_json(field) + b":" + (value if isinstance(value, bytes) else to_json(value))
        for field, value in data.items()
    )
    payload = b'{"view":%s,"data":{%s}}' % (to_json(view), b",".join(fields))
    callbacks = {f"on_{key.name}_change": partial(_report, name, key) for key in reports_to}
    _component("view")(key=name, data=payload, **callbacks)


def _report(name: str, key: Key[Any]) -> None:
    report = st.session_state[name].get(key.name)
    if isinstance(report, dict) and isinstance(report.get("value"), str):
        key.set_text(report["value"])


def load() -> None:
    """Send the styles and the scripts. The browser keeps both, so a rerun sends only a hash."""
    st.html(_styles())
    with st.container(key="hidden"):
        boot = _component("boot")(key="boot", data=_scripts(), on_plotly_change=lambda: None)
        if boot.get("plotly"):  # this host does not forward our route, so use the websocket
            _component("plotly-by-socket")(key="plotly", data=plotly_gzipped())


def plotly_route() -> str:
    base = str(st.get_option("server.baseUrlPath")).strip("/")
    return f"{'/' if base else ''}{base}/bpe-lab/plotly-{version('plotly')}.js"


@cache
def plotly_gzipped() -> bytes:
    return gzip.compress((files("plotly") / "package_data" / "plotly.min.js").read_bytes(), 6)


@cache
def _component(script: str) -> Callable[..., Any]:
    source = (WEB / "entry" / f"{script}.js").read_text("utf-8")
    # Plotly does not work inside a shadow DOM.
    return st.components.v2.component(f"bpe-{script}", js=source, isolate_styles=False)


@cache
def _styles() -> str:
    sheets = (path.read_text("utf-8") for path in sorted(PACKAGE.glob("views/web/css/*.css")))
    # On one line, since Streamlit goes through every line at each rerun.
    return f"<style>{' '.join(''.join(sheets).split())}</style>"


@cache
def _scripts() -> bytes:
    paths = [*WEB.glob("*.js"), *PACKAGE.glob("views/web/**/*.js")]
    modules = {
        path.relative_to(PACKAGE).as_posix(): path.read_text("utf-8") for path in sorted(paths)
    }
    config = {"plotlyUrl": plotly_route(), "longestInLink": LONGEST_IN_LINK}
    return to_json({"modules": modules, "config": config})
