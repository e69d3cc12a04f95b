"""The lab's own JSON. It holds any tokenizer that the lab can make or read."""

import json
from dataclasses import asdict, replace
from typing import Any

from bpe.core.settings import Settings
from bpe.core.split import well_formed
from bpe.core.tokenizer import Tokenizer
from bpe.errors import BPEError
from bpe.formats.checks import Merge, assemble, parse_json, with_ids
from bpe.formats.renumbered import numbering
from bpe.formats.rules import rule_for

FORMAT = "bpe-lab"
VERSION = 1


def write(tokenizer: Tokenizer) -> str:
    inner, ids = numbering(tokenizer)
    settings = asdict(inner.settings)
    del settings["custom_pattern"]
    fields = {
        "format": FORMAT,
        "version": VERSION,
        "settings": settings,
        "pattern": inner.settings.pattern,
        "characters": "".join(inner.alphabet.characters),
        "ids": None if inner is tokenizer else ids,
    }
    head = "".join(f' "{name}": {json.dumps(value)},\n' for name, value in fields.items())
    merges = ",\n".join(f"  [{left}, {right}]" for left, right in inner.pairs)
    return f'{{\n{head} "merges": [\n{merges}\n ]\n}}\n'


def read(text: str, split: str | None = None) -> Tokenizer:
    saved = parse_json(text)
    if saved.get("version") != VERSION:
        raise BPEError(
            f"This file has format version {saved.get('version')!r:.20}, and this lab reads "
            f"version {VERSION}. If a newer BPE Lab saved it, upgrade."
        )
    given = _field(saved, "settings", dict)
    specials = tuple(_field(given, "special_tokens", list))
    rule = rule_for(_field(saved, "pattern", str), split)
    try:
        settings = Settings(**given | {"special_tokens": specials})
    except TypeError as error:
        raise BPEError(f'"settings" has an unknown field: {str(error).split()[-1]}.') from None
    settings = replace(settings, split=rule.split, custom_pattern=rule.custom_pattern)
    # Where the file is laid out as the lab writes it, a merge's line is known too.
    lines_before = text[: text.find('"merges": [\n  [')].count("\n") + 1
    is_ours = '\n "merges": [\n  [' in text
    merges = [
        _merge(f"Line {lines_before + number}" if is_ours else f"Merge {number}", pair)
        for number, pair in enumerate(_field(saved, "merges", list), 1)
    ]
    tokenizer = assemble(settings, merges, well_formed(_field(saved, "characters", str)))
    return with_ids(tokenizer, _field(saved, "ids", list)) if saved.get("ids") else tokenizer


def _field(saved: dict[str, Any], name: str, kind: type) -> Any:
    if not isinstance(saved.get(name), kind):
        wanted = {"dict": "an object", "list": "a list", "str": "text"}[kind.__name__]
        raise BPEError(f'The field "{name}" is missing, or is not {wanted}.')
    return saved[name]


def _merge(place: str, pair: object) -> Merge:
    if not isinstance(pair, list) or [type(part) for part in pair] != [int, int]:
        raise BPEError(f"{place} should be two ids, such as [116, 104].")
    return Merge(place, (pair[0], pair[1]))
