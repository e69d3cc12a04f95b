"""Jobs for tests to submit. A worker imports this module, so it stays small."""

import os
import time
from pathlib import Path

from bpe.errors import BPEError, PassingError


def process_id(seconds, *ignored, progress):
    progress(0.5)
    time.sleep(seconds)
    return os.getpid()


def endless(name, progress):
    progress(0.5)
    time.sleep(600)


def until_exists(path, progress):
    """Notes each start in a file beside `path`."""
    with Path(f"{path}.starts").open("a") as starts:
        starts.write("x")
    progress(0.5)
    while not Path(path).exists():
        time.sleep(0.01)
    return "done"


def start_time(name, progress):
    return time.time()


def die(progress):
    os._exit(1)


def filler(size, progress):
    return b"x" * size


def refuse(is_passing, progress):
    raise (PassingError if is_passing else BPEError)("No.")
