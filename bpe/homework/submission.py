r"""Read a merge list however a student's program printed it. Nothing in it is evaluated.

>>> read_merges(b"[(b' ', b't'), (b' t', b'h')]", b"in the")
[(b' ', b't'), (b' t', b'h')]
>>> read_merges(b"32 116\n256 104", b"in the")
[(b' ', b't'), (b' t', b'h')]
"""

from collections.abc import Callable, Iterator

import regex

from bpe.core.alphabet import ALL_BYTES, END_OF_WORD
from bpe.core.printable import from_gpt2
from bpe.core.split import well_formed
from bpe.errors import BPEError
from bpe.formats import checks, files, merges_txt
from bpe.formats.renumbered import numbering
from bpe.formats.rules import DEFAULT_SPLIT
from bpe.reading.tables import Table, read_table

Merges = list[tuple[bytes, bytes]]
Spelling = Callable[[str], bytes]

_LITERAL = r"""b?(?:'(?:[^'\\\n]|\\.)*+'|"(?:[^"\\\n]|\\.)*+")"""
_ESCAPE = r"\\(x[0-9a-fA-F]{2}|u[0-9a-fA-F]{4}|U000[0-9a-fA-F]{5}|.)"
_LONGEST_TOKEN = 2000
_JUDGED = 300  # merges; enough to tell one way of writing from another


class _LineError(BPEError):
    def __init__(self, line: int) -> None:
        super().__init__(
            f"Line {line} is not a merge. Write two tokens on each line: "
            "t h, or (b't', b'h'), or the ids 116 104."
        )


def read_merges(data: bytes, corpus: bytes) -> Merges:
    """`1 0` may be digits or ids, so this takes the reading that makes most sense of `corpus`."""
    text = files.text_of(data)
    if (form := files.format_of(text)) is not files.MERGES_TXT:
        tokenizer, _ = numbering(form.read(text, DEFAULT_SPLIT))
        return [(tokenizer.vocab[left], tokenizer.vocab[right]) for left, right in tokenizer.pairs]
    readers = [
        _bare(text, str.encode),
        _bare(text, from_gpt2),
        _quoted(text, str.encode),
        _quoted(text, from_gpt2),
        _ids(text),
    ]
    if regex.search(r"(?im)^(?=.*\bleft(_id)?\b)(?=.*\bright(_id)?\b).*[,;\t]", text[:300]):
        readers = _columns(read_table(text)) or readers
    readings = [_attempt(reader) for reader in readers]
    merges, error = max(readings, key=lambda read: (_sense(read[0], corpus), not read[1]))
    if error or not merges:
        raise error or _LineError(1)
    return merges


def _attempt(reader: Iterator[tuple[bytes, bytes]]) -> tuple[Merges, BPEError | None]:
    merges: Merges = []
    try:
        merges.extend(reader)
    except BPEError as error:
        return merges, error
    return merges, None


def _sense(merges: Merges, corpus: bytes) -> int:
    """A point for each merge whose parts exist by then, and one if the corpus holds it."""
    made, points = {END_OF_WORD}, 0
    for left, right in merges[:_JUDGED]:
        bare = (part.removesuffix(END_OF_WORD).decode(errors="replace") for part in (left, right))
        points += all(p in made or len(b) == 1 for p, b in zip((left, right), bare, strict=True))
        points += (left + right).removesuffix(END_OF_WORD) in corpus
        made.add(left + right)
    return points


def _columns(table: Table) -> list[Iterator[tuple[bytes, bytes]]]:
    """A spreadsheet with the columns left and right, as in the lab's own merges.csv."""
    titles, readers = {title.casefold() for title in table.header}, []
    for left, right, read in (("left_id", "right_id", _ids), ("left", "right", _tokens)):
        if {left, right} <= titles:
            lines = [""] * (table.rows[-1][0] if table.rows else 0)
            cells = zip(table.rows, table.column(left), table.column(right), strict=True)
            for (line, _), first, second in cells:
                lines[line - 1] = f"{first} {second}"
            readers.append(read("\n".join(lines)))
    return readers


