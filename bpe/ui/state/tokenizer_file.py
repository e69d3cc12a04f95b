"""The tokenizer file that a student has uploaded."""

from collections.abc import Hashable
from typing import Any

from bpe.core.tokenizer import Tokenizer
from bpe.errors import BPEError
from bpe.links import keys
from bpe.tokenizers.protocol import Tokenized
from bpe.ui.state import jobs, uploads
from bpe.ui.state.visit import link
from bpe.views.labels import visible
from bpe.workers import file_tasks


def name() -> str:
    """Empty if there is none."""
    return " + ".join(visible(file.name[:100]) for file in link().get(keys.TOKENIZER_FILE))


def imported() -> file_tasks.Imported:
    return jobs.compute("Reading", "file", file_tasks.imported, *_given())


def as_bpe() -> tuple[Tokenizer, str]:
    """The tokenizer, and why it needed a split rule, if it did."""
    if (found := imported()).bpe is None:
        raise BPEError(f"{found.why_library} Its steps cannot be traced, but Compare has its ids.")
    return found.bpe, found.why_split


class UploadedTokenizer:
    """It runs in a worker, since a file can hold a pattern that runs away."""

    def __init__(self) -> None:
        self._given = _given()
        self.identity = tuple(map(hash, self._given))
        self.vocab_size, self.unknown_ids, self.why_split, self.notes = self._ask("describe")

    @property
    def vocab(self) -> list[bytes]:
        return list(self._ask("vocab"))

    def encode(self, text: str, special: bool = False) -> list[int]:
        return list(self._ask("encode", text, special))

    def decode(self, ids: list[int]) -> str:
        return str(self._ask("decode", tuple(ids)))

    def tokenize(self, text: str, special: bool = False) -> Tokenized:
        found: Tokenized = self._ask("tokenize", text, special)
        return found

    def _ask(self, *call: Hashable) -> Any:
        return jobs.compute("Running your file", "file", file_tasks.run, *self._given, *call)


def _given() -> tuple[bytes, bytes | None, str]:
    """The file, the one that goes with it, and the split rule for one that has none."""
    files = link().get(keys.TOKENIZER_FILE)
    if len(files) > 2:
        raise BPEError("Give one file, or a vocab.json and its merges.txt. Remove the others.")
    if (data := uploads.imported(files)) is None:
        raise BPEError("A file does not travel in a link. Upload it on the Compare page.")
    return data, uploads.imported(files[1:]), link().get(keys.FILE_SPLIT)
