"""Ways to write a token's bytes as readable text."""

import regex

# GPT-2's files spell each byte as one visible character: itself where that prints,
# and otherwise the next free character from U+0100. So a space is `Ġ`.
_PRINTS = [*range(0x21, 0x7F), *range(0xA1, 0xAD), *range(0xAE, 0x100)]
_MOVED = [value for value in range(256) if value not in _PRINTS]
_CHARACTER_OF = {value: chr(value) for value in _PRINTS} | {
    value: chr(0x100 + index) for index, value in enumerate(_MOVED)
}
_BYTE_OF = {character: value for value, character in _CHARACTER_OF.items()}


def to_gpt2(token: bytes) -> str:
    return "".join(_CHARACTER_OF[value] for value in token)


def from_gpt2(spelling: str) -> bytes:
    try:
        return bytes(_BYTE_OF[character] for character in spelling)
    except KeyError as error:
        raise ValueError(f"{error.args[0]!r} is not in GPT-2's spelling of bytes") from None


def from_sentencepiece(spelled: str) -> bytes:
    """SentencePiece writes a space as `▁`, and a lone byte as `<0x41>`."""
    if regex.fullmatch(r"<0x[0-9A-F]{2}>", spelled):
        return bytes.fromhex(spelled[3:5])
    return spelled.replace("▁", " ").encode()


def escaped(token: bytes) -> str:
    r"""The token's own text, with `\n`, `\x00` and `\xe2` for whatever would not show."""
    text = token.replace(b"\\", b"\\\\").decode(errors="backslashreplace")
    return regex.sub(r"(?! )[\p{Cc}\p{Cf}\p{Z}]", lambda hidden: ascii(hidden[0])[1:-1], text)


def quoted(token: bytes) -> str:
    """`escaped`, in quotes so that spaces show."""
    return f"'{escaped(token)}'"
