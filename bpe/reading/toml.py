"""Reading TOML, with messages for the instructor who edits the settings file or data/."""

import re
import tomllib
from collections.abc import Callable, Iterator
from contextlib import suppress
from pathlib import Path
from typing import Any, TypeVar

from bpe.errors import BPEError
from bpe.reading.text import read_text

T = TypeVar("T")

_MOST_LEVELS = 50
_MOST_DIGITS = 100
_TOO_DEEP = "Its lists or tables are nested too deeply."
_TOO_LONG = "It holds a number that is too long."


class NotTOMLError(BPEError):
    """A mistake in the syntax, on `line`, within `table` if that is not empty."""

    def __init__(self, path: Path, text: str, error: tomllib.TOMLDecodeError) -> None:
        super().__init__(f"Could not read {path}. It is not valid TOML: {error}.")
        self.cause = f"It is not valid TOML: {error}."
        # The error may be met far below its cause, such as a quotation that is never closed.
        *_, (lines, before) = _beginnings(text)
        self.line = lines + 1
        tables = [name for name, value in before.items() if isinstance(value, dict)]
        is_header = re.match(r"\s*\[", text.split("\n")[lines])
        self.table = tables[-1] if tables and not is_header else ""


def read_toml(path: Path) -> dict[str, Any]:
    """Whatever is wrong with the file, the error is a `BPEError` that names it."""
    try:
        text = read_text(path.read_bytes())
        return _parse(text)
    except tomllib.TOMLDecodeError as error:
        raise NotTOMLError(path, text, error) from None
    except OSError as error:
        raise BPEError(f"Could not read {path}: {error.strerror}.") from None
    except BPEError as error:
        raise BPEError(f"Could not read {path}. {error}") from None


def read_entries(path: Path, entry: Callable[..., T]) -> dict[str, T]:
    """Each table of a TOML file as `entry(**fields)`, by name and in the file's order."""
    entries = {}
    for key, fields in read_toml(path).items():
        if not isinstance(fields, dict):
            raise BPEError(f"In {path.name}, {key} stands outside any [table].")
        try:
            entries[key] = entry(**fields)
        except (TypeError, BPEError) as error:
            cause = str(error).split("() ", 1)[-1].replace("argument", "field").rstrip(".")
            raise BPEError(f"In {path.name}, [{key}]: {cause}.") from None
    return entries


def line_of(path: Path, *keys: str) -> int:
    """Where a table of a valid file starts, or a field of that table. It is slow."""
    line = 1
    for lines, part in _beginnings(read_text(path.read_bytes())):
        for key in keys[:-1]:
            part = part.get(key, {})
        if keys[-1] in part:
            break
        line = lines + 1
    return line


def _beginnings(text: str) -> Iterator[tuple[int, dict[str, Any]]]:
    """Each number of first lines that are valid TOML, and what they say. tomllib has no places."""
    lines = text.split("\n")
    for count in range(len(lines) + 1):
        with suppress(ValueError, RecursionError):
            yield count, tomllib.loads("\n".join(lines[:count]))


def _parse(text: str) -> dict[str, Any]:
    try:
        document = tomllib.loads(text)
    except tomllib.TOMLDecodeError:
        raise
    except RecursionError:
        raise BPEError(_TOO_DEEP) from None
    except ValueError:  # from Python's limit on the digits of an int
        raise BPEError(_TOO_LONG) from None
    _require_printable(document)
    return document


def _require_printable(value: object, level: int = 0) -> None:
    """Dotted keys and hexadecimal numbers parse at any size, and would fail later in `str`."""
    if level > _MOST_LEVELS:
        raise BPEError(_TOO_DEEP)
    if isinstance(value, int) and abs(value) >= 10**_MOST_DIGITS:
        raise BPEError(_TOO_LONG)
    if isinstance(value, dict | list):
        for part in value.values() if isinstance(value, dict) else value:
            _require_printable(part, level + 1)
