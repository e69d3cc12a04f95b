"""One piece of work, as the pages that wait for it see it."""

import hashlib
import threading
import time
from collections.abc import Callable, Hashable
from copy import copy
from dataclasses import dataclass, field
from typing import Any

from bpe.errors import BPEError

Task = tuple[Callable[..., Any], tuple[Hashable, ...]]
Fingerprint = tuple[Hashable, ...]

ABANDONED_AFTER_SECONDS = 3.0


def fingerprint(task: Task) -> Fingerprint:
    """A key that holds no upload. The repr of a `Corpus` has its digest, so this is quick."""
    function, arguments = task
    parts = (part if isinstance(part, bytes) else repr(part).encode() for part in arguments)
    return function, *(hashlib.sha256(part).digest() for part in parts)


@dataclass(frozen=True)
class Outcome:
    value: Any = None
    error: BPEError | None = None
    lasting: bool = False  # whether the same task would end the same way for anyone
    size: int = 1000  # in memory, in bytes


@dataclass(eq=False)
class Job:
    task: Task
    key: Fingerprint
    lane: str
    progress: float = 0.0
    tried_seconds: float = 0.0  # its longest run before it had to give way
    owners: set[str] = field(default_factory=set)
    moved_on: set[str] = field(default_factory=set)  # owners who have asked for another job since
    wanted_until: float = 0.0
    outcome: Outcome = field(default_factory=Outcome)
    done: threading.Event = field(default_factory=threading.Event)

    def wait(self, seconds: float) -> bool:
        """Whether the job is done. A job that nobody waits for is dropped."""
        self.want(seconds)
        return self.done.wait(seconds)

    def result(self) -> Any:
        if self.outcome.error:
            raise copy(self.outcome.error)  # a shared one would keep each caller's frames alive
        return self.outcome.value

    def want(self, seconds: float = 0.0) -> None:
        self.moved_on.clear()
        until = time.monotonic() + seconds + ABANDONED_AFTER_SECONDS
        self.wanted_until = max(self.wanted_until, until)

    def leave(self, owner: str, grace_seconds: float) -> None:
        """The grace lets a page that does still wait say so, and a job nearly done finish."""
        self.moved_on.add(owner)
        if self.superseded:
            self.wanted_until = min(self.wanted_until, time.monotonic() + grace_seconds)

    def finish(self, outcome: Outcome) -> None:
        self.task = (self.task[0], ())  # the cache must not keep a student's upload alive
        self.outcome = outcome
        self.done.set()

    @property
    def file(self) -> Hashable:
        """Names the first argument, for a lane whose workers keep files loaded."""
        return self.key[1:2]

    @property
    def superseded(self) -> bool:
        return self.moved_on >= self.owners

    @property
    def abandoned(self) -> bool:
        return time.monotonic() > self.wanted_until
