"""One tokenizer on a page, and where its work is done."""

import threading
from collections.abc import Callable, Hashable
from dataclasses import dataclass
from typing import Any, TypeVar, cast

from cachetools import LRUCache

from bpe.corpora.corpus import Corpus
from bpe.formats import files
from bpe.tokenizers.our_bpe import OurBPE
from bpe.tokenizers.protocol import AnyTokenizer, Tokenized
from bpe.tokenizers.tally import Tally, tally
from bpe.ui import imported, jobs
from bpe.workers import tasks

T = TypeVar("T")

_INLINE_BYTES = 5000  # our BPE is Python: a longer text would hold up the class

_measured: LRUCache[Hashable, Any] = LRUCache(10_000_000, lambda found: 500 + len(repr(found)))
_measured_lock = threading.Lock()


@dataclass(frozen=True)
class Member:
    name: str
    title: str
    about: str
    tokenizer: AnyTokenizer
    identity: Hashable  # the same for any two that tokenize alike

    def tally(self, text: Corpus) -> Tally:
        return self.measure(tally, text)

    def measure(self, function: Callable[[AnyTokenizer, str], T], text: Corpus) -> T:
        """`function(tokenizer, text)`, for a text that may be long. The result is remembered."""
        key = (self.identity, function, text.digest)
        with _measured_lock:
            found: T | None = _measured.get(key)
        if found is None and isinstance(self.tokenizer, OurBPE) and text.size > _INLINE_BYTES:
            saved, lane = files.export(self.tokenizer.bpe, files.NATIVE), jobs.lane_for(text.size)
            return cast("T", jobs.compute("Counting", lane, tasks.measure, function, saved, text))
        if found is None:
            found = function(self.tokenizer, text.text)
            with _measured_lock:
                _measured[key] = found
        return found


@dataclass(frozen=True)
class Absent:
    title: str
    problem: str


class Uploaded:
    """An uploaded tokenizer, as if it ran here."""

    def __init__(self, data: bytes) -> None:
        self._data = data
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
        split = imported.FILE_SPLIT.get()
        return jobs.compute("Running your file", "long", tasks.run_file, self._data, split, *call)
