"""Heavy work runs in other processes, so that one student's training never stalls the class.

concurrent.futures can neither stop a running job nor hear of its progress, and its workers
re-import `__main__`, which Streamlit replaces. Hence this small pool.
"""

import hashlib
import logging
import os
import pickle
import subprocess
import sys
import threading
import time
from collections import deque
from collections.abc import Callable, Hashable
from contextlib import suppress
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

from cachetools import LRUCache

import bpe
from bpe.errors import BPEError

Task = tuple[Callable[..., Any], tuple[Hashable, ...]]

ABANDONED_AFTER_SECONDS = 3.0
_BYTES_IN_MEMORY_PER_PICKLED = 8  # a list of small numbers is about the worst case


@dataclass(frozen=True)
class Lane:
    """A queue with workers of its own, so that quick jobs never wait behind long ones."""

    workers: int
    seconds: float  # the deadline of each job, once it runs
    niceness: int = 0
    memory_bytes: int = 0  # 0 for no cap
    remembers_failures: bool = False  # for when a second try would only end the same way


@dataclass(eq=False)
class Job:
    task: Task
    lane: str
    progress: float = 0.0
    started: float | None = None
    wanted: float = field(default_factory=time.monotonic)  # when someone last waited for it
    done: threading.Event = field(default_factory=threading.Event)
    value: Any = None
    error: str = ""
    size: int = 1000

    def wait(self, seconds: float) -> bool:
        """Whether the job is done. A job that nobody waits for is dropped."""
        self.wanted = time.monotonic() + seconds
        return self.done.wait(seconds)

    def result(self) -> Any:
        if self.error:
            raise BPEError(self.error)
        return self.value

    @property
    def abandoned(self) -> bool:
        return time.monotonic() - self.wanted > ABANDONED_AFTER_SECONDS


class Pool:
    """First come, first served. Equal tasks share one job and one cached result."""

    def __init__(self, lanes: dict[str, Lane], cache_bytes: int) -> None:
        self._lanes = lanes
        self._changed = threading.Condition()
        self._queues: dict[str, deque[Job]] = {name: deque() for name in lanes}
        self._open: dict[Task, Job] = {}
        self._finished: LRUCache[Hashable, Job] = LRUCache(cache_bytes, lambda job: job.size)
        self._workers: dict[subprocess.Popen[bytes], Job | None] = {}
        self._closed = False
        for name, lane in lanes.items():
            for _ in range(lane.workers):
                threading.Thread(target=self._work, args=(name,), daemon=True).start()
        threading.Thread(target=self._watch, daemon=True).start()

    def submit(
        self,
        lane: str,
        function: Callable[..., Any],
        *arguments: Hashable,
        owner: str = "",
        retry: bool = False,
    ) -> Job:
        """Have `function(*arguments, progress=...)` computed, unless it already is."""
        task = (function, arguments)
        with self._changed:
            if job := self._open.get(task) or self._finished.get(_fingerprint(task)):
                return job
            job = self._open[task] = Job(task, lane)
            self._queues[lane].append(job)
            self._changed.notify_all()
            return job

    def ahead_of(self, job: Job) -> int | None:
        """How many jobs are queued before `job`; None once it has left the queue."""
        with self._changed:
            queue = self._queues[job.lane]
            return queue.index(job) if job in queue else None

    def close(self) -> None:
        with self._changed:
            self._closed = True
            self._changed.notify_all()
            workers = list(self._workers)
        for worker in workers:
            worker.kill()
            worker.wait()

    def _work(self, lane: str) -> None:
        worker = None
        while job := self._next_job(lane):
            if worker and worker.poll() is not None:
                self._end_worker(worker)
                worker = None
            worker = worker or self._start_worker(self._lanes[lane])
            try:
                self._run(job, worker)
            except (EOFError, OSError, pickle.UnpicklingError):
                self._end_worker(worker)
                worker = None
                keep = self._lanes[lane].remembers_failures and not job.abandoned
                self._finish(job, keep, error=job.error or "The worker stopped. Try again.")

    def _next_job(self, lane: str) -> Job | None:
        with self._changed:
            self._changed.wait_for(lambda: self._queues[lane] or self._closed)
            return None if self._closed else self._queues[lane].popleft()

    def _start_worker(self, lane: Lane) -> subprocess.Popen[bytes]:
        arguments = [str(lane.niceness), str(lane.memory_bytes)]
        search_path = os.pathsep.join([str(Path(bpe.__file__).parents[1]), *sys.path])
        worker = subprocess.Popen(
            [sys.executable, "-P", "-m", "bpe.workers.process", *arguments],
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            env={**os.environ, "PYTHONPATH": search_path, "OPENBLAS_NUM_THREADS": "1"},
        )
        assert worker.stdout
        with self._changed:
            self._workers[worker] = None
        with suppress(EOFError):
            pickle.load(worker.stdout)  # "ready": start-up is no part of a job's deadline
        return worker

    def _end_worker(self, worker: subprocess.Popen[bytes]) -> None:
        with self._changed:
            del self._workers[worker]
        worker.kill()
        with suppress(OSError), worker:  # closes its pipes and collects it
            pass

    def _run(self, job: Job, worker: subprocess.Popen[bytes]) -> None:
        assert worker.stdin and worker.stdout
        with self._changed:
            job.started, self._workers[worker] = time.monotonic(), job
        pickle.dump(job.task, worker.stdin)
        worker.stdin.flush()
        while (answer := pickle.load(worker.stdout))[0] == "progress":
            job.progress = answer[1]
        with self._changed:
            self._workers[worker] = None
        kind, value = answer
        if kind == "result":
            job.value = pickle.loads(value)
            job.size += len(value) * (
                1 if type(job.value) is bytes else _BYTES_IN_MEMORY_PER_PICKLED
            )
            self._finish(job, keep=True)
        elif kind == "refused":
            self._finish(job, keep=True, error=value)
        else:
            logging.getLogger(__name__).error("A job failed:\n%s", value)
            self._finish(job, keep=False, error="The lab failed at this. Its log says why.")

    def _finish(self, job: Job, keep: bool, error: str = "") -> None:
        with self._changed:
            task, job.error = job.task, error
            del self._open[task]
            job.task = (task[0], ())  # the cache must not keep a student's upload alive
            if keep and job.size <= self._finished.maxsize:
                self._finished[_fingerprint(task)] = job
        job.done.set()

    def _watch(self) -> None:
        while not self._closed:
            time.sleep(0.1)
            with self._changed:
                for queue in self._queues.values():
                    for job in [job for job in queue if job.abandoned]:
                        queue.remove(job)
                        self._finish(job, keep=False, error="This was cancelled. Try again.")
                for worker, running in self._workers.items():
                    if running and (reason := self._reason_to_stop(running)):
                        running.error = reason
                        worker.kill()

    def _reason_to_stop(self, job: Job) -> str:
        seconds = self._lanes[job.lane].seconds
        if job.started and time.monotonic() - job.started > seconds:
            return f"This took longer than the limit of {seconds:g} seconds, and was stopped."
        return "This was cancelled. Try again." if job.abandoned else ""


def _fingerprint(task: Task) -> Hashable:
    """A key that holds no upload. The repr of a `Corpus` has its digest, so this is quick."""
    function, arguments = task
    parts = (part if isinstance(part, bytes) else repr(part).encode() for part in arguments)
    return function, *(hashlib.sha256(part).digest() for part in parts)
