"""Save and load tokenizers. A name picks the format to write; the content tells what is read."""

import os
import warnings
from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path

import regex

from bpe.core.measures import Curves
from bpe.core.tokenizer import Tokenizer
from bpe.core.training import Run
from bpe.errors import BPEError
from bpe.formats import hugging_face, merges_txt, minbpe, native, ranks, spreadsheet
from bpe.formats.checks import parse_json
from bpe.formats.rules import DEFAULT_SPLIT, NeedsSplitError
from bpe.reading.text import read

FilePath = str | os.PathLike[str]


@dataclass(frozen=True)
class Format:
    title: str
    ending: str
    usual_name: str
    write: Callable[[Tokenizer], str]
    read: Callable[[str, str | None], Tokenizer]
    leaves_out: str = ""


NATIVE = Format("BPE Lab's own JSON", ".json", "bpe-lab.json", native.write, native.read)
HUGGING_FACE = Format(
    "Hugging Face", "tokenizer.json", "tokenizer.json", hugging_face.write, hugging_face.read
)
RANKS = Format(
    "tiktoken",
    ".tiktoken",
    "bpe-lab.tiktoken",
    ranks.write,
    ranks.read,
    leaves_out="the split rule and the special tokens",
)
MERGES_TXT = Format(
    "GPT-2's merge list",
    ".txt",
    "merges.txt",
    merges_txt.write,
    merges_txt.read,
    leaves_out="the split rule, the ids and the special tokens",
)
MINBPE = Format("minbpe", ".model", "bpe-lab.model", minbpe.write, minbpe.read)
FORMATS = (NATIVE, HUGGING_FACE, RANKS, MERGES_TXT, MINBPE)


def save(result: Tokenizer | Run | Curves, path: FilePath) -> None:
    """Write a tokenizer, or a run's last one, in the format that the name's ending picks.

    `.json` holds any tokenizer. `tokenizer.json`, `.tiktoken`, `.txt` (GPT-2's merge list) and
    `.model` (minbpe) refuse one that they cannot express, and then nothing is written.
    `.csv` takes a run, for its merges with their counts, or curves.
    """
    path = Path(path)
    is_csv = path.suffix.lower() == ".csv"
    if isinstance(result, Curves) and is_csv:
        data = spreadsheet.curves_csv(result)
    elif isinstance(result, Run) and is_csv:
        data = spreadsheet.merges_csv(result.tokenizer(), result.counts)
    elif isinstance(result, Tokenizer | Run) and not is_csv:
        tokenizer = result.tokenizer() if isinstance(result, Run) else result
        data = export(tokenizer, format_named(path.name))
    else:
        raise BPEError("Save a run or its curves as .csv, and a tokenizer in any other format.")
    write_whole(path, data)


def load(path: FilePath, split: str | None = None) -> Tokenizer:
    """Read any file that `save` writes.

    `split` is for a file that carries no split rule; without it, `gpt2` is used with a warning.
    """
    data = Path(path).read_bytes()
    try:
        return from_bytes(data, split)
    except NeedsSplitError as error:
        warnings.warn(f"{error} Using {DEFAULT_SPLIT}; pass split= to choose.", stacklevel=2)
        return from_bytes(data, DEFAULT_SPLIT)


def format_named(name: str) -> Format:
    if fitting := [form for form in FORMATS if name.lower().endswith(form.ending)]:
        return max(fitting, key=lambda form: len(form.ending))
    endings = ", ".join(form.ending for form in FORMATS)
    raise BPEError(f"The name {name!r} picks no format. End it in one of: {endings}.")


def export(tokenizer: Tokenizer, form: Format) -> bytes:
    try:
        return form.write(tokenizer).encode()
    except BPEError as error:
        raise BPEError(f"A {form.ending} file cannot hold this tokenizer: {error}.") from None


def from_bytes(data: bytes, split: str | None = None) -> Tokenizer:
    text = text_of(data)
    return format_of(text).read(text, split)


def text_of(data: bytes) -> str:
    if regex.match(rb"\x80[\x02-\x05]", data):
        raise BPEError("This is a pickle. Loading one can run code, so save it as text instead.")
    if regex.match(rb"(?s)\n.\n.<\w+>\x15", data):
        raise BPEError("This is a SentencePiece model. Use the tokenizer.json that goes with it.")
    if not (text := read(data).text).strip():
        raise BPEError("The file is empty.")
    return text


def format_of(text: str) -> Format:
    text = text.lstrip()
    if regex.match(r'\{\s*"\w', text) or regex.match(r"\{\s*(\}\s*)?\Z", text):
        document = parse_json(text)
        if document.get("format") == native.FORMAT:
            return NATIVE
        if isinstance(document.get("model"), dict):
            return HUGGING_FACE
        raise BPEError("This JSON is neither a tokenizer.json nor a file that BPE Lab saved.")
    if text.startswith("minbpe"):
        return MINBPE
    return RANKS if regex.match(r"[A-Za-z0-9+/]{2}==\s", text) else MERGES_TXT


def write_whole(path: Path, data: bytes) -> None:
    """A write that fails leaves any earlier file as it was."""
    draft = path.with_name(f".{path.name}.{os.getpid()}.part")
    try:
        draft.write_bytes(data)
        draft.replace(path)
    except OSError as error:
        raise BPEError(f"Could not write {path}: {error.strerror}.") from None
    finally:
        with suppress(OSError):
            draft.unlink()
