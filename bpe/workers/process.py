"""A worker process: jobs arrive pickled on standard input, and answers leave on standard output.

Only the server that started it can write to those pipes.
"""

import gc
import os
import pickle
import signal
import sys
import threading
import time
import traceback
from contextlib import suppress
from queue import SimpleQueue
from typing import Any, BinaryIO

from bpe.errors import BPEError, PassingError


def serve(jobs: SimpleQueue[Any], answers: BinaryIO, cpu_seconds: float) -> None:
    def send(kind: str, value: object) -> None:
        pickle.dump((kind, value), answers)
        answers.flush()

    last_report = 0.0

    def progress(share: float) -> None:
        nonlocal last_report
        if time.monotonic() - last_report > 0.1:
            last_report = time.monotonic()
            send("progress", share)

    gc.disable()  # training makes millions of small lists and no cycles
    while True:
        function, arguments = jobs.get()
        send("begun", None)
        last_report = 0.0
        limit_cpu(cpu_seconds)
        try:
            send("result", pickle.dumps(function(*arguments, progress=progress)))
        except PassingError as error:
            send("passing", str(error))
        except BPEError as error:
            send("refused", str(error))
        except MemoryError:
            send("refused", "This needs more memory than the lab allows.")
        except Exception:
            send("failed", traceback.format_exc())
        limit_cpu(0)
        del function, arguments
        gc.collect()


def listen(jobs: SimpleQueue[Any]) -> None:
    """The pipe closes when the server ends, however it ends; so no worker outlives it."""
    try:
        while True:
            jobs.put(pickle.load(sys.stdin.buffer))
    finally:
        os._exit(0)


def limit_cpu(seconds: float) -> None:
    """Have the system end this process after so much work, even inside C code. 0 lifts that."""
    if sys.platform != "win32":
        signal.signal(signal.SIGPROF, signal.SIG_DFL)
        signal.setitimer(signal.ITIMER_PROF, seconds)


def limit_memory(most_bytes: int) -> None:
    """A lower limit that the host has set stays, since it may not be raised."""
    if sys.platform == "linux" and most_bytes:
        import resource

        given, _ = resource.getrlimit(resource.RLIMIT_DATA)
        if given == resource.RLIM_INFINITY or given > most_bytes:
            resource.setrlimit(resource.RLIMIT_DATA, (most_bytes, most_bytes))


def main(niceness: int, memory_bytes: int, cpu_seconds: float) -> None:
    import bpe.analysis.study  # noqa: F401  (now, so that it counts against no job's limits)

    signal.signal(signal.SIGINT, signal.SIG_IGN)  # Ctrl+C is the server's to handle
    answers, sys.stdout = sys.stdout.buffer, sys.stderr
    jobs: SimpleQueue[Any] = SimpleQueue()
    threading.Thread(target=listen, args=(jobs,), daemon=True).start()
    if sys.platform != "win32":
        with suppress(OSError):  # some sandboxes forbid it
            os.nice(niceness)
    limit_memory(memory_bytes)
    gc.freeze()
    serve(jobs, answers, cpu_seconds)


if __name__ == "__main__":
    main(int(sys.argv[1]), int(sys.argv[2]), float(sys.argv[3]))
