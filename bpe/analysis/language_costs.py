"""Count a translation's tokens, as one text or row by row."""

import json
from collections.abc import Sequence

from bpe.tokenizers.protocol import AnyTokenizer
from bpe.tokenizers.tally import Tally, what_was_lost


def tally_apart(tokenizer: AnyTokenizer, passages: Sequence[str]) -> Tally:
    """Each passage is encoded alone, so that nothing between them is counted."""
    encoded = [tokenizer.encode(passage) for passage in passages]
    unknowns = sum(token in tokenizer.unknown_ids for ids in encoded for token in ids)
    decoded = "\n".join(map(tokenizer.decode, encoded))
    lost = what_was_lost("\n".join(passages), decoded, bool(unknowns))
    return Tally(sum(map(len, encoded)), unknowns, lost)


def pack(passages: Sequence[str]) -> str:
    """Results are remembered for one text at a time."""
    return json.dumps(passages, ensure_ascii=False)


def tally_packed(tokenizer: AnyTokenizer, packed: str) -> Tally:
    return tally_apart(tokenizer, json.loads(packed))
