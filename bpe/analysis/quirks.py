"""Small experiments on failures that start in the tokenizer."""

import csv
import io
import json
import unicodedata
from bisect import bisect_right
from itertools import accumulate
from typing import Any

import regex
import yaml

from bpe.core.split import well_formed
from bpe.errors import BPEError
from bpe.formats.checks import parse_json
from bpe.tokenizers.protocol import AnyTokenizer, Tokenized

_CYRILLIC_TWINS = str.maketrans("aceopxyACEHOPTX", "асеорхуАСЕНОРТХ")
_DEEPEST = 30


def spellings(word: str) -> dict[str, str]:
    letters = regex.findall(r"\X", word)
    return {
        "Bare": word,
        "After a space": f" {word}",
        "Reversed": "".join(reversed(letters)),
        "Spelled out": " ".join(letters),
    }


def all_numbers(separator: str) -> str:
    return "".join(f"{separator}{number}" for number in range(10_000))


def number_cuts(tokenizer: AnyTokenizer, numbers: str) -> list[str]:
    """How each number in `all_numbers` is cut, such as `20|21`."""
    tokenized = tokenizer.tokenize(numbers)
    if tokenized.spelling is not None:
        raise BPEError("This tokenizer's pieces cannot be aligned with the digits.")
    words = regex.findall(r"\s\d+", numbers)
    starts = [0, *accumulate(map(len, words))]
    cuts: list[list[str]] = [[] for _ in words]
    for token in tokenized.tokens:
        # With no split rule, a token may run on into the next number.
        for index in range(
            bisect_right(starts, token.start) - 1, bisect_right(starts, token.end - 1)
        ):
            piece = numbers[max(token.start, starts[index]) : min(token.end, starts[index + 1])]
            cuts[index] += [piece.strip()] if piece.strip() else []
    return ["|".join(pieces) for pieces in cuts]


def blank_share(tokenized: Tokenized) -> float | None:
    """The share of tokens that are nothing but white space."""
    data, tokens = tokenized.shown.encode(), tokenized.tokens
    return sum(data[t.start : t.end].isspace() for t in tokens) / len(tokens) if tokens else None


def ruled_out(tokenizer: AnyTokenizer, prompt: str) -> list[tuple[bytes, int]]:
    """Tokens that start with the prompt's last one. Training text would have used these instead."""
    ids, vocab = tokenizer.encode(prompt), tokenizer.vocab
    if not ids or not (last := vocab[ids[-1]]):
        return []
    return [(piece, n) for n, piece in enumerate(vocab) if piece.startswith(last) and piece != last]


def look_alikes(text: str) -> dict[str, str]:
    """Texts that a reader would call the same. Those that really are the same are left out."""
    versions = {
        "Lower case": text.lower(),
        "Upper case": text.upper(),
        "Other apostrophe": text.translate(str.maketrans("'’", "’'")),
        "Composed (NFC)": unicodedata.normalize("NFC", text),
        "Decomposed (NFD)": unicodedata.normalize("NFD", text),
        "No-break spaces": text.replace(" ", "\xa0"),
        "A zero-width space": regex.sub(r"(?<=\w\w)(?=\w)", "\u200b", text, count=1),
        "Cyrillic twins": text.translate(_CYRILLIC_TWINS),
    }
    return {"As typed": text} | {name: other for name, other in versions.items() if other != text}


def data_formats(typed: str) -> dict[str, str]:
    data = parse_json(typed)
    if _depth(data) > _DEEPEST:
        raise BPEError(f"This is nested more than {_DEEPEST} deep. Use flatter data.")
    written = {
        "Indented JSON": json.dumps(data, ensure_ascii=False, indent=2),
        "Minified JSON": json.dumps(data, ensure_ascii=False, separators=(",", ":")),
        "YAML": yaml.safe_dump(data, allow_unicode=True, sort_keys=False).removesuffix("\n"),
    }
    is_records = isinstance(data, list) and all(isinstance(row, dict) and row for row in data)
    if is_records and _depth(data) == 2 and all(row.keys() == data[0].keys() for row in data):
        table = io.StringIO()
        writer = csv.DictWriter(table, list(data[0]), lineterminator="\n")
        writer.writeheader()
        writer.writerows(data)
        written["CSV"] = table.getvalue().removesuffix("\n")
    return {name: well_formed(text) for name, text in written.items()}


def _depth(data: Any) -> int:
    level, depth = [data], 0
    while nests := [each for each in level if isinstance(each, dict | list)]:
        level = [item for n in nests for item in (n.values() if isinstance(n, dict) else n)]
        depth += 1
    return depth
