"""Start the lab on loopback, and find a browser. The browser tests use this too."""

import os
import shutil
import socket
import subprocess
import sys
import time
from collections.abc import Callable, Iterator, Mapping, Sequence
from contextlib import contextmanager, suppress
from dataclasses import dataclass, field
from pathlib import Path

import requests

ROOT = Path(__file__).resolve().parents[1]
STREAMLIT_RUN = (sys.executable, "-m", "streamlit", "run")
BROWSER_FLAGS = ["--disable-background-networking", "--disable-component-update", "--disable-quic"]


@dataclass
class Server:
    url: str
    port: int
    spawn: Callable[[], subprocess.Popen[bytes]]
    process: subprocess.Popen[bytes] = field(init=False)

    def start(self) -> None:
        self.process = self.spawn()
        try:
            wait_until_up(f"{self.url}/_stcore/health", self.process)
        except BaseException:
            self.stop()
            raise

    def stop(self) -> None:
        self.process.terminate()
        try:
            self.process.wait(20)
        finally:
            self.process.kill()

    def restart(self) -> None:
        """A new process on the same port, which knows none of the old one's sessions."""
        self.stop()
        self.start()


def browser_path() -> str | None:
    # The headless shell is the same engine, and spends no time on a window's own parts.
    names = ["chromium-headless-shell", "chromium", "chromium-browser"]
    names += ["google-chrome", "google-chrome-stable", "chrome"]
    return next(filter(None, map(shutil.which, names)), None)


def free_port() -> int:
    with socket.socket() as probe:
        probe.bind(("127.0.0.1", 0))
        return int(probe.getsockname()[1])


@contextmanager
def serve(
    *flags: str,
    command: Sequence[str] = (*STREAMLIT_RUN, "app.py"),
    env: Mapping[str, str] | None = None,
    folder: Path = ROOT,
    base_path: str = "",
) -> Iterator[Server]:
    port = free_port()
    own = f"--server.address 127.0.0.1 --server.port {port} --server.headless true"
    own += f" --browser.gatherUsageStats false --server.baseUrlPath={base_path}"
    arguments, variables = [*command, *own.split(), *flags], {**os.environ, **(env or {})}
    server = Server(
        f"http://127.0.0.1:{port}/{base_path}".rstrip("/"),
        port,
        lambda: subprocess.Popen(arguments, cwd=folder, env=variables, stdout=subprocess.DEVNULL),
    )
    server.start()
    try:
        yield server
    finally:
        server.stop()


def wait_until_up(url: str, process: subprocess.Popen[bytes]) -> None:
    deadline = time.monotonic() + 90
    while time.monotonic() < deadline and process.poll() is None:
        with suppress(requests.RequestException):
            if requests.get(url, timeout=2).ok:
                return
        time.sleep(0.1)
    raise RuntimeError(f"Nothing answered at {url}")
