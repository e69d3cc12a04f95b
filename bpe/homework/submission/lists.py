"""Merges in a Python or JSON list or dict, perhaps under a label or inside others."""

from collections.abc import Iterator
from dataclasses import replace

import regex

from bpe.homework.submission import rows
from bpe.homework.submission.brackets import Group, Nesting
from bpe.homework.submission.fields import STRING, by_syntax, is_id
from bpe.homework.submission.remarks import Remarks, is_rule
from bpe.homework.submission.sheet import Field, Record, Sheet, excerpt

_DEEPEST = 8
_LONGEST_MERGE = 2000  # characters
_KEY = regex.compile(r"""\s*["']?(?P<key>\p{L}[\w .-]*)["']?\s*[:=]""")
_PLAIN_NAME = regex.compile(r"""(?i)\bmerges(?: *\(\d+\))?["']?\s*(?:[:=][^\n]*?)?\s*\w*\Z""")
_VOCABULARY_ITEM = regex.compile(rf"""\s*(?:"?\d+"?\s*:\s*{STRING}|{STRING}\s*:\s*\d+)\s*""")
_JUDGED = 300  # items of a dict, to tell whether it is a vocabulary


def sheets(nesting: Nesting) -> Iterator[Sheet]:
    """Those of each level that could be the list, the innermost first."""
    for depth, (group, blank) in reversed(list(enumerate(_levels(nesting)))):
        yield from _sheets_of(group, nesting, blank, depth)


def _levels(nesting: Nesting) -> Iterator[tuple[Group, Sheet]]:
    comments = tuple(f"the comment on line {line}" for line in nesting.comments)
    group, blank = nesting.root, Sheet("items of a list", [], (), set_aside=comments)
    for _ in range(_DEEPEST):
        yield group, blank
        if not (inner := _holder(group, nesting)):
            return
        if (around := _around(inner, group, nesting)) is None:
            return
        ids = blank.tokens_by_id or _vocabulary_beside(inner, group, nesting)
        is_outermost = group is nesting.root or group.bracket == "{"
        group, blank = inner, replace(blank, set_aside=blank.set_aside + around, tokens_by_id=ids)
        blank = replace(blank, may_be_vocabulary=is_outermost and inner.bracket != "(")


def is_one_list(nesting: Nesting) -> bool:
    """Whether one bracket holds the whole text, and more than a pair of punctuation marks."""
    groups = nesting.root.children
    is_whole = len(groups) == 1 and _holds_only_groups(nesting.root, nesting)
    return is_whole and bool(groups[0].children) and len(groups[0].children[0].commas) > 0


def _sheets_of(group: Group, nesting: Nesting, blank: Sheet, depth: int) -> Iterator[Sheet]:
    if not depth and "\n" in nesting.text.strip() and not _holds_only_groups(group, nesting):
        return  # these are lines
    records = _records([group], nesting)
    if (
        group.bracket == "{"
        and len(records) > 1
        and ":" not in regex.sub(STRING, "", records[0].text)
    ):
        blank = replace(blank, error="This is a set, which keeps no order. Hand in a list.")
    if len(records) == 1 and (
        len(records[0].text) > _LONGEST_MERGE or not (depth or group.children)
    ):
        return
    yield from rows.sheets(records, blank, in_list=True)
    if len(group.children) > 1 and _holds_only_groups(group, nesting):  # in batches
        if all(child.children for child in group.children):
            batches = _records(group.children, nesting)
            yield from rows.sheets(batches, replace(blank, may_be_vocabulary=False), in_list=True)
    elif blank.may_be_vocabulary and not group.children and len(records) % 2 == 0:  # a flat list
        pairs = zip(records[::2], records[1::2], strict=True)
        joined = [Record(left.place, f"{left.text}, {right.text}") for left, right in pairs]
        yield from rows.sheets(joined, replace(blank, may_be_vocabulary=False), in_list=True)


def _records(groups: list[Group], nesting: Nesting) -> list[Record]:
    spans = []
    for group in groups:
        if _holds_only_groups(group, nesting):  # NumPy prints no commas between them
            spans += [(child.start - 1, child.end + 1) for child in group.children]
        else:
            spans += group.items
    records: list[Record] = []
    for start, end in spans:
        if text := nesting.text[start:end].lstrip():
            place = f"Line {nesting.line_of(end - len(text))}, item {len(records) + 1}"
            records.append(Record(place, text.rstrip()))
    return records


