"""The ways to write a token's bytes as a string."""

import base64
from collections.abc import Callable
from dataclasses import dataclass

import regex

from bpe.core.alphabet import END_OF_WORD
from bpe.core.printable import from_gpt2
from bpe.homework.submission.fields import STRING, unescape, unquote
from bpe.homework.submission.sheet import Field

_MARKER = END_OF_WORD.decode()


@dataclass(frozen=True)
class Spelling:
    name: str
    from_text: Callable[[str], bytes]
    sign: str = ""  # a pattern that some token must hold, or this reads nothing new
    is_text: bool = True  # so that an unknown way to write a space would pass unnoticed

    def read(self, field: Field) -> bytes:
        """Raises ValueError if `field` is not spelled this way."""
        if isinstance(field, bytes):
            return field
        if isinstance(field, tuple):
            return b"".join(map(self.read, field))
        if isinstance(field, int):
            return bytes([field])
        return self.from_text(field)


def _text(token: str) -> bytes:
    return token.encode(errors="surrogateescape")


def _escapes(token: str) -> bytes:
    r"""Text, in which `\xe2` is a byte and `\n` a line end, as the lab itself shows tokens."""
    parts = regex.findall(r"\\x[0-9a-fA-F]{2}|(?:\\[^x]|[^\\])+|\\", token)
    return b"".join(
        bytes.fromhex(part[2:]) if part.startswith("\\x") else _text(unescape(part))
        for part in parts
    )


def _lone_bytes(token: str) -> bytes:
    """As `errors="backslashreplace"` gives, which leaves a backslash in the text as it is."""
    return regex.sub(rb"\\x([89a-f][0-9a-f])", lambda code: bytes([int(code[1], 16)]), _text(token))


def _in_quotes(token: str) -> bytes:
    if not regex.fullmatch(r"(?s)'.+'", token):
        raise ValueError("no quotes")
    return _escapes(token[1:-1])


def _literal(token: str) -> bytes:
    if not regex.fullmatch(STRING, token.strip()):
        raise ValueError("no literal")
    value = unquote(token.strip())
    return value if isinstance(value, bytes) else _text(value)


def _hex(token: str) -> bytes:
    digits = regex.sub(r"0[xX]|\\x|[<>:%-]", "", token.removesuffix(_MARKER))
    digits = digits.zfill(2) if token[:2] in ("0x", "0X") else digits  # hex(10) is 0xa
    return bytes.fromhex(digits) + END_OF_WORD * token.endswith(_MARKER)


def _byte_list(token: str) -> bytes:
    if not regex.fullmatch(r"[\[(]?[0-9]{1,3}([ ,]+[0-9]{1,3})*,?[\])]?", token):
        raise ValueError("no list")
    return bytes(map(int, regex.findall(r"[0-9]+", token)))


def _with_byte_names(token: str) -> bytes:
    return regex.sub(rb"<0x([0-9A-Fa-f]{2})>", lambda name: bytes([int(name[1], 16)]), _text(token))


def _with_space(mark: str) -> Spelling:
    shown = {mark: " ", "↵": "\n", "⏎": "\n"}

    def read(token: str) -> bytes:
        if " " in token:
            raise ValueError("a bare space")
        for sign, character in shown.items():
            token = token.replace(sign, character)
        return _with_byte_names(unescape(token) if regex.search(r"\\[nt]", token) else token)

    return Spelling(f"text with {mark} for a space", read, regex.escape(mark))


def _with_marker(mark: str) -> Spelling:
    def read(token: str) -> bytes:
        return _text(token.removesuffix(mark)) + END_OF_WORD * token.endswith(mark)

    return Spelling(f"text with {mark} for a word's end", read, f"{regex.escape(mark)}\n")


TEXT = Spelling("text", _text)
SPELLINGS = (  # where two fit alike, the earlier is named
    TEXT,
    Spelling("GPT-2's spelling of bytes", from_gpt2, r"[^\x00-\x7f]"),
    Spelling("bytes in Latin-1", lambda token: token.encode("latin-1"), r"[\x80-\xff]"),
    Spelling("text with lone bytes escaped", _lone_bytes, r"\\x"),
    Spelling("text with backslash escapes", _escapes, r"\\"),
    Spelling("Python literals", _literal, "['\"]"),
    Spelling("text in quotes", _in_quotes, "'"),
    Spelling("text with bytes such as <0x0A>", _with_byte_names, "<0x"),
    *map(_with_marker, ["_", "▁", "$", "<w>", "<\\w>", "<eow>", "<EOW>", "</W>"]),
    *map(_with_space, ["▁", "Ġ", "_", "·", "␣", "<space>", "<sp>"]),
    Spelling("hex", _hex, "[0-9]", is_text=False),
    Spelling("base64", lambda token: base64.b64decode(token, validate=True), is_text=False),
    Spelling("lists of bytes", _byte_list, r"\d[ ,]+\d|[\[(]\d", is_text=False),
)


def possible(fields: list[Field]) -> list[Spelling]:
    """The spellings worth trying on `fields`."""
    if not (texts := "".join(f"{text}\n" for text in _texts(fields))):
        is_list = any(isinstance(field, tuple) for field in fields)
        return [Spelling("lists of bytes" if is_list else "bytes", _text, is_text=False)]
    return [spelling for spelling in SPELLINGS if regex.search(spelling.sign, texts)]


def _texts(fields: list[Field] | tuple[Field, ...]) -> list[str]:
    nested = [text for field in fields if isinstance(field, tuple) for text in _texts(field)]
    return [field for field in fields if isinstance(field, str)] + nested
