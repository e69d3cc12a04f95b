"""Hold all the records to one form, so that their fields stand in columns."""

from collections import Counter
from collections.abc import Iterator
from dataclasses import replace

import regex

from bpe.homework.submission.fields import Cut, Cutter, cutters
from bpe.homework.submission.sheet import Bare, Field, Record, Row, Sheet, excerpt

_SAMPLE = 40  # records
_MOST_FIELDS = 24


def sheets(
    records: list[Record], blank: Sheet, in_list: bool, header: Record | None = None
) -> Iterator[Sheet]:
    """`blank` with its rows filled in, once for each way to cut the records that gives others."""
    seen: list[list[tuple[Field, ...]]] = []
    for cutter in cutters("\n".join(record.text for record in records[:_SAMPLE]), in_list):
        if not (sample := [cutter(record.text) for record in records[:_SAMPLE]]):
            return
        usual, fields = _usual(sample), [cut.fields for cut in sample]
        if fields not in seen and _may_be_merges(usual[0], is_alone=len(records) == 1):
            seen.append(fields)
            yield _sheet(records, cutter, usual, blank, header)


def _may_be_merges(cut: Cut, is_alone: bool) -> bool:
    if is_alone and any(regex.search(r"[\])],\s*[\[(]", gap) for gap in cut.gaps):
        return False  # a list of several, and not one merge
    is_one_list = len(cut.fields) == 1 and isinstance(cut.fields[0], tuple)
    return 0 < len(cut.fields) <= _MOST_FIELDS and not is_one_list


def _usual(cuts: list[Cut]) -> list[Cut]:
    shape, _ = Counter(cut.shape for cut in cuts).most_common(1)[0]
    return [cut for cut in cuts if cut.shape == shape]


def _sheet(
    records: list[Record], cutter: Cutter, usual: list[Cut], blank: Sheet, header: Record | None
) -> Sheet:
    rows, error = [], blank.error
    shape, form = usual[0].shape, _form(usual)
    for record in records:
        if (cut := cutter(record.text)).shape == shape:
            rows.append(Row(record.place, cut.fields))
        elif form and (found := form.fullmatch(record.text.strip(" \t"))):
            rows.append(Row(record.place, tuple(map(Bare, found.groups()))))
        elif not error:
            error = f"{record.place}, {excerpt(record.text)}, has another form than the rest."
    names = cutter(header.text).fields if header else ()
    names = names if len(names) == len(usual[0].fields) else ()
    return replace(blank, rows=rows, gaps=usual[0].gaps, names=tuple(map(str, names)), error=error)


def _form(usual: list[Cut]) -> regex.Pattern[str] | None:
    """With no quotes, a token such as `,` changes a record's shape. This still finds it."""
    gaps = usual[0].gaps
    if len(gaps) < 3 or not all(isinstance(field, Bare) for field in usual[0].fields):
        return None
    spaced = (regex.sub(r"[ \t]+|\S", _gap_pattern, gap) for gap in gaps[1:-1])
    first, last = (regex.sub(r"[ \t]+|\S", _gap_pattern, gaps[end].strip()) for end in (0, -1))
    return regex.compile(r"([^ \t]+?)".join([first + "[ \t]*", *spaced, "[ \t]*" + last]))


def _gap_pattern(part: regex.Match[str]) -> str:
    return "[ \t]+" if part[0].isspace() else regex.escape(part[0])
