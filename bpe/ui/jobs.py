"""A page's way to the pool: ask, show progress, get the result."""

import threading
from collections.abc import Callable, Hashable
from typing import TypeVar, cast

from bpe.errors import plural
from bpe.hosting.config import config
from bpe.ui import progress
from bpe.workers.pool import Job, Lane, Pool

T = TypeVar("T")

QUICK_BYTES = 400_000  # a corpus up to this size trains in under a second

_lock = threading.Lock()
_pool: Pool | None = None


def pool() -> Pool:
    global _pool
    with _lock:
        if _pool is None:
            limits = config().limits
            most = limits.worker_megabytes * 10**6
            lanes = {
                "quick": Lane(2, limits.job_seconds, niceness=2, memory_bytes=most),
                "long": Lane(2, limits.job_seconds, niceness=15, memory_bytes=most),
                # For a pattern that a student typed, which may run away in time or memory.
                "pattern": Lane(
                    2, 1.5, niceness=5, memory_bytes=400_000_000, remembers_failures=True
                ),
            }
            _pool = Pool(lanes, limits.cache_megabytes * 10**6)
        return _pool


def close_pool() -> None:
    pool().close()


def lane_for(corpus_bytes: int) -> str:
    return "quick" if corpus_bytes <= QUICK_BYTES else "long"


def compute(doing: str, lane: str, function: Callable[..., T], *arguments: Hashable) -> T:
    """`function(*arguments)`, from a worker or from the cache. Do not change the result."""
    job = pool().submit(lane, function, *arguments)
    while not job.wait(0.15):
        # Drawing also lets Streamlit end this run when the student moves on.
        progress.show(job.progress, _status(doing, job))
    progress.hide()
    return cast("T", job.result())


def _status(doing: str, job: Job) -> str:
    ahead = pool().ahead_of(job)
    if ahead is None:
        return f"{doing}… {job.progress:.0%}"
    return f"Waiting for a free worker: {plural(ahead, 'job') if ahead else 'nobody else'} ahead"
