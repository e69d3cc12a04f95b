"""The server's handle on one worker process. `process.py` is the other end of the pipes."""

import logging
import os
import pickle
import signal
import subprocess
import sys
import time
from collections.abc import Hashable
from contextlib import suppress
from dataclasses import astuple, dataclass
from pathlib import Path
from typing import Any

import bpe
from bpe.errors import BPEError, PassingError
from bpe.workers.job import Job, Outcome

_BYTES_IN_MEMORY_PER_PICKLED = 8  # a list of small numbers is about the worst case


@dataclass(frozen=True)
class Caps:
    """What a worker may take of the machine, where the system can enforce it. 0 is no cap."""

    niceness: int = 0
    memory_bytes: int = 0
    cpu_seconds: float = 0  # for each job; unlike the clock, it ignores how busy the machine is


class Worker:
    def __init__(self, caps: Caps) -> None:
        self.job: Job | None = None
        self.since = time.monotonic()  # it took its job, began it, or fell idle
        self.has_begun = False
        self.files: set[Hashable] = set()  # that it may still have loaded
        self._caps = caps
        search_path = os.pathsep.join([str(Path(bpe.__file__).parents[1]), *sys.path])
        self._process = subprocess.Popen(
            [sys.executable, "-P", "-m", "bpe.workers.process", *map(str, astuple(caps))],
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            env={**os.environ, "PYTHONPATH": search_path, "OPENBLAS_NUM_THREADS": "1"},
        )

    @property
    def alive(self) -> bool:
        return self._process.poll() is None

    @property
    def job_seconds(self) -> float:
        """How long its job has run. Starting the process is no part of that."""
        return time.monotonic() - self.since if self.has_begun else 0.0

    def take(self, job: Job | None) -> None:
        self.job, self.since, self.has_begun = job, time.monotonic(), False

    def run(self, job: Job) -> Outcome:
        """Returns whatever happens, once the job ends or the process does."""
        try:
            return _outcome(*self._exchange(job))
        except (EOFError, OSError, pickle.UnpicklingError):
            self.close()
            if sys.platform != "win32" and self._process.returncode == -signal.SIGPROF:
                return too_slow(self._caps.cpu_seconds)
            return Outcome(error=PassingError("The worker stopped before it was done."))
        except Exception:
            self.close()
            logging.getLogger(__name__).exception("A job or its result could not be passed on")
            return _FAILED

    def kill(self) -> None:
        self._process.kill()

    def wait(self) -> None:
        self._process.wait()

    def close(self) -> None:
        self.kill()
        with suppress(OSError), self._process:  # closes its pipes
            pass
        self.wait()

    def _exchange(self, job: Job) -> tuple[str, Any]:
        jobs, answers = self._process.stdin, self._process.stdout
        assert jobs and answers
        pickle.dump(job.task, jobs)
        jobs.flush()
        pickle.load(answers)  # "begun"
        self.since, self.has_begun = time.monotonic(), True
        while (answer := pickle.load(answers))[0] == "progress":
            job.progress = answer[1]
        return answer[0], answer[1]


def too_slow(seconds: float) -> Outcome:
    message = f"This took longer than the limit of {seconds:g} seconds, and was stopped."
    return Outcome(error=PassingError(message))


_FAILED = Outcome(error=BPEError("The lab failed at this. Its log says why."))


def _outcome(kind: str, content: Any) -> Outcome:
    if kind == "result":
        value = pickle.loads(content)
        size = len(content) * (1 if type(value) is bytes else _BYTES_IN_MEMORY_PER_PICKLED)
        return Outcome(value, lasting=True, size=Outcome.size + size)
    if kind == "refused":
        return Outcome(error=BPEError(content), lasting=True)
    if kind == "passing":
        return Outcome(error=PassingError(content))
    logging.getLogger(__name__).error("A job failed:\n%s", content)
    return _FAILED
