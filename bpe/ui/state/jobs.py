"""A page's way to slow things: ask, show progress, get the result."""

from collections.abc import Callable, Hashable
from typing import TypeVar, cast

from bpe.errors import BPEError, plural
from bpe.ui.state import host, progress
from bpe.ui.state.visit import visit
from bpe.workers.lanes import pool
from bpe.workers.loader import Loader

T = TypeVar("T")

_GLANCE_SECONDS = 0.15


class StillLoadingError(BPEError):
    """It arrives with a later run."""


def compute(doing: str, lane: str, function: Callable[..., T], *arguments: Hashable) -> T:
    """`function(*arguments)`, from a worker or from the cache. Do not change the result."""
    job = pool().submit(lane, function, *arguments, owner=visit().owner, retry=visit().is_retry)
    _wait(job.wait, lambda: (job.progress, _status(doing, job.progress, pool().ahead_of(job))))
    return cast("T", job.result())


def load(doing: str, loader: Loader[T], name: str) -> T:
    """Wait for something that all students share."""
    loading = loader.get(name, retry=visit().is_retry)
    _wait(loading.done.wait, lambda: (0.0, f"{doing}…"))
    if loading.value is None:
        raise _own_copy(loading.error)
    return loading.value


def load_or_go_on(loader: Loader[T], name: str) -> T:
    """As `load`, but the page is drawn without it for now, and again once it is there."""
    loading = loader.get(name, retry=visit().is_retry)
    if not loading.done.is_set():
        visit().is_incomplete = True
        raise StillLoadingError("Loading…")
    if loading.value is None:
        raise _own_copy(loading.error)
    return loading.value


def _wait(is_done_within: Callable[[float], bool], status: Callable[[], tuple[float, str]]) -> None:
    is_shown = False
    while not is_done_within(_GLANCE_SECONDS):
        progress.show(*status())
        is_shown = True
    if is_shown:
        progress.hide()


def _own_copy(error: BPEError | None) -> BPEError:
    """A shared error would keep, in its traceback, the session of everyone who raised it.

    Every failed download reaches a page through here, and only the host is given the advice.
    """
    if not error:
        return BPEError("This could not be loaded.")
    return type(error)(error.with_advice if host.is_at_the_host() else str(error))


def _status(doing: str, share: float, ahead: int | None) -> str:
    if ahead is None:
        return f"{doing}… {share:.0%}"
    return f"Waiting for a free worker: {plural(ahead, 'job') if ahead else 'nobody else'} ahead"
