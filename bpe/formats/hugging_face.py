"""Write Hugging Face's `tokenizer.json`, version 1.0, which old and new `tokenizers` both read."""

import json
from collections.abc import Iterable
from typing import Any

from bpe.core.alphabet import UNKNOWN, Alphabet
from bpe.core.printable import to_gpt2
from bpe.core.settings import Settings
from bpe.core.tokenizer import Tokenizer
from bpe.formats import checks
from bpe.formats.renumbered import numbering

Json = dict[str, Any]

_BYTE_LEVEL = {"type": "ByteLevel", "add_prefix_space": False, "trim_offsets": False}
_FLAGS = dict.fromkeys(["single_word", "lstrip", "rstrip", "normalized"], False)


def write(tokenizer: Tokenizer) -> str:
    inner, ids = numbering(tokenizer)
    checks.require_no_marker(inner)
    tokens = base_tokens(inner.alphabet)
    for left, right in inner.pairs:
        tokens.append(tokens[left] + tokens[right])
    checks.require_distinct(token.encode() for token in [*tokens, *inner.special_ids])
    # The library renumbers a special token that is not listed in the vocabulary too.
    vocab = dict(zip([*tokens, *inner.special_ids], ids, strict=True))
    merges = [(tokens[left], tokens[right]) for left, right in inner.pairs]
    written = document(inner.settings, vocab, merges, inner.special_ids)
    return json.dumps(written, ensure_ascii=False, indent=1) + "\n"


def document(
    settings: Settings,
    vocab: dict[str, int],
    merges: list[tuple[str, str]],
    special_tokens: Iterable[str],
) -> Json:
    by_character = settings.unit == "char"
    has_unknown = by_character and settings.unseen == "unknown"
    pattern = {"Regex": settings.pattern.replace(r"\Z", r"\z")}
    steps: list[Json] = []
    if settings.split != "none":
        steps.append({"type": "Split", "pattern": pattern, "behavior": "Removed", "invert": True})
    decoder: Json = {"type": "Sequence", "decoders": [{"type": "ByteFallback"}, {"type": "Fuse"}]}
    if not by_character:
        steps.append(decoder := _BYTE_LEVEL | {"use_regex": False})
    return {
        "version": "1.0",
        **dict.fromkeys(["truncation", "padding", "normalizer", "post_processor"]),
        "added_tokens": [
            {"id": vocab[token], "content": token, "special": True, **_FLAGS}
            for token in special_tokens
        ],
        "pre_tokenizer": {"type": "Sequence", "pretokenizers": steps} if steps else None,
        "decoder": decoder,
        "model": {
            "type": "BPE",
            "unk_token": UNKNOWN.decode() if has_unknown else None,
            "fuse_unk": False,
            "byte_fallback": by_character and not has_unknown,
            "vocab": vocab,
            "merges": merges,
        },
    }


def base_tokens(alphabet: Alphabet) -> list[str]:
    if not alphabet.by_character:
        return [to_gpt2(token) for token in alphabet.tokens]
    as_bytes = [f"<0x{value:02X}>" for value in range(256)]
    return alphabet.characters + ([UNKNOWN.decode()] if alphabet.has_unknown else as_bytes)
