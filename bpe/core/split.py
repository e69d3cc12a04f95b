"""Step 1: cut text into chunks. No merge ever crosses from one chunk into the next.

>>> split("Let's count 12345", PATTERNS["gpt4"])
['Let', "'s", ' count', ' ', '123', '45']
"""

from collections.abc import Callable, Sequence
from functools import partial

import regex

from bpe.errors import BPEError

Chunk = str

# \p{L} is any letter, \p{N} any digit and \p{M} any combining mark, in every script.
_LEAD = r"[^\r\n\p{L}\p{N}]?"  # one space or punctuation mark may start a word
_UPPER = r"[\p{Lu}\p{Lt}\p{Lm}\p{Lo}\p{M}]"
_LOWER = r"[\p{Ll}\p{Lm}\p{Lo}\p{M}]"
_SUFFIX = r"(?i:'s|'t|'re|'ve|'m|'ll|'d)"
_SPACES = r"\s+(?!\S)|\s+"  # a run of spaces leaves its last one to the next word

# The three GPT rules are OpenAI's; the tests hold them to tiktoken's results.
PATTERNS = {
    "gpt2": r"'(?:[sdmt]|ll|ve|re)| ?\p{L}+| ?\p{N}+| ?[^\s\p{L}\p{N}]+|\s++\Z|" + _SPACES,
    "gpt4": "|".join(
        [
            _SUFFIX,
            _LEAD + r"\p{L}+",
            r"\p{N}{1,3}",
            r" ?[^\s\p{L}\p{N}]+[\r\n]*",
            r"\s++\Z",
            r"\s*[\r\n]",
            _SPACES,
        ]
    ),
    "gpt4o": "|".join(
        [
            f"{_LEAD}{_UPPER}*{_LOWER}+{_SUFFIX}?",
            f"{_LEAD}{_UPPER}+{_LOWER}*{_SUFFIX}?",
            r"\p{N}{1,3}",
            r" ?[^\s\p{L}\p{N}]+[\r\n/]*",
            r"\s*[\r\n]+",
            _SPACES,
        ]
    ),
    "whitespace": r"\S+",  # the textbooks' word list: it drops the spaces, so it is lossy
    "none": r"(?s:.+)",
}


def split(text: str, pattern: str, special_tokens: Sequence[str] = ()) -> list[Chunk]:
    """The chunks of `text`, in order. Each special token is a chunk of its own."""
    find_chunks = _finder(pattern)
    if not special_tokens:
        return find_chunks(text)
    longest_first = sorted(special_tokens, key=len, reverse=True)
    any_special = "|".join(map(regex.escape, longest_first))
    chunks: list[Chunk] = []
    for part in regex.split(f"({any_special})", text):
        chunks += [part] if part in special_tokens else find_chunks(part)
    return chunks


def _finder(pattern: str) -> Callable[[str], list[Chunk]]:
    compiled = regex.compile(pattern)
    if compiled.groups:  # findall would return the groups, and not the whole matches
        return lambda text: [match[0] for match in compiled.finditer(text)]
    return partial(compiled.findall, concurrent=False)  # releasing the GIL at each match is slow


def well_formed(text: str) -> str:
    """`text` with each lone surrogate, which UTF-8 cannot hold, replaced by U+FFFD."""
    if not isinstance(text, str):
        raise BPEError(
            f"Expected text (str), not {type(text).__name__}. "
            "For a file's bytes, call bpe.read_text first."
        )
    try:
        text.encode()
    except UnicodeEncodeError:
        return text.encode("utf-16", "surrogatepass").decode("utf-16", "replace")
    return text
