"""Split rules to try, among them one that a student types."""

from collections.abc import Iterable
from itertools import zip_longest

import regex

from bpe.analysis.study import Progress, no_progress
from bpe.core.printable import quoted
from bpe.core.split import PATTERNS, split
from bpe.errors import BPEError

_THREES = r"\p{N}{1,3}"

RULES = {
    "gpt2": ("GPT-2", PATTERNS["gpt2"]),
    "gpt4": ("GPT-4", PATTERNS["gpt4"]),
    "gpt4o": ("GPT-4o", PATTERNS["gpt4o"]),
    "whitespace": ("Words only", PATTERNS["whitespace"]),
    "none": ("No rule", PATTERNS["none"]),
    "digits-whole": ("GPT-4, digits whole", PATTERNS["gpt4"].replace(_THREES, r"\p{N}+")),
    "digits-single": ("GPT-4, single digits", PATTERNS["gpt4"].replace(_THREES, r"\p{N}")),
    "digits-right": (
        "GPT-4, threes from the right",
        PATTERNS["gpt4"].replace(_THREES, r"\p{N}{1,3}(?=(?:\p{N}{3}){0,10}(?!\p{N}))|" + _THREES),
    ),
}


def on_one_line(typed: str) -> str:
    """A typed pattern without the line breaks that Enter left, unless they end its comments."""
    is_verbose = regex.match(r"\s*\(\?[a-zA-Z]*x", typed)
    return typed if is_verbose else regex.sub(r"[\r\n]", "", typed)


def try_pattern(pattern: str, texts: Iterable[str], progress: Progress = no_progress) -> list[str]:
    """The chunks of the first text, if `pattern` cuts every text and loses nothing.

    Even compiling a pattern can take any time and memory, so run this under limits on both.
    """
    all_chunks = []
    for text in texts:
        try:
            chunks = split(text, pattern)
        except (regex.error, ValueError, KeyError, RecursionError, OverflowError) as error:
            raise BPEError(f"It is not valid: {error!s:.200}.") from None
        if (kept := "".join(chunks)) != text:
            at = next(n for n, (a, b) in enumerate(zip_longest(text, kept)) if a != b)
            raise BPEError(
                f"It drops or reorders text, first at {quoted(text[at : at + 12].encode())}. "
                r"End it with |[\s\S] to keep whatever it does not match."
            )
        all_chunks.append([chunk for chunk in chunks if chunk])
    return all_chunks[0]
