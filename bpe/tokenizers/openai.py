"""OpenAI's four encodings, run by tiktoken.

tiktoken's own loader has no timeout and forgets its files at a reboot, so the lab gets the
vocabularies itself, and checks them against the hashes in tiktoken's source.
"""

import base64
import hashlib
import json
import os
import tempfile
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path

import tiktoken

from bpe.core.printable import from_gpt2
from bpe.core.split import PATTERNS
from bpe.errors import BPEError
from bpe.hosting.downloads import Download, Source, hub_url
from bpe.tokenizers.protocol import Tokenized, end_to_end

PUBLISHED_AT = "https://openaipublic.blob.core.windows.net/encodings"
GPT2_REVISION = "607a30d783dfa663caf39e06633721c8d4cfcd7e"
END_OF_TEXT = "<|endoftext|>"


@dataclass(frozen=True)
class Spec:
    used_by: str
    split: str
    special_ids: dict[str, int]
    sha256: str


SPECS = {
    "r50k_base": Spec(
        "GPT-2, GPT-3",
        "gpt2",
        {END_OF_TEXT: 50256},
        "306cd27f03c1a714eca7108e03d66b7dc042abe8c258b44c199a7ed9838dd930",
    ),
    "p50k_base": Spec(
        "Codex",
        "gpt2",
        {END_OF_TEXT: 50256},
        "94b5ca7dff4d00767bc256fdd1b27e5b17361d7b8a5f968547f9f23eb70d2069",
    ),
    "cl100k_base": Spec(
        "GPT-3.5, GPT-4",
        "gpt4",
        {
            END_OF_TEXT: 100257,
            "<|fim_prefix|>": 100258,
            "<|fim_middle|>": 100259,
            "<|fim_suffix|>": 100260,
            "<|endofprompt|>": 100276,
        },
        "223921b76ee99bde995b7ff738513eef100fb51d18c93597a113bcffe865b2a7",
    ),
    "o200k_base": Spec(
        "GPT-4o",
        "gpt4o",
        {END_OF_TEXT: 199999, "<|endofprompt|>": 200018},
        "446a9538cb6c348e3516120d7c08b09f57c36495e2acfffe59a5bf8b0cfb1a2d",
    ),
}


class Encoding:
    """One of `SPECS`. Making one reads its vocabulary, and may download it."""

    unknown_ids: frozenset[int] = frozenset()

    def __init__(self, name: str) -> None:
        self.name, self.spec = name, SPECS[name]
        lines = map(bytes.split, vocabulary_file(name).get().splitlines())
        self.ranks = {base64.b64decode(token): int(rank) for token, rank in lines}
        self.tiktoken = tiktoken.Encoding(
            name,
            pat_str=engine_pattern(self.spec.split),
            mergeable_ranks=self.ranks,
            special_tokens=self.spec.special_ids,
        )

    @property
    def vocab_size(self) -> int:
        """With the unused ids, since each has a row in the model's embedding table."""
        return self.tiktoken.n_vocab

    @cached_property
    def vocab(self) -> list[bytes]:
        return [self.token_bytes(token) or b"" for token in range(self.vocab_size)]

    def encode(self, text: str, special: bool = False) -> list[int]:
        allowed = set(self.spec.special_ids) if special else set()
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
        tokens = end_to_end(ids, self.tiktoken.decode_tokens_bytes(ids))
        return Tokenized(text, tokens, self.decode(ids))


def encoding_for(name: str) -> str | None:
    """The encoding of this name, or the one that tiktoken gives for a model of this name."""
    try:
        found = name if name in SPECS else tiktoken.encoding_name_for_model(name.lower())
    except KeyError:
        return None
    # These differ from one of ours only in their special tokens.
    same = {"gpt2": "r50k_base", "p50k_edit": "p50k_base", "o200k_harmony": "o200k_base"}
    return same.get(found, found)


def engine_pattern(split: str) -> str:
    """A split rule for Rust's and Oniguruma's regex engines, whose end of text is `\\z`."""
    return PATTERNS[split].replace(r"\Z", r"\z")


def vocabulary_file(name: str) -> Download:
    url = f"{PUBLISHED_AT}/{name}.tiktoken"
    sources = [Source(url)]
    if rebuild := {"r50k_base": _r50k_from_gpt2, "p50k_base": _p50k_from_gpt2}.get(name):
        gpt2_vocab = hub_url("openai-community/gpt2", "vocab.json", GPT2_REVISION)
        sources.append(Source(gpt2_vocab, rebuild))
    return Download(f"{name}.tiktoken", SPECS[name].sha256, tuple(sources), (_tiktoken_copy(url),))


def _tiktoken_copy(url: str) -> Path:
    """Where tiktoken itself keeps what it has downloaded from `url`."""
    folder = os.environ.get("TIKTOKEN_CACHE_DIR") or os.environ.get("DATA_GYM_CACHE_DIR")
    default = Path(tempfile.gettempdir(), "data-gym-cache")
    return Path(folder or default, hashlib.sha1(url.encode(), usedforsecurity=False).hexdigest())


def rank_line(token: bytes, rank: int) -> bytes:
    """One line of a .tiktoken file."""
    return b"%s %d\n" % (base64.b64encode(token), rank)


def _r50k_from_gpt2(vocab_json: bytes) -> bytes:
    vocab = json.loads(vocab_json)
    if not isinstance(vocab, dict):
        raise ValueError("not a vocabulary")
    tokens = [token for token in vocab if token != END_OF_TEXT]  # listed in id order
    return b"".join(rank_line(from_gpt2(token), rank) for rank, token in enumerate(tokens))


def _p50k_from_gpt2(vocab_json: bytes) -> bytes:
    """p50k is GPT-2's vocabulary plus runs of 2 to 25 spaces."""
    runs = (rank_line(b" " * length, rank) for rank, length in enumerate(range(2, 26), 50257))
    return _r50k_from_gpt2(vocab_json) + b"".join(runs)
