"""Open any tokenizer file, for Python, the command line and the pages alike.

To read another format, write a module whose `read` gives None for any other file, and list it
in `_READERS`. One for a binary format goes first, since the others refuse what is not text.
"""

import warnings
from dataclasses import replace
from pathlib import Path

from bpe.core.tokenizer import Tokenizer
from bpe.errors import BPEError
from bpe.formats.by_library import LibraryTokenizer
from bpe.formats.files import FilePath
from bpe.formats.others import is_vocabulary
from bpe.formats.rules import DEFAULT_SPLIT, NeedsSplitError, rule_for
from bpe.tokenizers.opening import merge_lists, rank_file, tokenizer_json, vocab_and_merges
from bpe.tokenizers.opening.given import File, Given, Opened

_READERS = (
    vocab_and_merges.read,
    tokenizer_json.read,
    rank_file.read,
)


def load(path: FilePath, split: str | None = None) -> Tokenizer | LibraryTokenizer:
    """Read a file that `save`, tiktoken or Hugging Face's `tokenizers` wrote.

    `split` is for a file that carries no split rule; without it, `gpt2` is used. A warning says
    so, and whatever else may make the ids differ from those at the file's home.
    """
    opened = open_path(Path(path), Path(path).read_bytes(), split)
    for note in remarks(opened, split, "split="):
        warnings.warn(note, stacklevel=2)
    return opened.tokenizer


def open_path(path: Path, data: bytes, split: str | None) -> Opened:
    """The file at `path`, which holds `data`, with any other beside it that belongs to it."""
    alone = Given(File(data), split=split)
    if not (other := vocab_and_merges.beside(path)):
        return open_given(alone)
    try:
        opened = open_given(replace(alone, companion=File(other.read_bytes())))
        note = f"Read together with {other.name}, which is beside it."
    except BPEError as error:
        if is_vocabulary(alone.file.document):  # which is of no use alone
            raise
        opened, note = open_given(alone), f"Did not use {other.name}, which is beside it. {error}"
    return replace(opened, notes=(note, *opened.notes))


def open_given(given: Given) -> Opened:
    """The chosen split rule, or else the default, is used only if the file has none."""
    rule_for(None, given.split or DEFAULT_SPLIT)  # refuses a name that is no rule
    try:
        return _read(replace(given, split=None))
    except NeedsSplitError as error:
        opened = _read(replace(given, split=given.split or DEFAULT_SPLIT))
        return replace(opened, why_split=str(error))


def remarks(opened: Opened, split: str | None, flag: str) -> list[str]:
    """All that is to be said to someone who passed `split`, or none, as `flag`."""
    own = opened.tokenizer.settings.split if isinstance(opened.tokenizer, Tokenizer) else None
    if opened.why_split and not split:
        return [f"{opened.why_split} Using {DEFAULT_SPLIT}; pass {flag} to choose.", *opened.notes]
    if split and not opened.why_split and split != own:
        return [f"This file has its own split rule, so {split} is not used.", *opened.notes]
    return list(opened.notes)


def _read(given: Given) -> Opened:
    return next(filter(None, (read(given) for read in _READERS)), None) or merge_lists.read(given)
