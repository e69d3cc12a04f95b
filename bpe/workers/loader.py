"""Things that are slow to load, such as vocabularies: loaded once, in the background, for all."""

import logging
import math
import threading
import time
from collections.abc import Callable
from contextlib import nullcontext
from dataclasses import dataclass, field
from typing import Generic, TypeVar

from cachetools import LRUCache

from bpe.errors import BPEError

T = TypeVar("T")

RETRY_AFTER_SECONDS = 600
IDLE_SECONDS = 30


@dataclass
class Loading(Generic[T]):
    """Has a value or an error once it is done."""

    value: T | None = None
    error: BPEError | None = None
    done: threading.Event = field(default_factory=threading.Event)
    retry_at: float = math.inf
    used: float = field(default_factory=time.monotonic)
    size: float = 0


class Loader(Generic[T]):
    """Remembers failures too, so that a missing network is not tried on every rerun."""

    def __init__(
        self,
        load: Callable[[str], T],
        most: int,
        size_of: Callable[[T], float] = lambda value: 0,
        room: float = 0,
    ) -> None:
        """It holds at most `most` things, whose sizes add up to at most `room`."""
        self._load, self._size_of, self._room = load, size_of, room
        self._one_at_a_time = threading.Lock() if room else nullcontext()
        self._lock = threading.Lock()
        self._items: LRUCache[str, Loading[T]] = LRUCache(most)

    def get(self, name: str, retry: bool = False) -> Loading[T]:
        """Never waits."""
        with self._lock:
            item = self._items.get(name)
            if not item or (retry and item.error) or time.monotonic() > item.retry_at:
                item = self._items[name] = Loading()
                threading.Thread(target=self._fill, args=(name, item), daemon=True).start()
            item.used = time.monotonic()
            return item

    def _fill(self, name: str, item: Loading[T]) -> None:
        try:
            with self._one_at_a_time:
                value = self._load(name)
                self._make_room(item, self._size_of(value))
            item.value = value
        except BPEError as error:
            item.error = error
        except Exception:
            logging.getLogger(__name__).exception("Could not load %r", name)
            item.error = BPEError("This could not be loaded. The lab's log says why.")
        if item.error:
            item.retry_at = min(item.retry_at, time.monotonic() + RETRY_AFTER_SECONDS)
        item.done.set()

    def _make_room(self, item: Loading[T], size: float) -> None:
        """What is on someone's screen stays: dropping it would only have it loaded again."""
        with self._lock:
            for name, other in sorted(self._items.items(), key=lambda entry: entry[1].used):
                is_full = size + sum(each.size for each in self._items.values()) > self._room
                if is_full and other.size and time.monotonic() - other.used > IDLE_SECONDS:
                    del self._items[name]
            if size + sum(each.size for each in self._items.values()) > self._room:
                item.retry_at = time.monotonic() + IDLE_SECONDS
                raise BPEError("The server has no room for it now. Remove another, and try again.")
            item.size = size
