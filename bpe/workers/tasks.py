"""Small jobs for the pool, each with the `progress` argument that it passes.

This module imports no Streamlit, so that a worker starts quickly and stays small.
"""

import hashlib
from collections.abc import Callable
from functools import cache
from typing import Any, TypeVar

from cachetools import LRUCache

from bpe.analysis.study import Progress, no_progress
from bpe.core.tokenizer import Tokenizer
from bpe.corpora.corpus import Corpus
from bpe.errors import BPEError
from bpe.formats import files
from bpe.formats.rules import DEFAULT_SPLIT, NeedsSplitError
from bpe.hosting.config import config
from bpe.tokenizers.hugging_face import HuggingFaceTokenizer
from bpe.tokenizers.our_bpe import OurBPE
from bpe.tokenizers.protocol import AnyTokenizer
from bpe.workers.memory import megabytes

T = TypeVar("T")
_Opened = tuple[AnyTokenizer, str]


def obstacles(saved: bytes, progress: Progress) -> list[str]:
    """For each format, why it cannot hold the tokenizer `saved`; empty where it can."""
    tokenizer, found = files.from_bytes(saved), []
    for form in files.FORMATS:
        try:
            files.export(tokenizer, form)
            found.append("")
        except BPEError as error:
            found.append(str(error))
    return found


def measure(
    function: Callable[[AnyTokenizer, str], T], saved: bytes, text: Corpus, progress: Progress
) -> T:
    return function(OurBPE(files.from_bytes(saved)), text.text)


def run_file(data: bytes, split: str, method: str, *arguments: Any, progress: Progress) -> Any:
    """An uploaded tokenizer runs here, since a file can hold a pattern that runs away."""
    tokenizer, why = _uploaded(data, split)
    if method == "describe":
        return tokenizer.vocab_size, tokenizer.unknown_ids, why
    return tokenizer.vocab if method == "vocab" else getattr(tokenizer, method)(*arguments)


def _uploaded(data: bytes, split: str) -> _Opened:
    key, kept = (hashlib.sha256(data).digest(), split), _kept_files()
    if key not in kept:
        kept[key] = _open(data, split)
    return kept[key]


@cache
def _kept_files() -> LRUCache[tuple[bytes, str], _Opened]:
    """Many students' files stay loaded side by side. One that fills the room stays alone."""
    room = config().limits.loaded_tokenizer_megabytes
    return LRUCache(room, lambda opened: min(room, 1 + int(megabytes(opened[0]))))


def _open(data: bytes, split: str) -> _Opened:
    text = files.text_of(data)
    if files.format_of(text) is files.HUGGING_FACE:
        return HuggingFaceTokenizer(text), ""
    tokenizer, why = imported(data, split, no_progress)
    return OurBPE(tokenizer), why


def imported(data: bytes, split: str, progress: Progress) -> tuple[Tokenizer, str]:
    """The tokenizer in a file, and, if `split` had to stand in for its own rule, why."""
    try:
        return files.from_bytes(data), ""
    except NeedsSplitError as error:
        return files.from_bytes(data, split or DEFAULT_SPLIT), str(error)
