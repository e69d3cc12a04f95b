"""One run of a page: what the browser asked for, and what is to be told to it at the end."""

from collections.abc import Iterator, Mapping
from contextvars import ContextVar
from dataclasses import dataclass, field
from itertools import count
from typing import Any

from streamlit.delta_generator import DeltaGenerator

from bpe.links.link import Link


@dataclass
class Visit:
    link: Link
    page: str
    owner: str  # the same for all of one tab's runs, so that the workers can take turns
    progress_slot: DeltaGenerator
    reply_slot: DeltaGenerator
    is_retry: bool = False  # the student has just pressed "Try again"
    requests: Mapping[str, Any] = field(default_factory=dict)  # for a download or a preview
    file_sizes: Mapping[str, int] = field(default_factory=dict)  # of those that the tab holds
    held_data: frozenset[str] = frozenset()  # digests of large data that the browser has
    areas: dict[str, DeltaGenerator] = field(default_factory=dict)  # see components/layout.py
    prose_numbers: Iterator[int] = field(default_factory=count)  # to name each paragraph
    picture_subtitle: str = ""  # see displays.subtitle_pictures
    replied: list[str] = field(default_factory=list)
    is_incomplete: bool = False  # something is still loading, so the browser should ask again


current: ContextVar[Visit] = ContextVar("visit")


def visit() -> Visit:
    return current.get()


def link() -> Link:
    return current.get().link
