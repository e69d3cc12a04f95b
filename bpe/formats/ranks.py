"""tiktoken's `.tiktoken`: a token in base64 and its rank on each line, and no merges."""

import base64
from collections.abc import Iterator

import regex

from bpe.core.alphabet import ALL_BYTES
from bpe.core.printable import quoted
from bpe.core.tokenizer import Tokenizer, replay
from bpe.errors import BPEError
from bpe.formats import checks
from bpe.formats.by_library import BeyondUsError
from bpe.formats.renumbered import numbering
from bpe.formats.rules import NeedsSplitError, rule_for

LONGEST_TOKEN = 100_000  # bytes; each token has to be encoded to find or to check its parts


def write(tokenizer: Tokenizer) -> str:
    inner, ids = numbering(tokenizer)
    checks.require_plain_bytes(inner)
    tokens = inner.vocab[: 256 + len(inner.pairs)]
    checks.require_distinct(tokens)
    if sum(map(len, tokens)) > 40 * len(tokens) + 20 * LONGEST_TOKEN:
        raise BPEError("the tokens are too long to check; train with a split rule")
    if list(ids[256 : len(tokens)]) != sorted(ids[256 : len(tokens)]):
        raise BPEError("it merges in the order of the ids, and these ids are in another order")
    for token in tokens[256:]:
        if sum(1 for _ in replay(token, inner.merged_ids.get)) < len(token) - 1:
            raise BPEError(
                f"tiktoken would make the token {quoted(token[:40])} where these merges do not"
            )
    ranked = sorted(zip(ids, tokens, strict=False))
    return "".join(f"{base64.b64encode(token).decode()} {rank}\n" for rank, token in ranked)


def recognises(text: str) -> bool:
    return bool(regex.match(r"\s*([\w+/]{2}==\s|(=|([\w+/=]{4})+)[ \t]+\d+\s)", text[:1000]))


def parse(text: str) -> dict[bytes, int]:
    """Each token's rank. Whisper's file has an empty token, which it spells `=`."""
    ranks: dict[bytes, int] = {}
    for line, content in checks.numbered_lines(text):
        try:
            spelled, number = content.split()
            token = b"" if spelled == "=" else base64.b64decode(spelled, validate=True)
            rank = int(number)
        except ValueError:
            raise BPEError(f"Line {line} should be a token in base64, and its rank.") from None
        if token in ranks or len(token) > LONGEST_TOKEN:
            raise BPEError(f"Line {line} repeats a token, or holds an endless one.")
        ranks[token] = rank
    if missing := [byte for byte in ALL_BYTES if byte not in ranks]:
        raise BPEError(f"The file has no token for the byte 0x{missing[0].hex()}. Is it whole?")
    checks.require_sound_ids(list(ranks.values()))
    return ranks


def read(text: str, split: str | None) -> Tokenizer:
    ranks = parse(text)
    if not split:
        raise NeedsSplitError(
            "This file does not say which split rule or special tokens it was trained with."
        )
    if b"" in ranks:
        raise BeyondUsError("has an empty token")
    tokens = ALL_BYTES + sorted((token for token in ranks if len(token) > 1), key=ranks.__getitem__)
    tokenizer = checks.assemble(rule_for(None, split), _merges(tokens, ranks))
    return checks.with_ids(tokenizer, [ranks[token] for token in tokens])


def _merges(tokens: list[bytes], ranks: dict[bytes, int]) -> Iterator[checks.Merge]:
    """A token's parts are what the earlier merges make of its bytes."""
    merged_ids: dict[tuple[int, int], int] = {}
    for new, token in enumerate(tokens[256:], 256):
        parts = dict(enumerate(token))
        for joined, left, right in replay(token, merged_ids.get):
            parts[left] = joined
            del parts[right]
        if len(parts) != 2:
            raise BeyondUsError(
                f"has tokens that merging in rank order never reaches, such as {quoted(token[:40])}"
            )
        left, right = parts.values()
        merged_ids[left, right] = new
        yield checks.Merge(f"Rank {ranks[token]}", (left, right))
