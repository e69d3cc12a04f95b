r"""Tokens as `print(left, right)` leaves them: their own spaces and line ends are not marked.

Only the tokens made so far can tell that `␣␣t` is a space and a `t`.
"""

from collections.abc import Iterator
from dataclasses import dataclass
from itertools import product

import regex

from bpe.homework.submission.made import Made
from bpe.homework.submission.remarks import Remarks, is_title
from bpe.homework.submission.sheet import Row, Sheet, excerpt

_NUMBER = r"(?:\p{L}{3,} ?#?)? *\d+(?:/\d+)?[:.)]?[ \t](?:[Mm]erg\p{L}+:? )?"
_BEFORE = {"": "", "‹number› ": _NUMBER, "merge ": r"[Mm]erg\p{L}+:? "}
_COUNT = r"[ ,\t]+\(?(?:\p{L}{3,}[:= ]+)?\d+(?: \p{L}{3,})?\)?"
_AFTER = {"": "", " ‹count›": _COUNT}
_BETWEEN = (" ", " + ", "\t", ",", ", ", " and ", "+", "|")
_ARROW = regex.compile(r" ?(?:-+>|=>?|→|into) ?")
_ESCAPE = regex.compile(r"\\(?:[ntr\\]|x[0-9a-f]{2})")
_BYTES = regex.compile(r"(?:\\x[89a-f][0-9a-f])+")
_ANY_TOKEN = regex.compile(r" ?[^ \t\n]+")
_LONGEST_SYMBOL = 5  # a character and `</w>`

_Option = tuple[str, str, int]  # two tokens, and where their line ends


@dataclass(frozen=True)
class _Form:
    before: regex.Pattern[str]
    between: str
    after: regex.Pattern[str]


def sheets(text: str) -> Iterator[Sheet]:
    if not regex.search(r"(?m)  |^[ \t]|[ \t]$|\n\n|[ \t]\t|\t ", text):
        return
    text += "" if text.endswith("\n") else "\n"
    for before, between, after in product(_BEFORE, _BETWEEN, _AFTER):
        form = _Form(regex.compile(_BEFORE[before]), between, regex.compile(_AFTER[after] + "\n"))
        rows, set_aside, error = _read(text, form)
        if rows:
            gaps = (before, between, after)
            yield Sheet("lines, with their spaces kept,", rows, gaps, (), set_aside, error)


def _read(text: str, form: _Form) -> tuple[list[Row], tuple[str, ...], str]:
    rows: list[Row] = []
    set_aside, made, remarks, at, number = [], Made(), Remarks(), 0, 1
    while at < len(text):
        end = text.index("\n", at) + 1
        line = text[at : end - 1]
        is_remark = remarks.label(line) or (not rows and is_title(line))
        options = _options(text, at, form, made)
        if options or (not is_remark and (options := _options(text, at, form, None))):
            left, right, end = _chosen(options, text, form, made)
            rows.append(Row(f"Line {number}", (left, right)))
            made.add((left.encode(), right.encode()))
            made.know(_joined(left + right).encode())
        elif is_remark and not remarks.holds_pair(line):
            set_aside.append(f"line {number}, {excerpt(line)}")
        elif line.strip():
            return rows, (), f"Line {number}, {excerpt(line)}, has another form than the rest."
        at, number = end, number + text.count("\n", at, end)
    return rows, tuple(set_aside), ""


def _chosen(options: list[_Option], text: str, form: _Form, made: Made) -> _Option:
    """A line end may be this merge's or the next one's, so look one merge ahead."""
    if len(options) == 1:
        return options[0]
    leading_on = [
        option
        for option in options
        if option[2] == len(text) or _options(text, option[2], form, made, option[0] + option[1])
    ]
    by_merge = {(one[0].encode(), one[1].encode()): one for one in leading_on or options}
    return by_merge[made.likeliest(list(by_merge))]


def _options(text: str, at: int, form: _Form, made: Made | None, newest: str = "") -> list[_Option]:
    """The ways to read a merge at `at`. With no `made`, a token need not exist yet."""
    if not (before := form.before.match(text, at)):
        return []
    options = []
    for left in _tokens_at(text, before.end(), made, newest):
        middle = before.end() + len(left)
        if text.startswith(form.between, middle):
            start = middle + len(form.between)
            for right in _tokens_at(text, start, made, newest):
                end = _past_result(text, start + len(right), left + right)
                if after := form.after.match(text, end):
                    options.append((left, right, after.end()))
    return options


def _past_result(text: str, at: int, result: str) -> int:
    arrow = _ARROW.match(text, at)
    for end in (arrow.end(), arrow.end() - 1) if arrow else ():
        for spelled in (result, _joined(result)):
            if text.startswith(spelled, end):
                return end + len(spelled)
    return at


def _joined(token: str) -> str:
    r"""Put together, `\xc3` and `\xa9` are printed as `é`."""
    return _BYTES.sub(
        lambda run: bytes.fromhex(run[0].replace("\\x", "")).decode(errors="backslashreplace"),
        token,
    )


def _tokens_at(text: str, at: int, made: Made | None, newest: str) -> list[str]:
    if made is None:
        longest = len(found[0]) if (found := _ANY_TOKEN.match(text, at)) else 1
        return [text[at : at + length] for length in range(1, min(longest, 200) + 1)]
    longest = min(max(made.longest, len(newest), _LONGEST_SYMBOL), len(text) - at)
    starts = (text[at : at + length] for length in range(1, longest + 1))
    return [one for one in starts if one.encode() in made or one == newest or _is_escape(one)]


def _is_escape(token: str) -> bool:
    return token[0] == "\\" and bool(_ESCAPE.fullmatch(token))
