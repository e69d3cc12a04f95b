"""A worker process: jobs arrive pickled on standard input, and answers leave on standard output.

Only the server that started it can write to those pipes.
"""

import gc
import os
import pickle
import sys
import threading
import time
import traceback
from queue import SimpleQueue
from typing import Any, BinaryIO

from bpe.errors import BPEError


def serve(jobs: SimpleQueue[Any], answers: BinaryIO) -> None:
    def send(kind: str, value: object) -> None:
        pickle.dump((kind, value), answers)
        answers.flush()

    last_report = 0.0

    def progress(share: float) -> None:
        nonlocal last_report
        if time.monotonic() - last_report > 0.1:
            last_report = time.monotonic()
            send("progress", share)

    send("ready", None)
    gc.disable()  # training makes millions of small lists and no cycles
    while True:
        function, arguments = jobs.get()
        try:
            send("result", pickle.dumps(function(*arguments, progress=progress)))
        except BPEError as error:
            send("refused", str(error))
        except MemoryError:
            send("refused", "This needs more memory than the lab allows.")
        except Exception:
            send("failed", traceback.format_exc())
        del function, arguments
        gc.collect()


def listen(jobs: SimpleQueue[Any]) -> None:
    """The pipe closes when the server ends, however it ends; so no worker outlives it."""
    try:
        while True:
            jobs.put(pickle.load(sys.stdin.buffer))
    finally:
        os._exit(0)


def main(niceness: int, memory_bytes: int) -> None:
    import signal

    import bpe.analysis.study  # noqa: F401  (now, so that the first job does not wait for it)

    signal.signal(signal.SIGINT, signal.SIG_IGN)  # Ctrl+C is the server's to handle
    answers, sys.stdout = sys.stdout.buffer, sys.stderr
    jobs: SimpleQueue[Any] = SimpleQueue()
    threading.Thread(target=listen, args=(jobs,), daemon=True).start()
    if sys.platform != "win32":
        os.nice(niceness)
    if sys.platform == "linux" and memory_bytes:
        import resource

        resource.setrlimit(resource.RLIMIT_DATA, (memory_bytes, memory_bytes))
    gc.freeze()
    serve(jobs, answers)


if __name__ == "__main__":
    main(*map(int, sys.argv[1:]))
