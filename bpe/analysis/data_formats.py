"""The same data as JSON, YAML and CSV."""

import csv
import io
import json
import math
from collections import Counter
from typing import Any

import yaml

from bpe.core.split import well_formed
from bpe.errors import BPEError
from bpe.formats.checks import parse_json

_DEEPEST = 30


def data_formats(typed: str) -> dict[str, str]:
    if (depth := _depth(parse_json(typed))) > _DEEPEST:
        raise BPEError(f"This is nested more than {_DEEPEST} deep. Use flatter data.")
    data = json.loads(typed, object_pairs_hook=_record, parse_float=_finite, parse_constant=_finite)
    written = {
        "Indented JSON": json.dumps(data, ensure_ascii=False, indent=2),
        "Minified JSON": json.dumps(data, ensure_ascii=False, separators=(",", ":")),
        "YAML": _yaml(data),
    }
    is_records = isinstance(data, list) and all(isinstance(row, dict) and row for row in data)
    if is_records and depth == 2 and all(row.keys() == data[0].keys() for row in data):
        written["CSV"] = _csv(data)
    return {name: well_formed(text) for name, text in written.items()}


def _record(fields: list[tuple[str, Any]]) -> dict[str, Any]:
    for name, times in Counter(name for name, _ in fields).items():
        if times > 1:
            raise BPEError(f"One record has the field {name!r} twice. Rename one, to keep both.")
    return dict(fields)


def _finite(number: str) -> float:
    if not math.isfinite(value := float(number)):
        raise BPEError(f"{number} is not a number that all of these formats can hold.")
    return value


def _yaml(data: Any) -> str:
    """Without the folded lines and the end mark that the library would add to the count."""
    text: str = yaml.safe_dump(data, allow_unicode=True, sort_keys=False, width=math.inf)
    return text.removesuffix("\n").removesuffix("\n...")


def _csv(records: list[dict[str, Any]]) -> str:
    table = io.StringIO()
    writer = csv.DictWriter(table, list(records[0]), lineterminator="\n")
    writer.writeheader()
    writer.writerows({name: _cell(value) for name, value in row.items()} for row in records)
    return table.getvalue().removesuffix("\n")


def _cell(value: object) -> str:
    """As JSON spells it: `true` and `null`, where Python would write `True` and nothing."""
    return value if isinstance(value, str) else json.dumps(value)


def _depth(data: Any) -> int:
    level, depth = [data], 0
    while nests := [each for each in level if isinstance(each, dict | list)]:
        level = [item for n in nests for item in (n.values() if isinstance(n, dict) else n)]
        depth += 1
    return depth
