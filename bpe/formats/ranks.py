"""tiktoken's `.tiktoken`: a token in base64 and its rank on each line, and no merges."""

import base64
from collections.abc import Iterator

from bpe.core.alphabet import ALL_BYTES
from bpe.core.printable import quoted
from bpe.core.tokenizer import Tokenizer, replay
from bpe.errors import BPEError
from bpe.formats import checks
from bpe.formats.renumbered import numbering
from bpe.formats.rules import rule_for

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


def read(text: str, split: str | None) -> Tokenizer:
    ranks: dict[bytes, tuple[int, int]] = {}  # rank and line
    for line, content in checks.numbered_lines(text):
        try:
            spelled, rank = content.split()
            token, entry = base64.b64decode(spelled, validate=True), (int(rank), line)
        except ValueError:
            raise BPEError(f"Line {line} should be a token in base64, and its rank.") from None
        if token in ranks or not 0 < len(token) <= LONGEST_TOKEN:
            raise BPEError(f"Line {line} repeats a token, or holds an empty or endless one.")
        ranks[token] = entry
    if missing := [byte for byte in ALL_BYTES if byte not in ranks]:
        raise BPEError(f"The file has no token for the byte 0x{missing[0].hex()}. Is it whole?")
    settings = rule_for(None, split)
    tokens = ALL_BYTES + sorted((token for token in ranks if len(token) > 1), key=ranks.__getitem__)
    tokenizer = checks.assemble(settings, _merges(tokens, ranks))
    return checks.with_ids(tokenizer, [ranks[token][0] for token in tokens])


def _merges(tokens: list[bytes], ranks: dict[bytes, tuple[int, int]]) -> Iterator[checks.Merge]:
    """A token's parts are what the earlier merges make of its bytes."""
    merged_ids: dict[tuple[int, int], int] = {}
    for new, token in enumerate(tokens[256:], 256):
        parts = dict(enumerate(token))
        for joined, left, right in replay(token, merged_ids.get):
            parts[left] = joined
            del parts[right]
        place = f"Line {ranks[token][1]}"
        if len(parts) != 2:
            raise BPEError(f"{place} holds {quoted(token[:40])}, which no two earlier tokens make.")
        left, right = parts.values()
        merged_ids[left, right] = new
        yield checks.Merge(place, (left, right))
