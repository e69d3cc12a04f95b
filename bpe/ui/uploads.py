"""Upload boxes. Streamlit keeps what they take in memory, for that session alone."""

import math

import streamlit as st

from bpe.errors import BPEError
from bpe.hosting.config import config
from bpe.ui import link

ENCODINGS = {
    None: "Detect",
    "utf-8": "UTF-8",
    "utf-16-le": "UTF-16, little-endian",
    "utf-16-be": "UTF-16, big-endian",
    "cp1252": "Western (Windows-1252)",
    "mac-roman": "Western (Mac Roman)",
    "cp1250": "Central European (Windows-1250)",
    "iso8859-2": "Central European (ISO 8859-2)",
    "cp1251": "Cyrillic (Windows-1251)",
    "koi8-r": "Cyrillic (KOI8-R)",
    "cp1253": "Greek (Windows-1253)",
    "cp1254": "Turkish (Windows-1254)",
    "cp1255": "Hebrew (Windows-1255)",
    "cp1256": "Arabic (Windows-1256)",
    "cp1257": "Baltic (Windows-1257)",
    "cp1258": "Vietnamese (Windows-1258)",
    "cp874": "Thai (Windows-874)",
    "gb18030": "Chinese (GB 18030)",
    "big5": "Chinese (Big5)",
    "cp932": "Japanese (Shift JIS)",
    "euc-jp": "Japanese (EUC-JP)",
    "cp949": "Korean (EUC-KR)",
}


def many(label: str, name: str, limit: int) -> list[tuple[str, bytes]]:
    """(name, content) of each file. Check their size with `require_within`."""
    if not config().allow.uploads:
        return []
    files = st.file_uploader(
        f"{label} (up to {limit / 1e6:g} MB of text)",
        accept_multiple_files=True,
        max_upload_size=math.ceil(2 * limit / 2**20),
        key=f"upload-{name}",
    )
    return [(file.name, file.getvalue()) for file in files]


def one(label: str, name: str) -> tuple[str, bytes] | None:
    """The last file given under `name`. It outlasts the box, which empties on a change of page."""
    if not config().allow.uploads:
        st.caption("Uploads are switched off on this server.")
        return None

    def keep() -> None:
        file = st.session_state[f"upload-{name}"]
        if not file or file.size <= limit:
            st.session_state[f"kept-{name}"] = file and (file.name, file.getvalue())

    limit = config().limits.imported_bytes
    megabytes = math.ceil(limit / 2**20)
    given = st.file_uploader(label, max_upload_size=megabytes, key=f"upload-{name}", on_change=keep)
    require_within(given.size if given else 0, limit)
    link.state().reads_upload |= bool(kept(name))
    return kept(name)


def kept(name: str) -> tuple[str, bytes] | None:
    found: tuple[str, bytes] | None = st.session_state.get(f"kept-{name}")
    return found


def choose_encoding() -> str | None:
    return st.selectbox("Encoding", list(ENCODINGS), format_func=ENCODINGS.__getitem__)


def require_within(size: int, limit: int, slack: int = 1) -> None:
    if size > slack * limit:
        raise BPEError(
            f"This is {size:,} bytes, and the limit is {limit / 1e6:g} MB. Use a part of it."
        )
