"""The loaders that all students share. Each is made on first use, once the settings are known."""

import threading
from functools import cache

from bpe.corpora import parallel
from bpe.corpora.catalogue import offered_corpora
from bpe.corpora.corpus import Corpus
from bpe.hosting.config import config
from bpe.lessons.presets import presets
from bpe.tokenizers.hub import tokenizer_json
from bpe.tokenizers.hugging_face import HuggingFaceTokenizer
from bpe.tokenizers.openai import SPECS, VARIANTS, Encoding
from bpe.workers.loader import Loader
from bpe.workers.memory import megabytes

_building = threading.Lock()


@cache
def encodings() -> Loader[Encoding]:
    return Loader(Encoding, most=len(SPECS) + len(VARIANTS))


@cache
def hub_tokenizers() -> Loader[HuggingFaceTokenizer]:
    room = config().limits.loaded_tokenizer_megabytes
    return Loader(_hub_tokenizer, most=100, size_of=megabytes, room=room)


@cache
def corpora() -> Loader[Corpus]:
    return Loader(_corpus, most=64)


@cache
def ntrex() -> Loader[parallel.Translation]:
    return Loader(parallel.ntrex, most=40)


def _hub_tokenizer(name: str) -> HuggingFaceTokenizer:
    text = tokenizer_json(name)
    with _building:  # downloads overlap, but only one at a time may take memory not yet counted
        return HuggingFaceTokenizer(text)


def _corpus(key: str) -> Corpus:
    if listing := offered_corpora().get(key):
        return Corpus(listing.load(), listing.held_out)
    return Corpus(presets()[key].text, presets()[key].held_out)
