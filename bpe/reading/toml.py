"""Reading the TOML files in data/, with messages for the instructor who edits them."""

import tomllib
from collections.abc import Callable
from pathlib import Path
from typing import TypeVar

from bpe.errors import BPEError
from bpe.reading.text import read_text

T = TypeVar("T")


def read_entries(path: Path, entry: Callable[..., T]) -> dict[str, T]:
    """Each table of a TOML file as `entry(**fields)`, by name and in the file's order."""
    try:
        tables = tomllib.loads(read_text(path.read_bytes()))
    except tomllib.TOMLDecodeError as error:
        raise BPEError(f"{path.name} is not valid TOML: {error}.") from None
    entries = {}
    for key, fields in tables.items():
        try:
            entries[key] = entry(**fields)
        except (TypeError, BPEError) as error:
            cause = str(error).split("() ", 1)[-1].replace("argument", "field").rstrip(".")
            raise BPEError(f"In {path.name}, [{key}]: {cause}.") from None
    return entries
