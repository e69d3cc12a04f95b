"""Every use, in Python, of something that Streamlit does not promise to keep.

tests/ui/test_internals.py tries each on the installed release, and requirements.txt allows no
other. web/internals.js is the same for the browser.
"""

from starlette.types import ASGIApp, Message, Receive, Scope, Send
from streamlit.runtime import Runtime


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
