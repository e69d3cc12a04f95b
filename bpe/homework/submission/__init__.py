r"""Read a merge list however a student's program wrote it, and account for all of the file.

1. `lines`, `lists`, `unquoted` and `known_files` each cut the text into a `Sheet` of fields.
2. `readings` takes a sheet as merges in every way: by `columns`, `spellings` and `numberings`.
3. `choosing` keeps the reading that the corpus bears out, if `roles` can explain its other columns.

>>> from bpe.core.settings import Settings
>>> found = read_submission(b"20 74\n2074 68", Evidence("in the", Settings()))
>>> found.merges
[(b' ', b't'), (b' t', b'h')]
>>> found.account
('Read 2 merges from lines like “‹left› ‹right›”, with tokens as hex.',)
"""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass

import regex

from bpe.errors import BPEError, plural
from bpe.homework.submission import choosing, known_files, lines, lists, order, unquoted
from bpe.homework.submission.brackets import Nesting
from bpe.homework.submission.evidence import Evidence, Merge
from bpe.homework.submission.readings import readings
from bpe.homework.submission.sheet import Bare, Sheet, excerpt
from bpe.reading.text import read

ADVICE = "A sure way is to hand in what print(merges) gives for a list of pairs of bytes."
_HEADERS = [(b"0", b"1"), (b"\0", b"\1"), (b"a", b"b"), (b"x", b"y"), (b"l", b"r")]
_NAMED = 4  # of the parts that were set aside; the rest are counted


class UnreadableError(BPEError):
    def __init__(self, cause: str) -> None:
        super().__init__(f"I could not read this. {cause} {ADVICE}")


@dataclass(frozen=True)
class Submission:
    merges: list[Merge]
    account: tuple[str, ...]  # how it was read, as sentences
    places: Sequence[str] = ()  # of each merge in the file
    tokens: Sequence[bytes] = ()  # each merge's result as printed, where the file has them
    is_exact: bool = True  # so that it cannot have been misread
    is_text: bool = False
    has_quotes: bool = True
    doubt: str = ""  # why a list that seems wrong may not be
    may_have_header: bool = False  # that was taken for the first merge


def read_submission(
    data: bytes, evidence: Evidence, agreement: Callable[[list[Merge]], int] = len
) -> Submission:
    texts = _texts(data)
    if found := known_files.exact(texts[0]):
        if not found.merges:
            raise BPEError("This file holds no merges.")
        account = f"Read {plural(len(found.merges), 'merge')} from {found.source}."
        return Submission(found.merges, (account, *found.notes))
    errors: list[str] = []
    sheets = [sheet for text in texts for sheet in _sheets(text, errors)]
    every = (reading for sheet in sheets for reading in readings(sheet, evidence))
    best = choosing.best(every, evidence, agreement)
    if errors and (not best or best.error):
        raise UnreadableError(errors[0])
    if not best:
        first = texts[0].strip().split("\n")[0]
        line = texts[0].count("\n", 0, texts[0].index(first)) + 1
        raise UnreadableError(
            f"Line {line}, {excerpt(first)}, holds no merge, and nor does the rest."
        )
    if not best.roles:
        raise UnreadableError(best.error)
    reading, token = best.reading, best.entries[0].row.fields[best.reading.pairing.columns[0]]
    return Submission(
        best.merges,
        tuple(_account(best, best.roles.form)),
        [entry.row.place for entry in best.entries],
        best.roles.tokens,
        is_exact=False,
        is_text=reading.is_text,
        has_quotes=not isinstance(token, Bare),
        doubt=order.doubt(reading.sheet, reading.pairing),
        may_have_header=best.merges[0] in _HEADERS
        and isinstance(token, Bare)
        and bool(regex.search("[,;⇥]", best.roles.form)),
    )


def _texts(data: bytes) -> list[str]:
    """A program that writes its tokens' own bytes makes a file that only Latin-1 reads."""
    if regex.match(rb"\x80[\x02-\x05]", data):
        raise UnreadableError("It is a pickle, and loading one can run code.")
    if regex.match(rb"(?s)\n.\n.<\w+>\x15", data):
        raise UnreadableError("It is a SentencePiece model, which keeps scores and no merges.")
    as_bytes = read(data, "latin-1").text  # this refuses a PDF and the like by name
    try:
        reading = read(data)
        texts = [reading.text, as_bytes] if reading.guessed else [reading.text]
    except BPEError:
        texts = [as_bytes]
    if not texts[0].strip():
        raise BPEError("The file is empty, so there are no merges to check.")
    if regex.fullmatch(r"(\w+\s*[:=])?\s*(\[\s*\]|\{\s*\})", texts[0].strip()):
        raise BPEError("The list is empty, so there are no merges to check.")
    return list(dict.fromkeys(texts))


def _sheets(text: str, errors: list[str]) -> Iterator[Sheet]:
    if known := list(known_files.sheets(text)):
        yield from known
        return
    is_one_list = False
    try:
        nesting = Nesting(text)
    except BPEError as error:
        if regex.match(r"[\w\s:=]*[\[{]\s*[\[({\"']", text):  # else a bracket may be a token
            errors.append(str(error))
    else:
        yield from lists.sheets(nesting)
        is_one_list = lists.is_one_list(nesting)
    if not is_one_list:
        yield from lines.sheets(text)
        yield from unquoted.sheets(text)


def _account(best: choosing.Candidate, form: str) -> Iterator[str]:
    reading, sheet = best.reading, best.reading.sheet
    yield (
        f"Read {plural(len(best.entries), 'merge')} from {sheet.layout} like “{form}”, "
        f"with tokens as {reading.spelling}."
    )
    if reading.rank_column is not None:
        yield "They were put in the order of their numbers, which is not the order in the file."
    set_aside = list(sheet.set_aside)
    if reading.pairing.is_vocabulary:
        yield "It has tokens and no pairs, so each pair was worked out from the earlier tokens."
        if others := len(sheet.rows) - len(best.entries):
            set_aside.insert(0, f"{plural(others, 'base symbol')} or special tokens")
    if set_aside:
        more = [f"and {len(set_aside) - _NAMED:,} more"] if len(set_aside) > _NAMED else []
        yield f"Not taken as merges: {'; '.join([*set_aside[:_NAMED], *more])}."
