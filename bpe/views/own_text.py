"""What the dialog for a student's own text shows before they train on it."""

from bpe.analysis.study import opening
from bpe.corpora.gathering import Gathered
from bpe.corpora.word_counts import expand
from bpe.errors import BPEError, plural
from bpe.hosting.config import config
from bpe.reading.text import read_text
from bpe.views.data import Data
from bpe.views.labels import visible

ENCODINGS = {
    "": "Detect",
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


def preview(gathered: Gathered, is_word_list: bool) -> Data:
    text = gathered.text
    if not text:
        raise BPEError("There is no text in this.")
    summary = f"{plural(len(text), 'character')}, starting:\n\n{opening(text)}"
    return {
        "summary": visible(summary, keep="\n\t"),
        "notes": gathered.notes,
        "columns": [visible(column) for column in gathered.columns],
        "words": _word_list(text) if is_word_list else None,
    }


def _word_list(text: str) -> str:
    table, limits = read_text(text.encode()), config().limits
    if len(table) > limits.typed_characters:
        raise BPEError(f"A word list may have up to {limits.typed_characters:,} characters.")
    expand(table, limits.corpus_bytes)
    return table
