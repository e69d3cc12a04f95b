"""Files that the lab does not ship: found nearby or downloaded, and always checked by hash."""

import gzip
import hashlib
import os
import tempfile
import time
import zlib
from collections.abc import Callable, Iterable, Iterator
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path
from urllib.parse import urlsplit

import platformdirs
import requests
import urllib3

from bpe.errors import BPEError

SILENCE_SECONDS = 5.0  # to connect, and between two packets
DEADLINE_SECONDS = 90.0  # for a whole file
MAX_BYTES = 40_000_000


class UnavailableError(BPEError):
    """A file is not on this machine, and could not be downloaded."""


@dataclass(frozen=True)
class Source:
    """An address, and how to turn what it serves into the file that is wanted."""

    url: str
    convert: Callable[[bytes], bytes] = bytes


@dataclass(frozen=True)
class Download:
    """One exact file."""

    name: str
    sha256: str
    sources: tuple[Source, ...]  # tried in order
    also_cached_at: tuple[Path, ...] = ()  # by other programs

    def get(self) -> bytes:
        """The file: from BPE_LAB_VOCAB_DIR, else a cache, else the network."""
        return self.find() or self._download()

    def find(self) -> bytes | None:
        """The file, if it is on this machine."""
        places = [cache_dir() / self.name, *self.also_cached_at]
        if folder := os.environ.get("BPE_LAB_VOCAB_DIR"):
            places = [Path(folder, self.name), *_files_in(Path(folder), "*"), *places]
        return next((data for data in _read_each(places) if self.matches(data)), None)

    def matches(self, data: bytes) -> bool:
        return hashlib.sha256(data).hexdigest() == self.sha256

    def keep(self, data: bytes) -> None:
        """Put the file in the lasting cache, whole or not at all."""
        cache_dir().mkdir(parents=True, exist_ok=True)
        with tempfile.TemporaryDirectory(dir=cache_dir()) as scratch:
            Path(scratch, self.name).write_bytes(data)
            Path(scratch, self.name).replace(cache_dir() / self.name)

    def _download(self) -> bytes:
        failures = []
        for source in self.sources:
            try:
                data = source.convert(fetch(source.url))
                if not self.matches(data):
                    raise ValueError("hash mismatch")
            except UnavailableError as error:
                failures.append(str(error))
            except ValueError:
                failures.append(f"{urlsplit(source.url).hostname} sent a different file")
            else:
                with suppress(OSError):  # a read-only home only means downloading again
                    self.keep(data)
                return data
        raise UnavailableError(
            f"{self.name} is not on this machine ({'; '.join(dict.fromkeys(failures))}). "
            "Run `bpe-lab fetch`, or put the file in the folder named by BPE_LAB_VOCAB_DIR."
        )


def cache_dir() -> Path:
    return Path(os.environ.get("BPE_LAB_CACHE_DIR") or platformdirs.user_cache_path("bpe-lab"))


def is_offline() -> bool:
    return os.environ.get("BPE_LAB_OFFLINE", "").lower() not in ("", "0", "false", "no")


def hub_url(repository: str, file: str, revision: str = "main") -> str:
    hub = os.environ.get("HF_ENDPOINT", "https://huggingface.co").rstrip("/")
    return f"{hub}/{repository}/resolve/{revision}/{file}"


def fetch(url: str) -> bytes:
    """What `url` serves, within limits on time and size."""
    if is_offline():
        raise UnavailableError("downloads are switched off")
    host, deadline, data = urlsplit(url).hostname, time.monotonic() + DEADLINE_SECONDS, bytearray()
    try:
        with requests.get(url, stream=True, timeout=SILENCE_SECONDS) as response:
            if not response.ok:
                raise UnavailableError(f"{host} answered {response.status_code}")
            # read1 returns whatever has come, so a trickle cannot outlast the deadline.
            while part := response.raw.read1(1 << 16, decode_content=True):
                data += part
                if len(data) > MAX_BYTES or time.monotonic() > deadline:
                    raise UnavailableError(f"{host} was too slow, or sent too much")
    except (requests.RequestException, urllib3.exceptions.HTTPError):
        raise UnavailableError(f"{host} could not be reached") from None
    return bytes(data)


def find_in(folder: Path, wanted: Iterable[Download]) -> Iterator[tuple[Download, bytes]]:
    """The `wanted` files that are anywhere below `folder`, under any name, plain or gzipped."""
    by_hash = {download.sha256: download for download in wanted}
    for data in _read_each(_files_in(folder, "**/*")):
        if download := by_hash.pop(hashlib.sha256(data).hexdigest(), None):
            yield download, data


def _files_in(folder: Path, pattern: str) -> list[Path]:
    return sorted(path for path in folder.glob(pattern) if path.is_file())


def _read_each(paths: Iterable[Path]) -> Iterator[bytes]:
    for path in paths:
        with suppress(OSError, EOFError, zlib.error), path.open("rb") as file:
            is_gzipped = file.peek(2).startswith(b"\x1f\x8b")
            yield (gzip.GzipFile(fileobj=file) if is_gzipped else file).read(MAX_BYTES)
