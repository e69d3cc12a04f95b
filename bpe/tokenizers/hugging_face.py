"""Any `tokenizer.json`, run by Hugging Face's `tokenizers`."""

import json
from functools import cached_property
from typing import Any

import regex
import tokenizers

from bpe.core.printable import from_gpt2, from_sentencepiece
from bpe.errors import BPEError
from bpe.tokenizers.aligning import Piece, align
from bpe.tokenizers.protocol import Tokenized

_MEMORY_PER_FILE_BYTE = 40  # XLM-R's 8 MB file takes 330 MB


class HuggingFaceTokenizer:
    def __init__(self, text: str) -> None:
        try:
            document = json.loads(text)
            self._inner = tokenizers.Tokenizer.from_str(text).compile()
        except Exception as error:  # the library raises nothing more specific
            raise BPEError(f"This is not a tokenizer.json that can run: {error!s:.200}") from None
        model: dict[str, Any] = document["model"]
        guess = "BPE" if "merges" in model else "Unigram" if "unk_id" in model else "WordPiece"
        self.kind = str(model.get("type", guess))
        self.megabytes = len(text) * _MEMORY_PER_FILE_BYTE / 1e6
        self.vocab_size: int = self._inner.get_vocab_size()
        unknown = model.get("unk_id", self._inner.token_to_id(model.get("unk_token") or ""))
        self.unknown_ids = frozenset([] if unknown is None else [unknown])
        self._added = set(self._inner.get_added_tokens_decoder())
        steps = json.dumps([document.get("pre_tokenizer"), document.get("decoder")])
        self._by_byte = "ByteLevel" in steps
        self._inside_word = model.get("continuing_subword_prefix") or ""

    @cached_property
    def vocab(self) -> list[bytes]:
        return [self._piece(token) or b"" for token in range(self.vocab_size)]

    def encode(self, text: str, special: bool = False) -> list[int]:
        """With nothing added, cut or padded, so that counts compare."""
        options: dict[str, Any] = {"add_special_tokens": False, "padding": None, "truncation": None}
        try:
            return list(self._inner.encode(text, encode_special_tokens=not special, **options).ids)
        except Exception as error:
            raise BPEError(f"This tokenizer cannot encode this text: {error!s:.200}") from None

    def decode(self, ids: list[int]) -> str:
        return self._inner.decode(ids, skip_special_tokens=False)

    def tokenize(self, text: str, special: bool = False) -> Tokenized:
        ids = self.encode(text, special)
        return align(text, ids, list(map(self._piece, ids)), self.decode(ids))

    def _piece(self, token: int) -> Piece:
        spelled = self._inner.id_to_token(token) or ""
        if token in self._added and token not in self.unknown_ids:
            return spelled.encode()
        if self._by_byte and regex.fullmatch(r"[!-~¡-¬®-Ń]*", spelled):
            return from_gpt2(spelled)
        if token in self.unknown_ids:
            return None
        if self._inside_word and spelled.startswith(self._inside_word):
            return spelled.removeprefix(self._inside_word).encode()
        return from_sentencepiece(spelled)
