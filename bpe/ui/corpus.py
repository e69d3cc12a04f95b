"""Which text the link names: one from the catalogue, a textbook's, or the student's own."""

import streamlit as st

from bpe.core.settings import Settings
from bpe.corpora.catalogue import offered_corpora
from bpe.corpora.corpus import Corpus
from bpe.corpora.word_counts import expand
from bpe.errors import BPEError
from bpe.hosting.config import config
from bpe.lessons.presets import presets
from bpe.ui import keys, link
from bpe.ui.shelf import Shelf

OWN = "own"  # pasted or uploaded
WORD_LIST = "words"  # typed as words with their counts


def _load(key: str) -> Corpus:
    if entry := offered_corpora().get(key):
        return Corpus(entry.load(), entry.held_out)
    return Corpus(presets()[key].text, presets()[key].held_out)


texts = Shelf(_load, most=64)


def chosen_text() -> Corpus:
    key = keys.CORPUS.get()
    if key == WORD_LIST:
        return Corpus(expand(keys.WORDS.get(), config().limits.corpus_bytes))
    if key == OWN:
        if text := (Corpus(keys.OWN_TEXT.get()) if keys.OWN_TEXT.get() else upload()):
            return text
        raise BPEError("This link was made with someone's own text, which does not travel in it.")
    if key not in offered_corpora() and key not in presets():
        keys.CORPUS.clear()
    return texts.get(keys.CORPUS.get()).wait("Getting the corpus")


def titles() -> dict[str, str]:
    """For the menu. A textbook's text is listed only while it is in use."""
    offered = {key: entry.title for key, entry in offered_corpora().items()}
    key, values = keys.CORPUS.get(), link.state().values
    if key in presets():
        offered.setdefault(key, presets()[key].title)
    if upload() or keys.OWN_TEXT.name in values:
        offered[OWN] = "Your own text"
    if keys.WORDS.name in values:
        offered[WORD_LIST] = "Your word list"
    return offered


def credit() -> str:
    key = keys.CORPUS.get()
    if entry := offered_corpora().get(key):
        return f"{entry.source} ({entry.licence})"
    return presets()[key].source.rstrip(".") if key in presets() else "Your own text"


def upload() -> Corpus | None:
    """The student's text that is too long for a link. It stays in their session, in memory."""
    found: Corpus | None = st.session_state.get("own-text")
    return found


def keep_upload(text: Corpus | None) -> None:
    st.session_state["own-text"] = text


def use_own_text(text: Corpus, typed: bool) -> None:
    if typed and len(text.text) <= link.LONGEST_IN_LINK:
        keys.OWN_TEXT.set(text.text)
    else:
        keys.OWN_TEXT.clear()
        keep_upload(text)
    keys.CORPUS.set(OWN)


def use_word_list(table: str) -> None:
    keys.WORDS.set(table)
    keys.CORPUS.set(WORD_LIST)
    keys.SPLIT.set("whitespace")
    keys.MIN_COUNT.set(1)


def use_preset(name: str) -> None:
    """Set every switch as the textbook has it."""
    preset = presets()[name]
    for key in (keys.UNIT, keys.SPLIT, keys.TIE, keys.END_OF_WORD, keys.UNSEEN):
        key.clear()
        if (value := getattr(Settings(**preset.settings), key.name) or "none") != key.default:
            key.set(value)
    for unused in (keys.SPECIAL, keys.LIMIT, keys.PICKS, keys.TEXT):
        unused.clear()
    if preset.picks:
        keys.PICKS.set(preset.picks)
    keys.CORPUS.set(name)
    keys.MIN_COUNT.set(1)
    keys.MERGES.set(len(preset.merges))


def expand_preset_link() -> None:
    """`preset=` in a link is short for that textbook's switches. The link's other keys win."""
    values = link.state().values
    if (name := values.pop("preset", None)) in presets():
        given = dict(values)
        use_preset(name)
        values.update(given)
