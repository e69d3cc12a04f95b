"""What a link chooses: a corpus, the recipe for training on it, and a model."""

from dataclasses import replace

from bpe.analysis.parameters import MODELS, Model
from bpe.analysis.study import Recipe
from bpe.core.settings import Settings
from bpe.corpora.catalogue import offered_corpora
from bpe.corpora.corpus import Corpus
from bpe.errors import BPEError
from bpe.hosting.config import config
from bpe.lessons.presets import presets
from bpe.links import keys
from bpe.links.link import Link

OWN = "own"  # pasted or uploaded
WORD_LIST = "words"  # words with their counts


def corpus_key(link: Link) -> str:
    return link.one_of(keys.CORPUS, [*offered_corpora(), *presets(), OWN, WORD_LIST])


def corpus_title(link: Link) -> str:
    known = offered_corpora().get(corpus_key(link)) or presets().get(corpus_key(link))
    return known.title if known else "your own text"


def corpus_credit(link: Link) -> str:
    key = corpus_key(link)
    if listing := offered_corpora().get(key):
        return f"{listing.source} ({listing.licence})"
    return presets()[key].source.rstrip(".") if key in presets() else "Your own text"


def settings(link: Link) -> Settings:
    split, marker = link.get(keys.SPLIT), link.get(keys.END_OF_WORD)
    return Settings(
        unit=link.get(keys.UNIT),
        split=split,
        tie=link.get(keys.TIE),
        end_of_word=marker if split == "whitespace" and marker != "none" else None,
        min_count=link.get(keys.MIN_COUNT),
        special_tokens=tuple(dict.fromkeys(link.get(keys.SPECIAL).split())),
        unseen=link.get(keys.UNSEEN),
    )


def recipe(link: Link, corpus: Corpus) -> Recipe:
    limit = config().limits.unsplit_corpus_bytes
    if link.get(keys.SPLIT) == "none" and corpus.size > limit:
        raise BPEError(
            f"With no split rule the limit is {limit / 1e6:g} MB, "
            f"and this corpus is {corpus.size / 1e6:.1f} MB. Choose a rule under Settings."
        )
    share = 0 if corpus_key(link) == WORD_LIST else link.get(keys.HELD_OUT) / 100
    return Recipe(corpus, settings(link), link.get(keys.LIMIT), share, link.get(keys.PICKS))


def named_model(link: Link) -> Model:
    """Before the student's changes to it."""
    _, model = MODELS[link.get(keys.MODEL)]
    return model


def model(link: Link) -> Model:
    named = named_model(link)
    return replace(
        named,
        width=link.get(keys.WIDTH, named.width),
        layers=link.get(keys.LAYERS, named.layers),
        tied=link.get(keys.TIED, named.tied),
    )
