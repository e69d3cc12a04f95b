"""Hugging Face's `tokenizer.json`, version 1.0, which old and new `tokenizers` both read."""

import json
from collections.abc import Iterator
from dataclasses import replace
from typing import Any

from bpe.core.alphabet import UNKNOWN, Alphabet
from bpe.core.printable import to_gpt2
from bpe.core.settings import Settings
from bpe.core.split import PATTERNS
from bpe.core.tokenizer import Tokenizer
from bpe.errors import BPEError
from bpe.formats import checks
from bpe.formats.renumbered import numbering
from bpe.formats.rules import rule_for

Json = dict[str, Any]

_BYTE_LEVEL = {"type": "ByteLevel", "add_prefix_space": False, "trim_offsets": False}
_FLAGS = dict.fromkeys(["single_word", "lstrip", "rstrip", "normalized"], False)


def write(tokenizer: Tokenizer) -> str:
    inner, ids = numbering(tokenizer)
    checks.require_no_marker(inner)
    alphabet, tokens = inner.alphabet, _base_tokens(inner.alphabet)
    for left, right in inner.pairs:
        tokens.append(tokens[left] + tokens[right])
    checks.require_distinct(token.encode() for token in [*tokens, *inner.special_ids])
    pattern = {"Regex": inner.settings.pattern.replace(r"\Z", r"\z")}
    steps: list[Json] = []
    if inner.settings.split != "none":
        steps.append({"type": "Split", "pattern": pattern, "behavior": "Removed", "invert": True})
    decoder: Json = {"type": "Sequence", "decoders": [{"type": "ByteFallback"}, {"type": "Fuse"}]}
    if not alphabet.by_character:
        steps.append(decoder := _BYTE_LEVEL | {"use_regex": False})
    document = {
        "version": "1.0",
        **dict.fromkeys(["truncation", "padding", "normalizer", "post_processor"]),
        "added_tokens": [
            {"id": ids[index], "content": token, "special": True, **_FLAGS}
            for token, index in inner.special_ids.items()
        ],
        "pre_tokenizer": {"type": "Sequence", "pretokenizers": steps} if steps else None,
        "decoder": decoder,
        "model": {
            "type": "BPE",
            "unk_token": UNKNOWN.decode() if alphabet.has_unknown else None,
            "fuse_unk": False,
            "byte_fallback": alphabet.by_character and not alphabet.has_unknown,
            # The library renumbers a special token that is not listed here too.
            "vocab": dict(zip([*tokens, *inner.special_ids], ids, strict=True)),
            "merges": [[tokens[left], tokens[right]] for left, right in inner.pairs],
        },
    }
    return json.dumps(document, ensure_ascii=False, indent=1) + "\n"


def read(text: str, split: str | None) -> Tokenizer:
    try:
        return _read(checks.parse_json(text), split)
    except KeyError as error:
        raise BPEError(f"This tokenizer.json lacks the entry {error.args[0]!r:.60}.") from None
    except (TypeError, AttributeError, UnicodeError):
        raise BPEError("An entry of this tokenizer.json holds the wrong kind of value.") from None


def _read(document: Json, split: str | None) -> Tokenizer:
    model, added = document["model"], document.get("added_tokens") or []
    if model.get("type", "BPE") != "BPE" or "merges" not in model:
        raise _beyond_us("is not BPE")
    if document.get("normalizer"):
        raise _beyond_us("changes text before splitting it")
    extras = ("continuing_subword_prefix", "end_of_word_suffix", "dropout", "ignore_merges")
    if used := [name for name in extras if model.get(name)]:
        raise _beyond_us(f"uses {used[0]}")
    if any(token.get(flag) for token in added for flag in ("single_word", "lstrip", "rstrip")):
        raise _beyond_us("has special tokens that act on the text around them")
    pattern, by_byte = _pre_tokenizer(document.get("pre_tokenizer"))
    specials = {token["content"]: token["id"] for token in added}
    settings: Settings = replace(
        rule_for(pattern, split),
        unit="byte" if by_byte else "char",
        unseen="bytes" if by_byte or model.get("byte_fallback") else "unknown",
        special_tokens=tuple(specials),
    )
    characters = "".join(t for t in model["vocab"] if len(t) == 1 and t not in specials)
    tokens = _base_tokens(Alphabet(settings, characters))
    merges = list(checks.by_spelling(tokens, _merges(model["merges"])))
    for merge in merges:
        tokens.append(tokens[merge.pair[0]] + tokens[merge.pair[1]])
    ids = [*(model["vocab"][token] for token in tokens), *specials.values()]
    return checks.with_ids(checks.assemble(settings, merges, characters), ids)


def _base_tokens(alphabet: Alphabet) -> list[str]:
    if not alphabet.by_character:
        return [to_gpt2(token) for token in alphabet.tokens]
    as_bytes = [f"<0x{value:02X}>" for value in range(256)]
    return alphabet.characters + ([UNKNOWN.decode()] if alphabet.has_unknown else as_bytes)


def _pre_tokenizer(given: Json | None) -> tuple[str, bool]:
    """The pattern, and whether the base symbols are bytes."""
    patterns, by_byte = [], False
    for step in given.get("pretokenizers", [given]) if given else []:
        how = (step["type"], step.get("behavior"), step.get("invert"))
        if step["type"] == "ByteLevel" and not step.get("add_prefix_space"):
            by_byte = True
            patterns += [PATTERNS["gpt2"]] if step.get("use_regex", True) else []
        elif step["type"] == "WhitespaceSplit":
            patterns.append(PATTERNS["whitespace"])
        elif how in (("Split", "Removed", True), ("Split", "Isolated", False)):
            patterns.append(step["pattern"]["Regex"])
        else:
            raise _beyond_us(f"prepares text with a {step['type']!s:.30} step that ours lacks")
    if len(patterns) > 1:
        raise _beyond_us("splits text more than once")
    return "".join(patterns), by_byte


def _merges(merges: list[Any]) -> Iterator[tuple[str, str, str]]:
    for number, merge in enumerate(merges, 1):
        parts = merge.split(" ") if isinstance(merge, str) else merge
        if len(parts) != 2:
            raise BPEError(f"Merge {number} should be two tokens.")
        yield f"Merge {number}", parts[0], parts[1]


def _beyond_us(cause: str) -> BPEError:
    return BPEError(
        f"This tokenizer {cause}, so the lab's BPE would give other ids. "
        "The Compare page can run it as it is."
    )
