"""The row at the top of every page: the corpus, the training settings and the model."""

from typing import Any

from bpe.analysis.parameters import MODELS
from bpe.core.settings import Settings
from bpe.corpora.catalogue import offered_corpora
from bpe.hosting.config import config
from bpe.lessons.glossary import define
from bpe.lessons.presets import Preset, presets
from bpe.links import choices, keys
from bpe.links.kinds import Key
from bpe.links.link import Link
from bpe.views import controls
from bpe.views.data import Data
from bpe.views.own_text import ENCODINGS

UNIT_TITLES = {"byte": "Bytes", "char": "Characters"}
SPLIT_TITLES = {
    "gpt2": "GPT-2's rule",
    "gpt4": "GPT-4's rule",
    "gpt4o": "GPT-4o's rule",
    "whitespace": "Words only (lossy)",
    "none": "No rule",
}
TIE_TITLES = {
    "first": "First met in the corpus",
    "frequent": "First met in frequent words",
    "greatest": "Greatest bytes",
    "lowest-id": "Lowest ids",
}
MARKER_TITLES = {"none": "None", "separate": "A symbol of its own", "fused": "On the last symbol"}
UNSEEN_TITLES = {"bytes": "Its bytes", "unknown": "One unknown token (lossy)"}
PER_TITLES = {"char": "Characters", "byte": "Bytes"}

# The sections that train in a way of their own, and the settings that still act there.
_OF_BPE = (keys.UNIT, keys.TIE, keys.UNSEEN, keys.HELD_OUT)
_ONLY_SETTINGS: dict[str, tuple[Key[Any], ...]] = {
    "algorithms/six": (*_OF_BPE, keys.SPLIT, keys.END_OF_WORD),
    "algorithms/wordpiece": (*_OF_BPE, keys.SPLIT, keys.END_OF_WORD),
    "algorithms/unigram": (keys.HELD_OUT,),
    "algorithms/sentencepiece": (keys.HELD_OUT,),
    "algorithms/split": (*_OF_BPE, keys.MIN_COUNT),
}


def toolbar(link: Link, title: str, place: str, has_merges: bool, has_model: bool) -> Data:
    """`place` is the page and its open section, as in `steps/trace`."""
    merges = controls.number("Merges", keys.MERGES, link.default(keys.MERGES), hideLabel=True)
    return {
        "title": title,
        "corpus": _corpus_control(link),
        "merges": merges | {"unit": "merges"},
        "hasMerges": has_merges,
        "settings": [
            control | {"isIdle": not _acts(control["key"], place)}
            for control in _settings_controls(link)
        ],
        "model": model_controls(link),
        "hasModel": has_model,
        "presets": {name: _about(preset) for name, preset in presets().items()},
        "ownText": {
            "mostBytes": config().limits.corpus_bytes,
            "allowsFiles": config().allow.uploads,
            "encodings": ENCODINGS,
        },
    }


def model_controls(link: Link) -> list[Data]:
    named, titles = choices.named_model(link), {key: title for key, (title, _) in MODELS.items()}
    return [
        controls.choice("select", "Model", keys.MODEL, link.default(keys.MODEL), titles),
        controls.number("Width d", keys.WIDTH, named.width, step=64, help=define("width")),
        controls.number("Layers", keys.LAYERS, named.layers),
        controls.control("toggle", "Tied head", keys.TIED, named.tied, help=define("tied")),
    ]


def _acts(setting: str, place: str) -> bool:
    if place in _ONLY_SETTINGS:
        return any(key.name == setting for key in _ONLY_SETTINGS[place])
    return setting != keys.PER.name or place == "lab/"


def _corpus_control(link: Link) -> Data:
    """A textbook's text is listed only while it is in use. The browser adds the student's own."""
    titles = {key: listing.title for key, listing in offered_corpora().items()}
    if (key := choices.corpus_key(link)) in presets():
        titles.setdefault(key, presets()[key].title)
    default = link.default(keys.CORPUS)
    return controls.choice("select", "Corpus", keys.CORPUS, default, titles, hideLabel=True)


def _settings_controls(link: Link) -> list[Data]:
    def select(label: str, key: Key[str], titles: dict[str, str], term: str) -> Data:
        return controls.choice("select", label, key, link.default(key), titles, help=define(term))

    marker = select("End-of-word marker", keys.END_OF_WORD, MARKER_TITLES, "end-of-word")
    unseen = select("An unseen character is", keys.UNSEEN, UNSEEN_TITLES, "unseen-character")
    min_count, held_out = link.default(keys.MIN_COUNT), link.default(keys.HELD_OUT)
    return [
        select("Base symbols", keys.UNIT, UNIT_TITLES, "base-symbols"),
        select("Split rule", keys.SPLIT, SPLIT_TITLES, "split-rule"),
        select("Ties go to", keys.TIE, TIE_TITLES, "tie"),
        marker | {"disabled": link.get(keys.SPLIT) != "whitespace"},
        unseen | {"disabled": link.get(keys.UNIT) != "char"},
        controls.number("Most merges", keys.LIMIT, link.default(keys.LIMIT), step=1000),
        controls.number("Minimum pair count", keys.MIN_COUNT, min_count, help=define("min-count")),
        controls.number("Held out, %", keys.HELD_OUT, held_out, step=5, help=define("held-out")),
        controls.control(
            "line",
            "Special tokens",
            keys.SPECIAL,
            "",
            placeholder="None; try <|endoftext|>",
            help=f"{define('special-token')} Separate them with spaces.",
        ),
        select("Compression in", keys.PER, PER_TITLES, "compression"),
    ]


def _about(preset: Preset) -> Data:
    settings = Settings(**preset.settings)
    sets = {
        "unit": UNIT_TITLES[settings.unit],
        "split": "No split rule" if settings.split == "none" else SPLIT_TITLES[settings.split],
        "end_of_word": settings.end_of_word and "An end-of-word marker",
        "unseen": settings.unseen == "unknown" and UNSEEN_TITLES["unknown"],
        "tie": settings.tie != "first" and f"Ties: {TIE_TITLES[settings.tie].lower()}",
    }
    return {"title": preset.title, "sets": {key: said for key, said in sets.items() if said}}
