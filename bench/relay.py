"""A slow link on loopback. `python -m bench.relay 8501` puts one in front of a running lab."""

import argparse
import asyncio
import threading
import time
from collections.abc import Coroutine
from contextlib import suppress
from typing import Any, Self, TypeVar

T = TypeVar("T")

HOST = "127.0.0.1"
DELAY_SECONDS = 0.15
PACKET_BYTES = 16_384


class _Lane:
    """One direction of the link. All connections share its bandwidth, as they share a line."""

    def __init__(self, delay: float, bytes_per_second: float | None) -> None:
        self._delay = delay
        self._seconds_per_byte = 1 / bytes_per_second if bytes_per_second else 0.0
        self._free_at = 0.0

    async def carry(self, source: asyncio.StreamReader, sink: asyncio.StreamWriter) -> None:
        # Reading goes on while packets are under way, so that their delays do not add up.
        under_way: asyncio.Queue[tuple[float, bytes]] = asyncio.Queue()

        async def take() -> None:
            with suppress(OSError):  # what was sent before a reset still arrives
                while packet := await source.read(PACKET_BYTES):
                    under_way.put_nowait((self._arrival(packet), packet))
            under_way.put_nowait((self._arrival(b""), b""))

        taking = asyncio.create_task(take())
        try:
            with suppress(OSError):
                while True:
                    arrival, packet = await under_way.get()
                    await asyncio.sleep(arrival - time.monotonic())
                    if not packet:
                        return sink.write_eof()
                    sink.write(packet)
                    await sink.drain()
        finally:
            taking.cancel()

    def _arrival(self, packet: bytes) -> float:
        self._free_at = max(self._free_at, time.monotonic()) + len(packet) * self._seconds_per_byte
        return self._free_at + self._delay


class Relay:
    """While entered, passes connections from `url` on to `target_port`, `delay` late each way."""

    def __init__(
        self,
        target_port: int,
        *,
        delay: float = DELAY_SECONDS,
        bytes_per_second: float | None = None,
        port: int = 0,
    ) -> None:
        self.port = port
        self._target_port = target_port
        self._up, self._down = _Lane(delay, bytes_per_second), _Lane(delay, bytes_per_second)
        self._connections: set[asyncio.Task[None]] = set()
        self._is_cut = False

    @property
    def url(self) -> str:
        return f"http://{HOST}:{self.port}"

    def cut(self) -> None:
        """Drop every connection, with whatever is under way, and each new one until `mend`."""
        self._is_cut = True
        self._wait_for(self._drop_connections())

    def mend(self) -> None:
        self._is_cut = False

    def __enter__(self) -> Self:
        self._loop = asyncio.new_event_loop()
        self._thread = threading.Thread(target=self._loop.run_forever, daemon=True)
        self._thread.start()
        self._listener = self._wait_for(asyncio.start_server(self._accept, HOST, self.port))
        self.port = self._listener.sockets[0].getsockname()[1]
        return self

    def __exit__(self, *exception: object) -> None:
        self._loop.call_soon_threadsafe(self._listener.close)
        self.cut()
        self._loop.call_soon_threadsafe(self._loop.stop)
        self._thread.join()
        self._loop.close()

    def _wait_for(self, work: Coroutine[Any, Any, T]) -> T:
        return asyncio.run_coroutine_threadsafe(work, self._loop).result()

    def _accept(self, reader: asyncio.StreamReader, writer: asyncio.StreamWriter) -> None:
        if self._is_cut:
            writer.close()
            return
        connection = asyncio.create_task(self._join(reader, writer))
        self._connections.add(connection)
        connection.add_done_callback(self._connections.discard)
        connection.add_done_callback(lambda _: writer.close())

    async def _join(self, reader: asyncio.StreamReader, writer: asyncio.StreamWriter) -> None:
        try:
            far_reader, far_writer = await asyncio.open_connection(HOST, self._target_port)
        except OSError:  # the server is down, which the client sees as a closed connection
            return
        try:
            await asyncio.gather(
                self._up.carry(reader, far_writer), self._down.carry(far_reader, writer)
            )
        finally:
            far_writer.close()

    async def _drop_connections(self) -> None:
        for connection in self._connections:
            connection.cancel()
        await asyncio.gather(*self._connections, return_exceptions=True)


def main() -> None:
    parser = argparse.ArgumentParser(prog="python -m bench.relay", description=__doc__)
    parser.add_argument("port", type=int, help="the port on which the lab listens")
    parser.add_argument("--listen", type=int, default=0, help="the relay's port; any free one")
    parser.add_argument("--delay", type=float, default=1000 * DELAY_SECONDS, help="ms each way")
    parser.add_argument("--mbit", type=float, default=0, help="Mbit/s each way; no limit")
    given = parser.parse_args()
    relay = Relay(
        given.port,
        delay=given.delay / 1000,
        bytes_per_second=given.mbit * 1e6 / 8,
        port=given.listen,
    )
    with relay, suppress(KeyboardInterrupt):
        print(f"Open {relay.url}. Ctrl+C stops the relay.", flush=True)
        with suppress(EOFError):
            while True:
                input("Enter cuts the link. ")
                relay.cut()
                try:
                    input("Enter mends it. ")
                finally:
                    relay.mend()
        threading.Event().wait()  # started in the background, with no keyboard


if __name__ == "__main__":
    main()
