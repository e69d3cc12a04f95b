"""Tokens with ranks, run by tiktoken."""

from functools import cached_property

import tiktoken

from bpe.core.split import PATTERNS
from bpe.errors import BPEError
from bpe.tokenizers.aligning import align
from bpe.tokenizers.protocol import Tokenized, end_to_end


class RankedTokenizer:
    unknown_ids: frozenset[int] = frozenset()

    def __init__(
        self, ranks: dict[bytes, int], split: str, special_ids: dict[str, int] | None = None
    ) -> None:
        self.ranks, self.split = ranks, split
        self.tiktoken = tiktoken.Encoding(
            "ranks",
            pat_str=engine_pattern(split),
            mergeable_ranks=ranks,
            special_tokens=special_ids or {},
        )

    @property
    def vocab_size(self) -> int:
        """With the unused ids, since each has a row in the model's embedding table."""
        return self.tiktoken.n_vocab

    @cached_property
    def vocab(self) -> list[bytes]:
        return [self.token_bytes(token) or b"" for token in range(self.vocab_size)]

    def encode(self, text: str, special: bool = False) -> list[int]:
        allowed = self.tiktoken.special_tokens_set if special else set()
        try:
            return self.tiktoken.encode(text, allowed_special=allowed, disallowed_special=())
        except ValueError:
            raise BPEError("tiktoken cannot split so long a run of white space.") from None

    def decode(self, ids: list[int]) -> str:
        return self.tiktoken.decode(ids)

    def token_bytes(self, token_id: int) -> bytes | None:
        """None for an id that no token has."""
        try:
            return self.tiktoken.decode_single_token_bytes(token_id)
        except (KeyError, OverflowError):
            return None

    def tokenize(self, text: str, special: bool = False) -> Tokenized:
        ids = self.encode(text, special)
        pieces = self.tiktoken.decode_tokens_bytes(ids)
        if self.split == "whitespace":  # the one rule that leaves gaps between the pieces
            return align(text, ids, pieces, self.decode(ids))
        return Tokenized(text, end_to_end(ids, pieces), self.decode(ids))


def engine_pattern(split: str) -> str:
    """A split rule for Rust's and Oniguruma's regex engines, whose end of text is `\\z`."""
    return PATTERNS[split].replace(r"\Z", r"\z")
