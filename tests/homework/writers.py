"""The ways in which students' programs write a list of merges."""

import base64
import csv
import io
import json
import pprint
import unicodedata
from collections import OrderedDict, defaultdict, namedtuple

from bpe.core.printable import to_gpt2

Merge = namedtuple("Merge", "left right")


def spelled(spell):
    return lambda merges: [(spell(a), spell(b), spell(a + b)) for a, b in merges]


def in_ids(merges, first=256):
    ids = {bytes([value]): value for value in range(256)}
    rows = []
    for new, (left, right) in enumerate(merges, first):
        rows.append((ids[left], ids[right], new))
        ids.setdefault(left + right, new)
    return rows


# Each gives (left, right, token) for every merge.
SPELLINGS = {
    "text": spelled(lambda token: token.decode(errors="backslashreplace")),
    "bytes": spelled(bytes),
    "ids": in_ids,
    "byte lists": spelled(list),
    "byte tuples": spelled(tuple),
    "hex": spelled(bytes.hex),
    "0x hex": spelled(lambda token: "0x" + token.hex().upper()),
    "base64": spelled(lambda token: base64.b64encode(token).decode()),
    "latin-1": spelled(lambda token: token.decode("latin-1")),
    "gpt2": spelled(to_gpt2),
    "str of bytes": spelled(str),
    "surrogates": spelled(lambda token: token.decode(errors="surrogateescape")),
}
NO_SPACES = {"ids", "hex", "0x hex", "base64", "gpt2"}
RAW = NO_SPACES | {"text", "latin-1"}
HASHABLE = set(SPELLINGS) - {"byte lists"}
JSON = set(SPELLINGS) - {"bytes"}
ALL = set(SPELLINGS)


def pairs(rows):
    return [row[:2] for row in rows]


def ranks(rows, first=0):
    return {row[:2]: rank for rank, row in enumerate(rows, first)}


def lines(form):
    return lambda rows: "".join(
        form.format(*row, n=n, of=len(rows), count=len(rows) - n + 1) + "\n"
        for n, row in enumerate(rows, 1)
    )


def table(header, **dialect):
    def write(rows):
        text = io.StringIO()
        csv.writer(text, **dialect).writerows([*header, *((n, *row) for n, row in enumerate(rows))])
        return text.getvalue()

    return write


# Each with the spellings that it can hold.
LAYOUTS = {
    "repr": (lambda rows: repr(pairs(rows)), ALL),
    "pprint": (lambda rows: pprint.pformat(pairs(rows), width=60), ALL),
    "triples": (repr, ALL),
    "labelled": (lambda rows: f"Learned merges: {pairs(rows)}\nDone in 0.31 s", ALL),
    "assigned": (lambda rows: "merges = [\n" + lines("    ({!r}, {!r}),  # {n}")(rows) + "]", ALL),
    "enumerated": (lambda rows: repr(list(enumerate(pairs(rows)))), ALL),
    "by rank": (lambda rows: repr(dict(enumerate(pairs(rows), 256))), ALL),
    "named tuples": (lambda rows: repr([Merge(*pair) for pair in pairs(rows)]), ALL),
    "no brackets": (lambda rows: ", ".join(map(repr, pairs(rows))), ALL),
    "dict of ranks": (lambda rows: repr(ranks(rows)), HASHABLE),
    "sorted dict": (lambda rows: pprint.pformat(ranks(rows, 256)), HASHABLE),
    "dict of tokens": (lambda rows: repr({row[:2]: row[2] for row in rows}), HASHABLE),
    "OrderedDict": (lambda rows: repr(OrderedDict(ranks(rows, 256))), HASHABLE),
    "defaultdict": (lambda rows: repr(defaultdict(int, ranks(rows))), HASHABLE),
    "json": (lambda rows: json.dumps(pairs(rows), indent=2), JSON),
    "json under keys": (
        lambda rows: json.dumps({"name": "mine", "bpe": {"size": 3, "merges": pairs(rows)}}),
        JSON,
    ),
    "json records": (
        lambda rows: json.dumps(
            [{"left": a, "right": b, "rank": n} for n, (a, b, _) in enumerate(rows)], sort_keys=True
        ),
        JSON,
    ),
    "json lines": (lambda rows: "\n".join(json.dumps({"pair": p}) for p in pairs(rows)), JSON),
    "json tuple keys": (
        lambda rows: json.dumps({str(p): n for p, n in ranks(rows).items()}),
        HASHABLE,
    ),
    "json strings": (lambda rows: json.dumps([f"{a} {b}" for a, b in pairs(rows)]), RAW),
    "json comma keys": (
        lambda rows: json.dumps(
            {f"{a},{b}": n for (a, b), n in ranks(rows, 256).items()}, sort_keys=True
        ),
        RAW,
    ),
    "a tuple a line": (lines("({!r}, {!r})"), ALL),
    "two reprs": (lines("{!r} {!r}"), ALL),
    "log": (lines("merge {n}/{of}: {!r} + {!r} -> {!r} had {count} occurrences"), ALL),
    "log with remarks": (
        lambda rows: "Training...\n" + lines("Step {n}\nBest pair: ({!r}, {!r})")(rows),
        ALL,
    ),
    "plain": (lines("{} {}"), RAW),
    "arrows": (lines("{n}. {} + {} -> {}"), RAW),
    "numbered": (lines("{n} {} {}"), RAW),
    "tabs": (lines("{}\t{}"), RAW),
    "subword-nmt": (lambda rows: "#version: 0.2\n" + lines("{} {}")(rows), NO_SPACES),
    "fastBPE": (lines("{} {} {count}"), NO_SPACES),
    "aligned": (lines("{n:>4}  {!s:<12} {!s:<12}"), NO_SPACES),
    "bracketed": (lines("Merge {n}: ({}, {}) -> {}"), NO_SPACES),
    "csv": (table([["rank", "left", "right", "token"]]), ALL - {"surrogates"}),
    "csv, no header": (table([], delimiter=";"), RAW | {"bytes"}),
}
WAYS = [(layout, one) for layout, (_, fit) in LAYOUTS.items() for one in SPELLINGS if one in fit]


def write(merges, layout, spelling):
    return LAYOUTS[layout][0](SPELLINGS[spelling](merges)).encode()


def minbpe_log(merges):
    return "".join(
        f"merge {n}/{len(merges)}: {(a, b)} -> {new} ({b''.join(merges[n - 1])}) had 2 times\n"
        for n, (a, b, new) in enumerate(in_ids(merges), 1)
    )


def minbpe_vocab(merges):
    def shown(token):
        text = token.decode(errors="replace")
        return "".join(f"\\u{ord(c):04x}" if unicodedata.category(c)[0] == "C" else c for c in text)

    symbols = [f"[{shown(bytes([value]))}] {value}\n" for value in range(256)]
    made = [
        f"[{shown(a)}][{shown(b)}] -> [{shown(a + b)}] {new}\n"
        for new, (a, b) in enumerate(merges, 256)
    ]
    return "".join(symbols + made)
