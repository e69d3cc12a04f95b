"""Whether the visitor is the one who runs the lab."""

from urllib.parse import urlsplit

import streamlit as st


def is_at_the_host() -> bool:
    """Whether the browser is on the server's own machine, with no proxy between."""
    headers = st.context.headers
    is_proxied = any(name in headers for name in ("X-Forwarded-For", "X-Real-Ip", "Forwarded"))
    hostname = urlsplit(f"//{headers.get('Host', '')}").hostname
    is_named_local = hostname in ("localhost", "127.0.0.1", "::1")
    return st.context.ip_address is None and is_named_local and not is_proxied
