"""The data behind the Lab page. It is the same wherever the slider stands."""

from collections.abc import Mapping
from functools import lru_cache

from bpe.analysis.parameters import MODELS
from bpe.analysis.study import Study
from bpe.core.measures import Ratios
from bpe.lessons import lab_notes as notes
from bpe.links import choices, keys
from bpe.links.link import Link
from bpe.tokenizers.openai import SPECS, Encoding
from bpe.views import tokens
from bpe.views.data import Data, to_json
from bpe.views.slider import slider


def lab(link: Link, study: Study, encodings: Mapping[str, Encoding | str]) -> Data:
    """`encodings` has each of OpenAI's, or why it is not there."""
    typed = link.get(keys.TEXT)
    if not study.derived:
        sample = to_json(tokens.history(study.tokenizer, study.sample))
        study.derived.update(run=to_json(_run(study)), sample=sample)
    rows = (_baseline(name, found, typed or study.sample) for name, found in encodings.items())
    return slider(link, study) | {
        "run": study.derived["run"],
        "sample": tokens.history(study.tokenizer, typed) if typed else study.derived["sample"],
        "sampleTitle": "Your text" if typed else _sample_title(study),
        "window": tokens.WINDOW_BYTES,
        "per": link.get(keys.PER),
        "model": _model(link),
        "baselines": b"[%s]" % b",".join(rows),
        "credit": _credit(link, study),
    }


def _sample_title(study: Study) -> str:
    is_held_out = study.held_out.characters > 0
    source, size = ("held-out", study.held_out) if is_held_out else ("training", study.training)
    is_whole = len(study.sample) == size.characters
    return f"The {source} text" if is_whole else f"Start of the {source} text"


def _run(study: Study) -> Data:
    tokenizer, curves = study.tokenizer, study.curves
    return {
        "unit": tokenizer.settings.unit,
        "base": len(tokenizer.alphabet),
        "special": len(tokenizer.special_ids),
        "labels": tokens.labels(tokenizer),
        "pairs": tokenizer.pairs,
        "counts": study.counts,
        "training": {"tokens": curves.train_tokens, **vars(study.training)},
        "heldOut": {"tokens": curves.held_out_tokens, **vars(study.held_out)},
        "fallback": _rounded(curves.fallback),
        "wordOov": _rounded(curves.word_oov),
        "unseen": curves.unseen_characters,
        "losses": tokenizer.settings.losses,
        "readings": {"compression": notes.on_compression(study), "oov": notes.on_oov(study)},
    }


def _model(link: Link) -> Data:
    model, (title, named) = choices.model(link), MODELS[link.get(keys.MODEL)]
    name = f"the {title} model" if model == named else "your model"
    return {"name": name, "width": model.width, "tied": model.tied, "body": model.body}


@lru_cache(maxsize=64)
def _baseline(name: str, encoding: Encoding | str, text: str) -> bytes:
    row = {"name": name, "usedBy": SPECS[name].used_by}
    if isinstance(encoding, str):
        return to_json(row | {"problem": encoding})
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
