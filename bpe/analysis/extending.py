"""Add tokens to any tokenizer, as chat templates and vocabulary extension do."""

from collections.abc import Iterable, Sequence

from bpe.core.split import PATTERNS, split
from bpe.tokenizers.protocol import AnyTokenizer, Token, Tokenized

START, END = "<|im_start|>", "<|im_end|>"

Part = tuple[str, bool]  # a text, and whether added tokens in it are recognised


def chat(message: str, trust_the_user: bool) -> list[Part]:
    return [
        (f"{START}user\n", True),
        (message, trust_the_user),
        (f"{END}\n{START}assistant\n", True),
    ]


def with_added(tokenizer: AnyTokenizer, added: Sequence[str], parts: Iterable[Part]) -> Tokenized:
    """The added tokens take the ids after the last one."""
    pieces = []
    for text, recognised in parts:
        for chunk in split(text, PATTERNS["none"], added if recognised else ()):
            if recognised and chunk in added:
                token = Token(tokenizer.vocab_size + added.index(chunk), 0, len(chunk.encode()))
                pieces.append(Tokenized(chunk, [token], chunk))
            else:
                pieces.append(tokenizer.tokenize(chunk))
    tokens, offset = [], 0
    for piece in pieces:
        tokens += [t._replace(start=t.start + offset, end=t.end + offset) for t in piece.tokens]
        offset += len(piece.shown.encode())
    text, shown, decoded = (
        "".join(getattr(p, name) for p in pieces) for name in ("text", "shown", "decoded")
    )
    return Tokenized(text, tokens, decoded, None if shown == text else shown)
