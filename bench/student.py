"""A student with no browser: Streamlit's own messages, over a real websocket."""

import asyncio
import json
import time
from typing import Any

import requests
from streamlit.proto.BackMsg_pb2 import BackMsg
from streamlit.proto.ForwardMsg_pb2 import ForwardMsg
from streamlit.proto.WidgetStates_pb2 import WidgetState
from websockets.asyncio.client import ClientConnection, connect

_PATIENCE_SECONDS = 150


class SimulatedStudent:
    socket: ClientConnection

    def __init__(self, url: str) -> None:
        self.url, self.page, self.query, self.session = url, "", "", ""
        self.errors: list[str] = []
        self.elements: dict[str, Any] = {}  # the widgets and views on screen, by id
        self._cached: dict[str, ForwardMsg] = {}  # as a browser keeps large messages
        self._fragments: dict[str, str] = {}
        self._merges = 0

    async def arrive(self) -> None:
        address = f"{self.url.replace('http', 'ws')}/_stcore/stream"
        self.socket = await connect(address, max_size=None, open_timeout=60, ping_interval=None)
        await self._run()

    async def open(self, page: str, query: str = "") -> None:
        self.page, self.query = page, query
        await self._run()

    async def move_slider(self, merges: int) -> None:
        report = json.dumps({"merges": {"value": str(merges), "at": time.time()}})
        moved = WidgetState(id=self._id("view-position"), json_value=report)
        await self._run(moved, fragment=self._fragments[moved.id])
        self._merges = merges

    async def choose_corpus(self, title: str) -> None:
        await self._run(WidgetState(id=self._id("widget-corpus"), string_value=title))
        if self._merges and f"merges={self._merges}" not in self.query.split("&"):
            self.errors.append("the server did not hear of the slider's last move")

    async def train_on(self, data: bytes) -> None:
        await self._run(WidgetState(id=self._id("Your own text"), trigger_value=True))
        request = BackMsg()
        request.file_urls_request.request_id = "upload"
        request.file_urls_request.file_names.append("own.txt")
        request.file_urls_request.session_id = self.session
        await self.socket.send(request.SerializeToString())
        while not (answer := await self._receive()).HasField("file_urls_response"):
            pass
        (urls,) = answer.file_urls_response.file_urls
        await asyncio.to_thread(self._put, urls.upload_url, data)
        box = WidgetState(id=self._id("upload-corpus"))
        box.file_uploader_state_value.uploaded_file_info.add(
            name="own.txt", size=len(data), file_id=urls.file_id, file_urls=urls
        )
        dialog = self._fragments[box.id]
        await self._run(box, fragment=dialog)
        click = WidgetState(id=self._id("Train on this"), trigger_value=True)
        await self._run(box, click, fragment=dialog)
        if "corpus=own" not in self.query:
            self.errors.append("the upload was not trained on")

    def _put(self, path: str, data: bytes) -> None:
        with requests.Session() as http:
            http.get(f"{self.url}/_stcore/health", timeout=60)
            headers = {"X-Xsrftoken": http.cookies["_streamlit_xsrf"]}
            files = {"file": ("own.txt", data)}
            http.put(self.url + path, files=files, headers=headers, timeout=60).raise_for_status()

    def _id(self, name: str) -> str:
        """Of the widget with this key or this label."""
        for found, element in reversed(self.elements.items()):
            if found.endswith(name) or getattr(element, "label", "") == name:
                return found
        raise LookupError(f"{name} is not on the page /{self.page}")

    async def _run(self, *changes: WidgetState, fragment: str = "") -> None:
        message = BackMsg()
        state = message.rerun_script
        state.page_name, state.query_string, state.fragment_id = self.page, self.query, fragment
        state.widget_states.widgets.extend(changes)
        state.cached_message_hashes.extend(self._cached)
        await self.socket.send(message.SerializeToString())
        while True:
            answer = await self._receive()
            is_end = answer.HasField("script_finished")
            if is_end and answer.script_finished != ForwardMsg.FINISHED_EARLY_FOR_RERUN:
                return

    async def _receive(self) -> ForwardMsg:
        data = await asyncio.wait_for(self.socket.recv(decode=False), _PATIENCE_SECONDS)
        message: ForwardMsg = ForwardMsg.FromString(data)
        if message.HasField("ref_hash"):
            message = self._cached[message.ref_hash]
        if message.HasField("new_session"):
            self.session = message.new_session.initialize.session_id
        elif message.HasField("page_info_changed"):
            self.query = message.page_info_changed.query_string
        elif kind := message.delta.new_element.WhichOneof("type"):
            self._note(kind, getattr(message.delta.new_element, kind), message.delta.fragment_id)
        if message.metadata.cacheable:
            # Only the id is needed again, and 200 copies of the content would fill this process.
            slim = self._cached[message.hash] = ForwardMsg()
            slim.delta.new_element.bidi_component.id = message.delta.new_element.bidi_component.id
        return message

    def _note(self, kind: str, element: Any, fragment: str) -> None:
        if kind == "exception":
            self.errors.append(element.message)
        elif kind == "bidi_component" and element.id.endswith(("-refusal", "-refused")):
            self.errors.append(element.bytes.decode())
        elif kind in ("bidi_component", "button", "selectbox", "file_uploader"):
            self.elements.pop(element.id, None)
            self.elements[element.id] = (
                None
                if kind == "bidi_component"
                else type(element).FromString(element.SerializeToString())
            )
            self._fragments[element.id] = fragment
