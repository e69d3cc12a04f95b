"""Every use, in Python, of something that Streamlit does not promise to keep.

tests/ui/test_internals.py tries each on the installed release, and requirements.txt allows no
other. web/internals.js is the same for the browser.
"""

from collections.abc import Callable

from starlette.middleware.gzip import GZipMiddleware
from starlette.requests import Request
from starlette.responses import Response
from starlette.types import ASGIApp, Message, Receive, Scope, Send
from streamlit.runtime import Runtime

_TITLE = b"<title>Streamlit</title>"
# These concern Streamlit's file, which is the same for every page, and not what is made of it.
_FOR_THE_FILE = {b"accept-encoding", b"if-modified-since", b"if-none-match", b"range"}
_OF_THE_FILE = {b"accept-ranges", b"content-length", b"etag", b"last-modified", b"vary"}


def drop_expired_sessions() -> None:
    """Streamlit frees an expired session, with its files, only when another visitor leaves.

    Call this on the server's event loop.
    """
    manager = Runtime.instance()._session_mgr
    with manager._storage_lock:  # type: ignore[attr-defined]
        expired = manager._session_storage._cache.expire()  # type: ignore[attr-defined]
    for _, stored in expired:
        stored.session.shutdown()
        stored.session.session_state.clear()  # now, and not at some later garbage collection


def without_error_dialogs(app: ASGIApp) -> ASGIApp:
    """Streamlit's "Connection error" dialog would take the keyboard from a student who is typing.

    A host can switch it off, but no option reaches that switch. The lab has a notice of its own.
    """

    async def middleware(scope: Scope, receive: Receive, send: Send) -> None:
        async def switched(message: Message) -> None:
            if body := message.get("body"):
                # As long as the original, so that Content-Length holds.
                on = body.replace(b'"blockErrorDialogs":false', b'"blockErrorDialogs":true ')
                message = {**message, "body": on}
            await send(message)

        if not scope.get("path", "").endswith("/_stcore/host-config"):
            return await app(scope, receive, send)
        plain = [header for header in scope["headers"] if header[0] != b"accept-encoding"]
        return await app({**scope, "headers": plain}, receive, switched)

    return middleware


def with_own_head(app: ASGIApp, head: Callable[[Request], str | None]) -> ASGIApp:
    """Puts `head(request)`, where there is one, in place of the title in Streamlit's HTML."""

    async def middleware(scope: Scope, receive: Receive, send: Send) -> None:
        tags = head(Request(scope)) if scope.get("method") in ("GET", "HEAD") else None
        if not tags:
            return await app(scope, receive, send)
        messages: list[Message] = []

        async def collect(message: Message) -> None:
            messages.append(message)

        plain = [header for header in scope["headers"] if header[0] not in _FOR_THE_FILE]
        await app({**scope, "method": "GET", "headers": plain}, receive, collect)
        start, *parts = messages
        html = b"".join(part.get("body", b"") for part in parts)
        response = Response(html.replace(_TITLE, tags.encode(), 1), start["status"])
        response.raw_headers += [each for each in start["headers"] if each[0] not in _OF_THE_FILE]
        return await GZipMiddleware(response)(scope, receive, send)

    return middleware
