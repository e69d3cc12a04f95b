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
from bpe.workers import tasks
from bpe.workers.lanes import lane_for


def name() -> str:
    """Empty if there is none."""
    files = link().get(keys.TOKENIZER_FILE)
    return visible(files[0].name[:100]) if files else ""


def as_bpe() -> tuple[Tokenizer, str]:
    """The tokenizer, and why it needed a split rule, if it did."""
    data, split = _content(), link().get(keys.FILE_SPLIT)
    return jobs.compute("Reading", lane_for(len(data)), tasks.imported, data, split)


class UploadedTokenizer:
    """It runs in a worker, since a file can hold a pattern that runs away."""

    def __init__(self) -> None:
        self._data, self._split = _content(), link().get(keys.FILE_SPLIT)
        self.identity = (hash(self._data), self._split)
        self.vocab_size, self.unknown_ids, self.why_split = self._ask("describe")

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
        doing = "Running your file"
        return jobs.compute(doing, "file", tasks.run_file, self._data, self._split, *call)


def _content() -> bytes:
    if (data := uploads.imported(link().get(keys.TOKENIZER_FILE))) is None:
        raise BPEError("A file does not travel in a link. Upload it on the Compare page.")
    return data
