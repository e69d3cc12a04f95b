"""Every tokenizer that a page can offer, by the name that links use for it."""

import threading
from collections.abc import Callable, Hashable, Iterable
from dataclasses import dataclass
from typing import Any, TypeVar, cast

from cachetools import LRUCache

from bpe.corpora.corpus import Corpus
from bpe.errors import BPEError, PassingError, plural
from bpe.formats import files
from bpe.hosting.config import config
from bpe.tokenizers.hub import model_name
from bpe.tokenizers.openai import SPECS, encoding_for
from bpe.tokenizers.our_bpe import OurBPE
from bpe.tokenizers.protocol import AnyTokenizer
from bpe.tokenizers.tally import Tally, tally
from bpe.ui.state import host, jobs, tokenizer_file
from bpe.ui.state.run import current_run
from bpe.views.labels import visible
from bpe.workers import loaded, tasks
from bpe.workers.lanes import lane_for
from bpe.workers.loader import Loader

T = TypeVar("T")

OURS, FILE = "bpe", "file"

_TITLES = {
    OURS: "Your BPE",
    FILE: "Your file",
    **{name: f"{spec.model} ({name})" for name, spec in SPECS.items()},
    "o200k_harmony": "gpt-oss (o200k_harmony)",
    "google-bert/bert-base-uncased": "BERT",
    "google-t5/t5-small": "T5",
    "FacebookAI/xlm-roberta-base": "XLM-R",
    "HuggingFaceTB/SmolLM2-135M-Instruct": "SmolLM2",
}
_INLINE_BYTES = 5000  # our BPE is Python: a longer text would hold up the class

_measured: LRUCache[Hashable, Any] = LRUCache(10_000_000, lambda found: 500 + len(repr(found)))
_measured_lock = threading.Lock()


@dataclass(frozen=True)
class NamedTokenizer:
    name: str
    about: str
    tokenizer: AnyTokenizer
    identity: Hashable  # the same for any two that tokenize alike
    notes: tuple[str, ...] = ()  # how its ids may differ from those at its home

    @property
    def title(self) -> str:
        return title(self.name)

    def tally(self, text: Corpus) -> Tally:
        return self.measure(tally, text)

    def measure(self, function: Callable[[AnyTokenizer, str], T], text: Corpus) -> T:
        """`function(tokenizer, text)`, for a text that may be long. The result is remembered."""
        key = (self.identity, function, text.digest)
        with _measured_lock:
            found: T | None = _measured.get(key)
        if found is None and isinstance(self.tokenizer, OurBPE) and text.size > _INLINE_BYTES:
            saved, lane = files.export(self.tokenizer.bpe, files.NATIVE), lane_for(text.size)
            return cast("T", jobs.compute("Counting", lane, tasks.measure, function, saved, text))
        if found is None:
            found = function(self.tokenizer, text.text)
            with _measured_lock:
                _measured[key] = found
        return found


@dataclass(frozen=True)
class Unavailable:
    title: str
    error: BPEError

    @property
    def can_retry(self) -> bool:
        return isinstance(self.error, PassingError)


def title(name: str) -> str:
    """The model comes first: a newcomer knows GPT-4o, and not `o200k_base`."""
    name = model_name(name)
    return _TITLES.get(name) or visible(name[:100])


def titles(typed: Iterable[str] = ()) -> dict[str, str]:
    """For a menu."""
    offered = {name: title(name) for name in [OURS, *SPECS, *config().hub_tokenizers, *typed]}
    return offered | ({FILE: f"Your file: {name}"} if (name := tokenizer_file.name()) else {})


def find(name: str, wait: bool = False) -> NamedTokenizer | Unavailable:
    """Unless told to wait, a tokenizer that is still loading arrives with a later run."""

    def load(loader: Loader[T], item: str) -> T:
        if wait:
            return jobs.load("Loading the tokenizer", loader, item)
        return jobs.load_or_go_on(loader, item)

    if (name := model_name(name)) == OURS:
        return ours()
    try:
        if name == FILE:
            uploaded = tokenizer_file.UploadedTokenizer()
            about = tokenizer_file.name()
            return NamedTokenizer(name, about, uploaded, uploaded.identity, uploaded.notes)
        if encoding := encoding_for(name):
            found = load(loaded.encodings(), encoding)
            about = f"vocabulary of {found.vocab_size:,}" if name in _TITLES else title(encoding)
            return NamedTokenizer(name, about, found, encoding)
        if name not in config().hub_tokenizers and not _may_name_any():
            raise BPEError("This server offers only the tokenizers in its list.")
        published = load(loaded.hub_tokenizers(), name)
        return NamedTokenizer(name, published.kind, published, name, published.notes)
    except BPEError as error:
        return Unavailable(title(name), error.with_traceback(None))


def ours() -> NamedTokenizer:
    run = current_run()
    about = f"after {plural(run.merges, 'merge')}"
    return NamedTokenizer(OURS, about, OurBPE(run.tokenizer), repr(run.recipe_so_far))


def _may_name_any() -> bool:
    allowed = config().allow.any_hub_tokenizer
    return host.is_at_the_host() if allowed is None else allowed
