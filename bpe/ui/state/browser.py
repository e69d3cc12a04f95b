"""The conversation with web/connection.js.

The browser sends the whole state with every message, and the server answers with a page. So the
server keeps nothing that it could not be sent again, and a restart loses nothing.
"""

import uuid
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from typing import Any

import streamlit as st
from streamlit.delta_generator import DeltaGenerator

from bpe.errors import BPEError
from bpe.links.link import Link
from bpe.ui.state import assets, uploads
from bpe.ui.state.visit import Visit, current, visit
from bpe.views.data import Data, digest, object_json, to_json

_LARGE_BYTES = 1000  # data of this size is sent once, and named by its digest after that


@contextmanager
def answering(page: str, sections: dict[str, tuple[str, ...]]) -> Iterator[None]:
    """Wraps one run of a page."""
    st.html(assets.frame_styles())
    with st.container(key="hidden-connection"):
        message = assets.connect(sections)
        received = uploads.receive(message.get("piece"), message.get("files", {}))
        version = message.get("version", 0)
        _tell("receipt", version=version, received=received)
        assets.send_plotly_if(message.get("needsPlotly", False))
        answer_slot, reply_slot = st.container(), st.container()
    # A browser's first run has no message yet, only its address.
    link = Link(message["values"] if message else st.query_params.to_dict())
    this = Visit(
        link,
        page,
        owner=st.session_state.setdefault("owner", uuid.uuid4().hex),
        progress_slot=st.empty(),
        reply_slot=reply_slot,
        is_retry=message.get("isRetry", False),
        requests=message.get("requests", {}),
        file_sizes=message.get("files", {}),
        held_data=frozenset(message.get("heldData", ())),
    )
    current.set(this)
    try:
        yield
    except BPEError as error:
        draw("notice", "broken", {"message": str(error), "kind": "problem", "actions": []})
    except Exception:
        # Without an answer, the browser would wait for ever.
        _answer(answer_slot, version, assets.build(sections))
        raise
    _answer(answer_slot, version, assets.build(sections))


def draw(view: str, name: str, data: Data, width: int | str = "stretch") -> None:
    """Have views/web/views/`view`.js draw `data`. `name` is unique on the page."""
    fields = {field: to_json(value) for field, value in data.items()}
    large = {field: digest(value) for field, value in fields.items() if len(value) > _LARGE_BYTES}
    unsent = {field: fields[field] for field in large if large[field] not in visit().held_data}
    message = {
        "view": view,
        "name": name,
        "page": visit().page,
        "small": object_json({field: fields[field] for field in fields if field not in large}),
        "large": large,
        "unsent": object_json(unsent),
    }
    assets.component("view")(key=f"view-{name}", data=object_json(message), width=width)


def reply(name: str, make: Callable[[Any], object]) -> None:
    """If the browser has asked for `name`, send it `make(its argument)`."""
    if not (request := visit().requests.get(name)):
        return
    try:
        outcome = {"value": make(request["argument"])}
    except BPEError as error:
        outcome = {"problem": str(error)}
    visit().replied.append(name)
    with visit().reply_slot:
        _tell("reply", f"reply-{name}", name=name, number=request["number"], **outcome)


def _answer(slot: DeltaGenerator, version: int, build: str) -> None:
    this, link = visit(), visit().link
    with slot:
        _tell(
            "answer",
            version=version,
            build=build,
            page=this.page,
            read=sorted(link.read),
            corrections=link.corrections,
            refused=link.refused,
            highest=link.highest,
            isIncomplete=this.is_incomplete,
            replied=this.replied,
        )


def _tell(kind: str, key: str = "", /, **fields: object) -> None:
    assets.component("view")(key=key or kind, data=to_json({"kind": kind, **fields}))