def _holds_only_groups(group: Group, nesting: Nesting) -> bool:
    between = "".join(nesting.text[start:end] for start, end in group.gaps)
    return bool(group.children) and not between.strip(", \t\n")


def _holder(group: Group, nesting: Nesting) -> Group | None:
    """The one child that holds the merges, if that can be told."""
    text, children = nesting.text, group.children
    labels = [text[max(start, end - 80) : end] for start, end in group.gaps]
    for is_it in (
        lambda child, label: True,
        lambda child, label: _PLAIN_NAME.search(label),
        lambda child, label: "merge" in label.rsplit(",", 1)[-1].casefold(),
        lambda child, label: "merge" in text[child.start : child.end] and child.bracket == "{",
        lambda child, label: not _vocabulary(child, nesting),
    ):
        found = [
            child for child, label in zip(children, labels, strict=False) if is_it(child, label)
        ]
        if len(found) == 1:
            return found[0]
    return None


def _around(inner: Group, group: Group, nesting: Nesting) -> tuple[str, ...] | None:
    """The rest of `group`, named. None if any of it could be a merge."""
    if group is nesting.root:
        return _lines_around(inner, nesting)
    named = []
    for start, end in group.items:
        item = nesting.text[start:end]
        key = _KEY.match(item)
        if start < inner.start <= end:
            before = nesting.text[start + (key.end() if key else 0) : inner.start - 1]
            if (
                not regex.fullmatch(r"\s*[\w.]*", before)
                or nesting.text[inner.end + 1 : end].strip()
            ):
                return None
        elif key:
            named.append(f"the entry {excerpt(key['key'])}")
        elif item.strip().startswith("{") and _vocabulary_beside(inner, group, nesting):
            named.append("the vocabulary")
        elif item.strip() and not regex.fullmatch(r"\s*(<.*>|None)\s*", item):  # a defaultdict's
            return None
    return tuple(named)


def _lines_around(inner: Group, nesting: Nesting) -> tuple[str, ...] | None:
    text = list(nesting.text)
    for child in nesting.root.children:
        if child is inner or _vocabulary(child, nesting):
            span = slice(child.start - 1, child.end + 1)
            text[span] = regex.sub(r"[^\n]", " ", nesting.text[span])
    first = nesting.line_of(inner.start - 1)
    is_named = _PLAIN_NAME.search(nesting.text[max(0, inner.start - 80) : inner.start - 1])
    remarks, named = Remarks(), []
    for number, line in enumerate("".join(text).split("\n"), 1):
        if not line.strip(" \t;.") or is_rule(line):
            continue
        is_words = remarks.label(line) or (number <= first and regex.search(r"\p{L}", line))
        # A log before the list, or an encoded text after it, has pairs that are no further merges.
        is_other = is_named and (number < first or regex.match(r"(?i)\s*(en|de)cod", line))
        if not is_words or (remarks.holds_pair(line) and not is_other):
            return None
        named.append(f"{excerpt(' '.join(line.split()))} on line {number}")
    has_vocabulary = _vocabulary_beside(inner, nesting.root, nesting)
    return (*named, *(["the vocabulary"] if has_vocabulary else []))


def _vocabulary_beside(inner: Group, group: Group, nesting: Nesting) -> dict[int, Field]:
    others = (child for child in group.children if child is not inner)
    found = next((child for child in others if _vocabulary(child, nesting)), None)
    tokens: dict[int, Field] = {}
    for start, end in found.items if found else []:
        if _VOCABULARY_ITEM.fullmatch(nesting.text[start:end]):
            key, value = by_syntax(nesting.text[start:end], has_ints=True).fields
            token, number = (key, value) if isinstance(value, int) else (value, key)
            if is_id(str(number)):
                tokens[int(str(number))] = token
    return tokens


def _vocabulary(group: Group, nesting: Nesting) -> bool:
    items = [nesting.text[start:end] for start, end in group.items[:_JUDGED]]
    return group.bracket == "{" and all(
        _VOCABULARY_ITEM.fullmatch(item) for item in items if item.strip()
    )
