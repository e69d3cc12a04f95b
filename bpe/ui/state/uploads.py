"""The files that a browser holds. It sends each once, in pieces, and again if they are lost here.

They stay in the memory of its session, and are never written to disk.
"""

import base64
import time
from collections.abc import Mapping
from typing import Any

import streamlit as st

from bpe.corpora.own_text import require_within
from bpe.errors import BPEError, PassingError
from bpe.hosting.config import config
from bpe.links.kinds import FileRef
from bpe.ui.state import progress
from bpe.ui.state.visit import visit
from bpe.views.labels import visible

_PATIENCE_SECONDS = 120  # for the next piece


class MissingFileError(BPEError):
    """The link names a file that its tab no longer holds."""


def receive(piece: Mapping[str, Any] | None, sizes: Mapping[str, int]) -> dict[str, int]:
    """Take in a piece. Returns how many bytes of each file are here."""
    held, limits = _held(), config().limits
    # A corpus in UTF-16 takes twice its size, and a new one is previewed beside the old.
    room = 4 * limits.corpus_bytes + 2 * limits.imported_bytes
    unused = [file for file in held if file not in sizes]
    while unused and sum(len(held[file]) for file in unused) > limits.corpus_bytes:
        del held[unused.pop(0)]
    if piece and piece["id"] in sizes and sum(map(len, held.values())) < room + limits.corpus_bytes:
        before = held.get(piece["id"], b"")
        if piece["start"] == len(before):
            held[piece["id"]] = before + base64.b64decode(piece["data"])
    return {file: len(content) for file, content in held.items()}


def content(file: FileRef, most_bytes: int) -> bytes:
    """Waits until all of it is here; each new piece ends this run and starts another."""
    if (size := visit().file_sizes.get(file.id)) is None:
        raise MissingFileError(
            f"This view was made with “{visible(file.name[:100])}”, which this tab could not "
            "keep through a reload. Give it again; your settings are kept."
        )
    require_within(size, most_bytes)
    deadline = time.monotonic() + _PATIENCE_SECONDS
    while len(here := _held().get(file.id, b"")) < size:
        if time.monotonic() > deadline:
            raise PassingError(f"The upload of “{visible(file.name[:100])}” has stalled.")
        progress.show(len(here) / size, f"Uploading… {len(here) / size:.0%}")
        time.sleep(0.15)
    return here


def imported(files: tuple[FileRef, ...]) -> bytes | None:
    """A tokenizer, a merge list or a parallel table, if one is given."""
    if not files or not config().allow.uploads:
        return None
    return content(files[0], config().limits.imported_bytes)


def _held() -> dict[str, bytes]:
    held: dict[str, bytes] = st.session_state.setdefault("files", {})
    return held
