"""The pool that all students share, and its lanes."""

import threading

from bpe.hosting.config import config
from bpe.workers.pool import Lane, Pool

QUICK_BYTES = 400_000  # a corpus up to this size trains in under a second

_lock = threading.Lock()
_pool: Pool | None = None


def pool() -> Pool:
    global _pool
    with _lock:
        if _pool is None:
            limits = config().limits
            most = limits.worker_megabytes * 10**6
            long = Lane(2, limits.job_seconds, niceness=15, memory_bytes=most)
            lanes = {
                "quick": Lane(2, limits.job_seconds, niceness=2, memory_bytes=most),
                "long": long,
                "homework": long,
                "file": long,
                "pattern": Lane(2, 1.5, 5, memory_bytes=400_000_000, remembers_failures=True),
            }
            _pool = Pool(lanes, limits.cache_megabytes * 10**6)
        return _pool


def close_pool() -> None:
    global _pool
    with _lock:
        if _pool:
            _pool.close()
        _pool = None


def lane_for(size_in_bytes: int) -> str:
    return "quick" if size_in_bytes <= QUICK_BYTES else "long"
