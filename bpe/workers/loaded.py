"""The loaders that all students share. Each is made on first use, once the settings are known."""

from functools import cache

from bpe.corpora import parallel
from bpe.corpora.catalogue import offered_corpora
from bpe.corpora.corpus import Corpus
from bpe.hosting.config import config
from bpe.lessons.presets import presets
from bpe.tokenizers.hub import tokenizer_json
from bpe.tokenizers.hugging_face import HuggingFaceTokenizer
from bpe.tokenizers.openai import SPECS, Encoding
from bpe.workers.loader import Loader


@cache
def encodings() -> Loader[Encoding]:
    return Loader(Encoding, most=len(SPECS))


@cache
def hub_tokenizers() -> Loader[HuggingFaceTokenizer]:
    return Loader(
        lambda name: HuggingFaceTokenizer(tokenizer_json(name)),
        most=100,
        size_of=lambda tokenizer: tokenizer.megabytes,
        room=config().limits.loaded_tokenizer_megabytes,
    )


@cache
def corpora() -> Loader[Corpus]:
    return Loader(_corpus, most=64)


@cache
def ntrex() -> Loader[parallel.Translation]:
    return Loader(parallel.ntrex, most=40)


def _corpus(key: str) -> Corpus:
    if listing := offered_corpora().get(key):
        return Corpus(listing.load(), listing.held_out)
    return Corpus(presets()[key].text, presets()[key].held_out)
