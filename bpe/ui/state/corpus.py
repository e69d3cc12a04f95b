"""The text that the link names: one from the catalogue, a textbook's, or the student's own."""

from collections.abc import Callable, Hashable, Sequence
from typing import NoReturn

import streamlit as st

from bpe.corpora.corpus import Corpus
from bpe.corpora.gathering import Gathered
from bpe.corpora.own_text import ReadingChoices, read_own_text, require_within
from bpe.corpora.word_counts import expand
from bpe.errors import BPEError
from bpe.hosting.config import config
from bpe.links import choices, keys
from bpe.links.kinds import FileRef
from bpe.ui.state import jobs, uploads
from bpe.ui.state.visit import link, visit
from bpe.workers import loaded
from bpe.workers.lanes import lane_for


class MissingCorpusError(BPEError):
    """The link names a student's own text, and this tab does not hold it."""


def chosen_corpus() -> Corpus:
    if not visit().picture_subtitle:
        visit().picture_subtitle = f"Corpus: {choices.corpus_title(link())}"
    key = choices.corpus_key(link())
    if key == choices.WORD_LIST:
        words = link().get(keys.WORDS) or _missing("word list")
        return _remembered(words, lambda: expand(words, config().limits.corpus_bytes))
    if key != choices.OWN:
        st.session_state.pop("own-corpus", None)
        return jobs.load("Getting the corpus", loaded.corpora(), key)
    if typed := link().get(keys.OWN_TEXT):
        return Corpus(typed)
    files = link().get(keys.OWN_FILES) or _missing("text")
    reading = ReadingChoices.from_json(link().get(keys.OWN_READING))
    try:
        return _remembered((files, reading), lambda: read_files(files, reading).sound_text())
    except uploads.MissingFileError as error:
        raise MissingCorpusError(error) from None


def read_files(files: Sequence[FileRef], reading: ReadingChoices) -> Gathered:
    if not (config().allow.uploads or reading.is_pasted):
        raise BPEError("Uploads are switched off on this server. Paste the text instead.")
    limit, size = config().limits.corpus_bytes, sum(visit().file_sizes.get(f.id, 0) for f in files)
    # UTF-16 takes twice the room, and should be accepted whenever its UTF-8 twin is.
    if size > 2 * limit:
        require_within(size, limit)
    contents = [uploads.content(file, 2 * limit) for file in files]
    names = tuple(file.name for file in files)
    return jobs.compute("Reading", lane_for(size), read_own_text, reading, limit, names, *contents)


def _remembered(source: Hashable, read: Callable[[], str]) -> Corpus:
    """Reading and hashing megabytes again at every keystroke would be felt."""
    if st.session_state.get("own-corpus", (None,))[0] != source:
        st.session_state["own-corpus"] = (source, Corpus(read()))
    corpus: Corpus = st.session_state["own-corpus"][1]
    return corpus


def _missing(what: str) -> NoReturn:
    raise MissingCorpusError(
        f"This link was made with someone's own {what}, which does not travel in it. "
        "Its other settings are kept."
    )
