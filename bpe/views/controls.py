"""Controls, as web/components/controls.js draws them.

A control is told its key and its default, and never its value. It reads that from the address
itself, so no late answer from the server can overwrite what a student has just done.

Any may have `help`, and `hideLabel`. The other options are named in web/types.d.ts.
"""

from collections.abc import Mapping
from typing import Any

from bpe.links.kinds import Key, NumberKey
from bpe.views.data import Data


def control(kind: str, label: str, key: Key[Any], default: object, **options: object) -> Data:
    return {"kind": kind, "label": label, "key": key.name, "default": key.spell(default), **options}


def choice(
    kind: str,
    label: str,
    key: Key[Any],
    default: object,
    titles: Mapping[str, str],
    **options: object,
) -> Data:
    """`kind` is `select`, `segments` or `several`."""
    listed = [{"value": value, "title": title} for value, title in titles.items()]
    return control(kind, label, key, default, options=listed, **options)


def number(
    label: str, key: NumberKey[Any], default: float, kind: str = "number", **options: object
) -> Data:
    """`kind` is `number` or `range`."""
    bounds = {"least": key.least, "most": key.most(), "isWhole": isinstance(key.default, int)}
    return control(kind, label, key, default, **bounds, **options)
