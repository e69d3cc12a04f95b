"""GPT-2's `merges.txt`: two tokens on each line, with every byte spelled as a visible character."""

from collections.abc import Iterator

from bpe.core.alphabet import ALL_BYTES
from bpe.core.printable import to_gpt2
from bpe.core.tokenizer import Tokenizer
from bpe.errors import BPEError
from bpe.formats import checks
from bpe.formats.renumbered import numbering
from bpe.formats.rules import rule_for

HEADER = "#version"


def write(tokenizer: Tokenizer) -> str:
    inner, _ = numbering(tokenizer)
    checks.require_plain_bytes(inner)
    tokens = inner.vocab[: 256 + len(inner.pairs)]
    checks.require_distinct(tokens)
    lines = (f"{to_gpt2(tokens[left])} {to_gpt2(tokens[right])}\n" for left, right in inner.pairs)
    return f"{HEADER}: 0.2\n{''.join(lines)}"


def read(text: str, split: str | None) -> Tokenizer:
    merges = list(checks.by_spelling([to_gpt2(byte) for byte in ALL_BYTES], _lines(text)))
    return checks.assemble(rule_for(None, split), merges)


def _lines(text: str) -> Iterator[tuple[str, str, str]]:
    for index, (line, content) in enumerate(checks.numbered_lines(text)):
        if index == 0 and content.startswith(HEADER):
            continue
        if len(parts := content.split()) != 2:
            raise BPEError(f"Line {line} should be two tokens with a space between them.")
        yield f"Line {line}", parts[0], parts[1]
