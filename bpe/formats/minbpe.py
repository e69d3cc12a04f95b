"""minbpe's `.model`: a header, the pattern, the special tokens, then two ids on each line."""

from dataclasses import replace

import regex

from bpe.core.tokenizer import Tokenizer
from bpe.errors import BPEError
from bpe.formats import checks
from bpe.formats.renumbered import numbering
from bpe.formats.rules import rule_for

HEADER = "minbpe v1"


def write(tokenizer: Tokenizer) -> str:
    inner, ids = numbering(tokenizer)
    checks.require_plain_bytes(inner)
    ordinary = 256 + len(inner.pairs)
    if list(ids[:ordinary]) != list(range(ordinary)):
        raise BPEError("it numbers bytes and merges in order, and this tokenizer does not")
    if any(token.split() != [token] for token in inner.special_ids):
        raise BPEError("it cannot hold a special token with white space in it")
    lines = [
        HEADER,
        "" if inner.settings.split == "none" else inner.settings.pattern,
        str(len(inner.special_ids)),
        *(f"{token} {ids[index]}" for token, index in inner.special_ids.items()),
        *(f"{left} {right}" for left, right in inner.pairs),
    ]
    return "\n".join(lines) + "\n"


def how_to_load(tokenizer: Tokenizer) -> str:
    """minbpe's `load` reads the pattern, and then goes on splitting with the one it had."""
    if tokenizer.settings.split == "none" and not tokenizer.special_ids:
        return "In minbpe, load it into BasicTokenizer(). RegexTokenizer() would give other ids."
    which = "line 2 of the file" if tokenizer.settings.split != "none" else '"(?s).+"'
    return (
        f"In minbpe, load it into RegexTokenizer(pattern), where pattern is {which}. "
        "Without that, minbpe splits by its own rule and can give other ids."
    )


def read(text: str, split: str | None) -> Tokenizer:
    lines = list(checks.numbered_lines(text))
    if lines[0][1] != HEADER:
        raise BPEError(f"Line {lines[0][0]} should read {HEADER!r}.")
    has_pattern = len(lines) > 1 and not lines[1][1].isdecimal()
    pattern, rest = (lines[1][1], lines[2:]) if has_pattern else ("", lines[1:])
    if not rest:
        raise BPEError(f"The file ends after line {lines[-1][0]}. Is it whole?")
    count = int(_fields(rest[0], r"(\d{1,9})", "the number of special tokens")[0])
    if len(rest) <= count:
        raise BPEError(f"Line {rest[0][0]} promises more special tokens than follow.")
    specials = [
        _fields(line, r"(\S+)\s+(\d{1,9})", "a special token and its id")
        for line in rest[1 : 1 + count]
    ]
    merges = []
    for line in rest[1 + count :]:
        left, right = _fields(line, r"(\d{1,9})\s+(\d{1,9})", "two ids, such as 116 104")
        merges.append(checks.Merge(f"Line {line[0]}", (int(left), int(right))))
    settings = replace(rule_for(pattern, split), special_tokens=tuple(s[0] for s in specials))
    ids = [*range(256 + len(merges)), *(int(special[1]) for special in specials)]
    return checks.with_ids(checks.assemble(settings, merges), ids)


def _fields(line: tuple[int, str], pattern: str, wanted: str) -> tuple[str, ...]:
    if not (found := regex.fullmatch(pattern, line[1])):
        raise BPEError(f"Line {line[0]} should be {wanted}.")
    return found.groups()
