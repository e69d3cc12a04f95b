"""What the dialog for a student's own text shows before they train on it."""

from bpe.analysis.study import opening
from bpe.corpora.gathering import Gathered
from bpe.corpora.word_counts import expand, read_word_list
from bpe.errors import BPEError, plural
from bpe.hosting.config import config
from bpe.reading.text import read_text
from bpe.views.data import Data
from bpe.views.labels import visible
from bpe.views.table_menus import table_menus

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
    """A reading with a problem keeps its menus, since another choice may be the cure."""
    shown: Data = {"summary": "", "notes": gathered.notes, "problem": "", "words": None}
    if not is_word_list:
        shown |= {"account": _lines(gathered.accounts), "menus": _menus(gathered)}
    try:
        if not (text := gathered.sound_text()):
            raise BPEError("There is no text in this.")
        return shown | (_word_list(text, gathered.notes) if is_word_list else _summary(text))
    except BPEError as error:
        return shown | {"problem": visible(str(error), keep="\n")}


def _lines(sentences: tuple[str, ...]) -> str:
    return "\n".join(map(visible, sentences))


def _menus(gathered: Gathered) -> Data:
    """Each as (value, title) pairs. The first is the lab's own choice."""
    if not gathered.accounts and not gathered.problem:
        return {}
    is_one = len(gathered.accounts) == 1 and gathered.columns
    fullest = f"Most text: {visible(gathered.columns[0])}" if is_one else "Most text in each file"
    named = [(column, visible(column)) for column in gathered.columns]
    menus = table_menus(gathered.layouts, gathered.top) if gathered.layouts else {}
    # No column's name starts with a space, so that value is free for the whole file.
    columns = [("", fullest), *named, (" whole", "(the whole file)")]
    return {"column": columns} | {name: list(menu.items()) for name, menu in menus.items()}


def _summary(text: str) -> Data:
    summary = f"{plural(len(text), 'character')}, starting:\n\n{opening(text)}"
    return {"summary": visible(summary, keep="\n\t")}


def _word_list(text: str, notes: tuple[str, ...]) -> Data:
    table, limits = read_text(text.encode()), config().limits
    if len(table) > limits.typed_characters:
        raise BPEError(f"A word list may have up to {limits.typed_characters:,} characters.")
    expand(table, limits.corpus_bytes)
    found = read_word_list(table)
    first = _lines(tuple(f"{count:,} × {word}" for word, count in found.entries[:8]))
    summary = f"{plural(len(found.entries), 'word')}, each parted from its count by"
    return {
        "summary": f"{summary} {found.separator}, starting:\n\n{first}",
        "notes": [*notes, *found.notes],
        "words": table,
    }
