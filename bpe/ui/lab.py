"""The data behind the Lab page. It is the same wherever the slider stands."""

from functools import lru_cache
from typing import Any

from bpe.analysis.parameters import MODELS, Model
from bpe.core.measures import Ratios
from bpe.tokenizers.openai import SPECS, Encoding
from bpe.ui import corpus, keys, shelf
from bpe.ui.workbench import Workbench
from bpe.views import payloads


def run_data(bench: Workbench) -> bytes:
    study, curves = bench.study, bench.study.curves
    if "lab" not in study.derived:
        study.derived["lab"] = payloads.to_json(
            {
                "key": str(hash(bench.recipe)),
                "unit": study.tokenizer.settings.unit,
                "base": len(study.tokenizer.alphabet),
                "special": len(study.tokenizer.special_ids),
                "labels": payloads.labels(study.tokenizer),
                "pairs": study.tokenizer.pairs,
                "counts": study.counts,
                "training": {"tokens": curves.train_tokens, **vars(study.training)},
                "heldOut": {"tokens": curves.held_out_tokens, **vars(study.held_out)},
                "fallback": _rounded(curves.fallback),
                "wordOov": _rounded(curves.word_oov),
                "unseen": curves.unseen_characters,
                "losses": study.tokenizer.settings.losses,
            }
        )
    return study.derived["lab"]


def sample_data(bench: Workbench, text: str) -> bytes:
    study = bench.study
    if text != study.sample:
        return payloads.to_json(payloads.history(study.tokenizer, text))
    if "sample" not in study.derived:
        study.derived["sample"] = payloads.to_json(payloads.history(study.tokenizer, text))
    return study.derived["sample"]


def model_data(model: Model) -> dict[str, Any]:
    title, preset = MODELS[keys.MODEL.get()]
    name = title if (model.width, model.layers) == (preset.width, preset.layers) else "Your"
    return {"name": name, "width": model.width, "tied": model.tied, "body": model.body}


def baselines(text: str) -> bytes:
    """`text` under each of OpenAI's encodings that is loaded by now."""
    rows = []
    for name, spec in SPECS.items():
        loading = shelf.encodings.get(name)
        if loading.value:
            rows.append(_baseline(loading.value, text))
        else:
            problem = loading.error or "Loading…"
            rows.append(
                payloads.to_json({"name": name, "usedBy": spec.used_by, "problem": problem})
            )
    return b"[%s]" % b",".join(rows)


@lru_cache(maxsize=64)
def _baseline(encoding: Encoding, text: str) -> bytes:
    tokenized = encoding.tokenize(text)
    return payloads.to_json(
        {
            "name": encoding.name,
            "usedBy": encoding.spec.used_by,
            "vocabSize": encoding.vocab_size,
            "strip": payloads.strip(tokenized),
            "ids": tokenized.ids,
        }
    )


def credit(bench: Workbench) -> str:
    training, held_out = bench.study.training.characters, bench.study.held_out.characters
    kept_back = f"{held_out:,}" if held_out else "none"
    return f"{corpus.credit()}. Characters: {training:,} for training, {kept_back} held out."


def _rounded(shares: Ratios) -> list[float] | None:
    """Seven places are more than the screen shows, and keep the message small."""
    return None if shares[0] is None else [round(share or 0.0, 7) for share in shares]
