"""Any `tokenizer.json`, run by Hugging Face's `tokenizers`, from 0.21 to 1.x."""

import json
import threading
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from functools import cached_property
from typing import Any

import regex
import tokenizers

from bpe.core.printable import from_gpt2, from_sentencepiece
from bpe.errors import BPEError
from bpe.tokenizers.aligning import Piece, align
from bpe.tokenizers.protocol import Tokenized

_Encode = Callable[[str, bool], tokenizers.Encoding]

_HAS_COMPILE = hasattr(tokenizers.Tokenizer, "compile")  # from version 1.0


class HuggingFaceTokenizer:
    def __init__(self, text: str) -> None:
        with _explained("This is not a tokenizer.json that can run"):
            document = json.loads(text)
            if document.get("version") == "2.0" and not _HAS_COMPILE:
                raise ValueError("its format needs tokenizers 1.0 or later.")
            self._inner, self._encode = _load(text)
        model: dict[str, Any] = document["model"]
        guess = "BPE" if "merges" in model else "Unigram" if "unk_id" in model else "WordPiece"
        self.kind = str(model.get("type", guess))
        self.vocab_size: int = self._inner.get_vocab_size()
        unknown = model.get("unk_id", self._inner.token_to_id(model.get("unk_token") or ""))
        self.unknown_ids = frozenset([] if unknown is None else [unknown])
        added = document.get("added_tokens") or []  # the library may give them other ids
        self._added = {self._inner.token_to_id(token["content"]) for token in added}
        steps = json.dumps([document.get("pre_tokenizer"), document.get("decoder")])
        self._by_byte = "ByteLevel" in steps
        self._inside_word = model.get("continuing_subword_prefix") or ""

    @cached_property
    def vocab(self) -> list[bytes]:
        return [self._piece(token) or b"" for token in range(self.vocab_size)]

    def encode(self, text: str, special: bool = False) -> list[int]:
        """With nothing added, cut or padded, so that counts compare."""
        with _explained("This tokenizer cannot encode this text"):
            return list(self._encode(text, special).ids)

    def decode(self, ids: list[int]) -> str:
        with _explained("This tokenizer cannot decode these ids"):
            return str(self._inner.decode(ids, skip_special_tokens=False))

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


def _load(text: str) -> tuple[Any, _Encode]:
    """The library's tokenizer, and how to encode with it. Version 1.0 changed both."""
    inner: Any = tokenizers.Tokenizer.from_str(text)
    if _HAS_COMPILE:
        inner.padding = inner.truncation = None
        compiled = inner.compile()
        return compiled, lambda text, special: compiled.encode(
            text, add_special_tokens=False, encode_special_tokens=not special
        )

    inner.no_padding()
    inner.no_truncation()
    lock = threading.Lock()  # here the choice is the tokenizer's state, which sessions share

    def encode(text: str, special: bool) -> tokenizers.Encoding:
        with lock:
            inner.encode_special_tokens = not special
            return inner.encode(text, add_special_tokens=False)  # type: ignore[no-any-return]

    return inner, encode


@contextmanager
def _explained(failure: str) -> Iterator[None]:
    """The library raises bare `Exception`s, and Rust's panics, which are not even those."""
    try:
        yield
    except (KeyboardInterrupt, SystemExit):
        raise
    except BaseException as error:
        raise BPEError(f"{failure}: {error!s:.200}") from None
