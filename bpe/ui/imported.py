"""The tokenizer file that a student has uploaded."""

from bpe.core.split import PATTERNS
from bpe.core.tokenizer import Tokenizer
from bpe.errors import BPEError
from bpe.formats.rules import DEFAULT_SPLIT
from bpe.ui import jobs, keys, link, parts, uploads, widgets
from bpe.ui.toolbar import SPLIT_TITLES
from bpe.workers import tasks

FILE_SPLIT = keys.choice("file_split", PATTERNS, DEFAULT_SPLIT)

_UPLOAD = "tokenizer"


def file() -> tuple[str, bytes] | None:
    return uploads.kept(_UPLOAD)


def upload_box() -> tuple[str, bytes] | None:
    return uploads.one("A .json, tokenizer.json, .tiktoken, merges.txt or .model file", _UPLOAD)


def ask() -> bool:
    """Draw the upload box, and ask for a split rule if the file has none."""
    if not upload_box():
        return False
    ask_for_rule(as_bpe()[1])
    return True


def ask_for_rule(why: str) -> None:
    if why:
        parts.notice("needs-split", f"{why} Choose one; the default is GPT-2's.")
        widgets.select("Split rule of the file", FILE_SPLIT, SPLIT_TITLES)


def as_bpe() -> tuple[Tokenizer, str]:
    """The tokenizer, and why it needed a split rule, if it did."""
    if not (upload := file()):
        raise BPEError("No tokenizer file has been uploaded. A file does not travel in a link.")
    data, link.state().reads_upload = upload[1], True
    return jobs.compute("Reading", jobs.lane_for(len(data)), tasks.imported, data, FILE_SPLIT.get())
