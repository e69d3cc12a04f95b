"""The server's side of the merge slider, which lives in the browser."""

from typing import Any

import streamlit as st

from bpe.hosting.config import config
from bpe.ui import keys, link, views
from bpe.ui.workbench import Workbench


def start(bench: Workbench, default: int | None = None) -> dict[str, Any]:
    """Where the slider is put. The browser owns it from then on, until `visit` changes."""
    with st.container(key="hidden-position"):
        _listen()
    visit, merges = f"{link.state().arrivals}-{hash(bench.recipe)}", bench.merges
    if default is not None and keys.MERGES.name not in link.state().values:
        merges = min(default, merges)
    if st.session_state.get("slider-start", {}).get("visit") != visit:
        st.session_state["slider-start"] = {"visit": visit, "merges": merges}
    put: dict[str, Any] = st.session_state["slider-start"]
    return put


@st.fragment
def _listen() -> None:
    """A move reruns only this, since the browser has already redrawn the page and its address."""
    views.show("position", "position", [keys.MERGES])
    # Streamlit sends changes that come together as one, and then reruns only this for them all.
    if link.is_fragment_run() and link.state().touched - {keys.MERGES.name}:
        st.rerun()


def way_on(bench: Workbench) -> dict[str, str] | None:
    """Why training stopped, and the change of setting that takes it further."""
    study, most = bench.study, config().limits.merges
    reason = {"reason": study.stop_reason}
    if study.stop == "min-count":
        return reason | {"offer": "Merge rarer pairs", "key": keys.MIN_COUNT.name, "value": "1"}
    if study.stop == "done" and study.merges < most:
        further = min(2 * study.merges, most)
        offer = {"offer": f"Go on to {further:,}", "key": keys.LIMIT.name, "value": str(further)}
        return reason | offer
    return reason