def _tokens(text: str) -> Iterator[tuple[bytes, bytes]]:
    return (_quoted if regex.match(rf"\s*{_LITERAL} ", text) else _bare)(text, str.encode)


def _lines(text: str) -> Iterator[tuple[int, str]]:
    for index, (line, content) in enumerate(checks.numbered_lines(text)):
        is_comment = content.startswith(merges_txt.HEADER) or regex.match(r"# .* ", content)
        if index or not is_comment:
            yield line, content


def _bare(text: str, spelling: Spelling) -> Iterator[tuple[bytes, bytes]]:
    for line, content in _lines(text):
        try:
            left, right = regex.split(r"[ \t]+", content)
            yield spelling(left), spelling(right)
        except ValueError:
            raise _LineError(line) from None


def _quoted(text: str, spelling: Spelling) -> Iterator[tuple[bytes, bytes]]:
    """Python's or JSON's strings: a pair on each line, or a list of pairs laid out in any way."""
    is_list = regex.match(r"\s*(\w+\s*=\s*)?\[\s*[\[(]", text)
    waiting: list[bytes] = []
    for line, content in _lines(text):
        literals = regex.findall(_LITERAL, content)
        try:
            waiting += [_unquote(s, spelling) for s in (literals if is_list else literals[:2])]
        except ValueError:
            raise _LineError(line) from None
        if not is_list and len(waiting) != 2:
            raise _LineError(line)
        yield from zip(waiting[::2], waiting[1::2], strict=False)
        waiting = waiting[len(waiting) // 2 * 2 :]
    if waiting:
        raise _LineError(line)


def _unquote(literal: str, spelling: Spelling) -> bytes:
    def character(escape: regex.Match[str]) -> str:
        code = escape[1]
        simple = {"n": "\n", "t": "\t", "r": "\r", "b": "\b", "f": "\f"}
        return chr(int(code[1:], 16)) if len(code) > 1 else simple.get(code, code)

    text = regex.sub(_ESCAPE, character, literal.removeprefix("b")[1:-1])
    return text.encode("latin-1") if literal[0] == "b" else spelling(well_formed(text))


def _ids(text: str) -> Iterator[tuple[bytes, bytes]]:
    """A byte's id is its value, and the merges follow from 256."""
    vocab = list(ALL_BYTES)
    for line, left, right in _id_pairs(text):
        if max(left, right) >= len(vocab):
            raise BPEError(f"Line {line} uses id {max(left, right)}, which no earlier merge makes.")
        if len(vocab[left]) + len(vocab[right]) > _LONGEST_TOKEN:
            raise BPEError(f"Line {line} makes a token of over {_LONGEST_TOKEN:,} bytes.")
        vocab.append(vocab[left] + vocab[right])
        yield vocab[left], vocab[right]


def _id_pairs(text: str) -> Iterator[tuple[int, int, int]]:
    """(line, left, right) from `116 104`, or from `(116, 104): 256` and `[[116, 104], ...]`."""
    if regex.search(r"[\[(]\s*\d+\s*,", text):
        line, done = 1, 0
        for group in regex.finditer(r"[\[(]\s*(\d[^\[\]()]*)[\])]", text):
            line, done = line + text.count("\n", done, group.start()), group.start()
            if not (pair := regex.fullmatch(r"(\d{1,9})\s*,\s*(\d{1,9})[\s,]*", group[1])):
                raise _LineError(line)
            yield line, int(pair[1]), int(pair[2])
        return
    for line, content in _lines(text):
        if not (pair := regex.match(r"(\d{1,9})[ \t,;+]+(\d{1,9})\b", content)):
            raise _LineError(line)
        yield line, int(pair[1]), int(pair[2])
