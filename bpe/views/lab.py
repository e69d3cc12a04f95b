"""The data behind the Lab page. It is the same wherever the slider stands."""

from collections.abc import Mapping
from functools import lru_cache

import regex

from bpe.analysis.parameters import MODELS
from bpe.analysis.study import Study
from bpe.core.measures import Ratios
from bpe.lessons import sentences
from bpe.links import choices, keys
from bpe.links.link import Link
from bpe.tokenizers.openai import SPECS, Encoding
from bpe.views import tokens
from bpe.views.data import Data, to_json
from bpe.views.slider import slider

_NO_PLAIN_WORDS = r"\p{L}\p{M}|[\p{Han}\p{Hiragana}\p{Thai}]"
_FAMOUS = ("r50k_base", "cl100k_base", "o200k_base")  # those on the first screen


def lab(link: Link, study: Study, encodings: Mapping[str, Encoding | str | None]) -> Data:
    """`encodings` has each of OpenAI's, or why it is not there; None while it loads."""
    corpus, typed = choices.corpus_key(link), link.get(keys.TEXT)
    title, text = ("Your text", typed) if typed else sentences.example(corpus, study)
    if "run" not in study.derived:
        study.derived["run"] = to_json(_run(study, link))
    rows = (_baseline(name, found, text) for name, found in encodings.items())
    return slider(link, study) | {
        "run": study.derived["run"],
        "corpus": choices.corpus_title(link),
        "sample": tokens.history(study.tokenizer, text),
        "sampleTitle": title,
        "window": tokens.WINDOW_BYTES,
        "per": link.get(keys.PER),
        "model": _model(link),
        "baselines": b"[%s]" % b",".join(rows),
        "credit": _credit(link, study),
    }


def _run(study: Study, link: Link) -> Data:
    tokenizer, curves = study.tokenizer, study.curves
    return {
        "unit": tokenizer.settings.unit,
        "base": len(tokenizer.alphabet),
        "special": len(tokenizer.special_ids),
        "labels": tokens.labels(tokenizer),
        "pairs": tokenizer.pairs,
        "counts": study.counts,
        "picked": [merge for merge, _ in link.get(keys.PICKS)],
        "training": {"tokens": curves.train_tokens, **vars(study.training)},
        "heldOut": {"tokens": curves.held_out_tokens, **vars(study.held_out)},
        "fallback": _rounded(curves.fallback),
        "wordOov": _rounded(curves.word_oov),
        "unseen": curves.unseen_characters,
        "losses": tokenizer.settings.losses,
        "hasPlainWords": not regex.search(_NO_PLAIN_WORDS, study.sample),
        "losesUnseen": tokenizer.alphabet.has_unknown,
    }


def _model(link: Link) -> Data:
    model, (title, named) = choices.model(link), MODELS[link.get(keys.MODEL)]
    name = f"the {title} model" if model == named else "your model"
    return {"name": name, "width": model.width, "tied": model.tied, "body": model.body}


@lru_cache(maxsize=64)
def _baseline(name: str, encoding: Encoding | str | None, text: str) -> bytes:
    row = {"name": name, "model": SPECS[name].model, "isFamous": name in _FAMOUS}
    if not isinstance(encoding, Encoding):
        return to_json(row | {"problem": encoding or "Loading…", "isLoading": not encoding})
    cut = encoding.tokenize(text)
    return to_json(
        {**row, "vocabSize": encoding.vocab_size, "strip": tokens.strip(cut), "ids": cut.ids}
    )


def _credit(link: Link, study: Study) -> str:
    training, held_out = study.training.characters, study.held_out.characters
    kept_back = f"{held_out:,}" if held_out else "none"
    credit = choices.corpus_credit(link)
    return f"{credit}. Characters: {training:,} for training, {kept_back} held out."


def _rounded(shares: Ratios) -> list[float] | None:
    """Seven places are more than the screen shows, and keep the message small."""
    return None if shares[0] is None else [round(share or 0.0, 7) for share in shares]
