"""The dialog in which a student brings a corpus. It stays in their session, in memory."""

import streamlit as st

from bpe.analysis.study import opening
from bpe.core.split import well_formed
from bpe.corpora.corpus import Corpus
from bpe.corpora.gathering import gather
from bpe.corpora.word_counts import expand
from bpe.errors import BPEError, plural
from bpe.hosting.config import config
from bpe.reading.text import read_text
from bpe.ui import corpus, parts, uploads


@st.dialog("Train on your own text", width="medium")
def own_text_dialog() -> None:
    limit = config().limits.corpus_bytes
    files = uploads.many("Upload text, CSV or JSON Lines files", "corpus", limit)
    if not files:
        pasted = st.text_area("Or paste text", height=130, key="pasted", persist_state="session")
        if "\ufffd" in pasted:
            parts.notice("broken", "U+FFFD stands where this text had a broken character.")
    is_word_list = st.toggle("It is a list of words with their counts, such as `low 5`")
    try:
        text = _read(files, limit, is_word_list) if files else well_formed(pasted)
    except BPEError as error:
        parts.notice("own-text", str(error), "problem")
        return
    if st.button("Train on this", type="primary"):
        try:
            _use(text, is_word_list, typed=not files)
        except BPEError as error:
            parts.notice("own-text", str(error), "problem")
        else:
            st.rerun()


def _read(files: list[tuple[str, bytes]], limit: int, is_word_list: bool) -> str:
    # UTF-16 takes twice the room, and should be accepted whenever its UTF-8 twin is.
    uploads.require_within(sum(len(data) for _, data in files), limit, slack=2)
    with st.container(horizontal=True, vertical_alignment="bottom"):
        encoding = uploads.choose_encoding()
        column_slot = st.container(width=190)
        keep = st.checkbox("Keep line ends")
    gathered = gather(files, encoding, None, keep)
    if gathered.columns and not is_word_list:
        titles = [*map(parts.visible, gathered.columns), "(the whole file)"]
        index = column_slot.selectbox("Column", range(len(titles)), format_func=titles.__getitem__)
        if index < len(gathered.columns):
            gathered = gather(files, encoding, gathered.columns[index], keep)
    if not gathered.columns:
        uploads.require_within(len(gathered.text.encode()), limit)
    summary = f"{plural(len(gathered.text), 'character')}, starting:\n\n{opening(gathered.text)}"
    if gathered.notes:
        parts.notice("file-notes", "\n".join(gathered.notes), "problem")
    parts.notice("preview", parts.visible(summary, keep="\n\t"))
    return gathered.text


def _use(text: str, is_word_list: bool, typed: bool) -> None:
    limits = config().limits
    if not text:
        raise BPEError("There is no text yet. Upload a file, or paste some.")
    uploads.require_within(len(text.encode()), limits.corpus_bytes)
    if not is_word_list:
        corpus.use_own_text(Corpus(text), typed)
        return
    table = read_text(text.encode())
    expand(table, limits.corpus_bytes)
    if len(table) > limits.typed_characters:
        raise BPEError(f"A word list may have up to {limits.typed_characters:,} characters.")
    corpus.use_word_list(table)
