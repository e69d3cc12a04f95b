"""A student with no browser: what bpe/ui/web/connection.js sends, over a real websocket."""

import asyncio
import base64
import json
from collections.abc import Mapping
from typing import Any

from streamlit.proto.BackMsg_pb2 import BackMsg
from streamlit.proto.ForwardMsg_pb2 import ForwardMsg
from websockets.asyncio.client import ClientConnection, connect

from bpe.links import keys

_PATIENCE_SECONDS = 150
_MOST_HELD = 60  # as in bpe/ui/web/screen.js


class SimulatedStudent:
    socket: ClientConnection

    def __init__(self, url: str) -> None:
        self.url, self.page = url, "lab"
        self.values: dict[str, str] = {}
        self.errors: list[str] = []
        self._connection_id = ""
        self._version = 0
        self._file_sizes: dict[str, int] = {}
        self._held: list[str] = []

    @property
    def shared(self) -> dict[str, str]:
        """The keys that the menu carries from page to page."""
        everywhere = {key.name for key in keys.ALL if "on" not in key.rules}
        return {name: value for name, value in self.values.items() if name in everywhere}

    async def arrive(self) -> None:
        address = f"{self.url.replace('http', 'ws')}/_stcore/stream"
        self.socket = await connect(address, max_size=None, open_timeout=60, ping_interval=None)
        await self._run()

    async def open(self, page: str, values: Mapping[str, str]) -> None:
        self.page, self.values = page, dict(values)
        await self._run()

    async def change(self, **values: str) -> None:
        await self.open(self.page, self.values | values)

    async def train_on(self, data: bytes) -> None:
        """In one piece, where a browser would send several."""
        self._file_sizes = {"own": len(data)}
        self.values |= {"corpus": "own", "own_files": '[{"id": "own", "name": "own.txt"}]'}
        await self._run({"id": "own", "start": 0, "data": base64.b64encode(data).decode()})

    async def _run(self, piece: Mapping[str, Any] | None = None) -> None:
        rerun = BackMsg()
        rerun.rerun_script.page_name = self.page.removeprefix("lab")
        if self._connection_id:
            self._version += 1
            message = {"version": self._version, "values": self.values, "piece": piece}
            message |= {"files": self._file_sizes, "heldData": self._held[-_MOST_HELD:]}
            rerun.rerun_script.widget_states.widgets.add(
                id=self._connection_id, json_value=json.dumps({"message": message})
            )
        await self.socket.send(rerun.SerializeToString())
        while True:
            data = await asyncio.wait_for(self.socket.recv(decode=False), _PATIENCE_SECONDS)
            answer = ForwardMsg.FromString(data)
            self._note(answer.delta.new_element)
            is_end = answer.HasField("script_finished")
            if is_end and answer.script_finished != ForwardMsg.FINISHED_EARLY_FOR_RERUN:
                return

    def _note(self, element: Any) -> None:
        component = element.bidi_component
        if element.HasField("exception"):
            self.errors.append(element.exception.message)
        elif component.id.endswith("-connection"):
            self._connection_id = component.id
        elif component.id.endswith("-view-refused"):
            self.errors.append(component.bytes.decode())
        elif component.id.endswith("-answer"):
            if json.loads(component.bytes)["version"] != self._version:
                self.errors.append("the answer is to another message")
        elif "-view-" in component.id:
            # The large data comes last, and parsing it for a whole class would slow this script.
            head = component.bytes.partition(b',"unsent":')[0] + b"}"
            digests = json.loads(head)["large"].values()
            self._held = [each for each in self._held if each not in digests] + list(digests)
