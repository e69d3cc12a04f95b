"""Every link key. Their names and values are public, and docs/reference.md is held to this table.

Where a default or a list of options depends on what is on screen, the section gives it.
"""

from dataclasses import replace
from typing import Any

from bpe.analysis.parameters import MODELS
from bpe.analysis.split_rules import RULES
from bpe.core.settings import CHOICES
from bpe.core.split import PATTERNS
from bpe.hosting.config import config
from bpe.links.kinds import Key, NumberKey, Rules, choice, files, flag, number, picks, several, text
from bpe.reading.layout import QUOTES, SEPARATORS

# Each page's values of `view`. The first is the default.
SECTIONS = {
    "lab": ("",),
    "steps": ("merges", "trace", "vocabulary", "files", "check"),
    "compare": ("",),
    "algorithms": ("six", "wordpiece", "unigram", "sentencepiece", "split"),
    "languages": ("costs", "mix"),
    "budget": ("bill", "gain", "dilution", "answer", "cost"),
    "quirks": (
        *("spelling", "numbers", "indentation", "partial"),
        *("unicode", "formats", "glitch", "special"),
    ),
    "learn": ("path", "quiz", "glossary", "checklist", "sources"),
}


def _most_merges() -> int:
    return config().limits.merges


def _setting(name: str) -> Key[str]:
    # Picks name ids, which mean something else once a setting has changed.
    return choice(name, [value or "none" for value in CHOICES[name]], clears="picks", lent=True)


# The corpus
CORPUS = text("corpus", "speeches", clears="preset picks", lent=True)
PRESET = text("preset")
OWN_TEXT = text("own", when="corpus=own", clears="own_files picks")
OWN_FILES = files("own_files", when="corpus=own", clears="own picks")
OWN_READING = text("own_reading", when="corpus=own", in_tab=True)
WORDS = text("words", when="corpus=words", clears="picks")

# Training
MERGES = number("merges", 200, 0, _most_merges, lent=True)
LIMIT = number("limit", 4000, 1, _most_merges, lent=True)
UNIT = _setting("unit")
SPLIT = _setting("split")
TIE = _setting("tie")
END_OF_WORD = _setting("end_of_word")
UNSEEN = _setting("unseen")
MIN_COUNT = number("min_count", 2, 1, 1_000_000, lent=True)
SPECIAL = text("special", clears="picks", lent=True)  # with spaces between
HELD_OUT = number("held_out", 10, 0, 50, clears="picks")  # per cent
PICKS = picks("picks", lent=True)
PER = choice("per", ["char", "byte"])

# The model. Its width, layers and tying default to those of the chosen one.
MODEL = choice("model", MODELS, clears="d layers tied vocab")
WIDTH = number("d", 1, 1, 65_536)
LAYERS = number("layers", 1, 1, 1000)
TIED = flag("tied")

# How the page is shown
PRESENT = flag("present")
SHOW = several("show")

# On several pages
VIEW = text("view", on="steps algorithms languages budget quirks learn")
TEXT = text(
    "text",
    on="lab steps/trace compare budget/cost "
    "algorithms/six algorithms/wordpiece algorithms/sentencepiece algorithms/split",
    clears="ids sample",
)
WORD = text("word", on="algorithms/unigram quirks/spelling")
_COMPARING = "compare languages/costs budget/cost quirks"
TOKENIZERS = several("tokenizers", on=_COMPARING, carried=True)
ENCODER = text("encoder", on="steps/trace languages/costs quirks")
_IMPORTING = f"steps/trace steps/files {_COMPARING}"
TOKENIZER_FILE = files("tokenizer_file", on=_IMPORTING, carried=True, clears="file_split")
FILE_SPLIT = choice("file_split", PATTERNS, on=_IMPORTING, carried=True)

# Steps
PREDICT = flag("predict", on="steps/merges")
TIES = number("ties", 0, 0, 1_000_000, on="steps/merges")
IDS = text("ids", on="steps/trace")
SUBMISSION = text("submission", on="steps/check")
SUBMISSION_FILE = files("submission_file", on="steps/check")

# Compare
SAMPLE = text("sample", on="compare", clears="text")
SPECIAL_AS = choice("special_as", ["text", "token"], on="compare")

# Algorithms
VOCAB_SIZE = number("v", 1000, 2, _most_merges, on="algorithms")
ALPHA = number("alpha", 0.2, 0.0, 1.0, on="algorithms/unigram")
SEED = number("seed", 1, 0, 10**6, on="algorithms/unigram")
KIND = choice("kind", ["unigram", "bpe"], on="algorithms/sentencepiece")
BYTE_FALLBACK = flag("byte_fallback", True, on="algorithms/sentencepiece")
DUMMY_PREFIX = flag("dummy_prefix", True, on="algorithms/sentencepiece")
SPLIT_DIGITS = flag("split_digits", on="algorithms/sentencepiece")
FULL_COVERAGE = flag("full_coverage", True, on="algorithms/sentencepiece")
PATTERN = text("pattern", on="algorithms/split")
RULE_A = choice("rule_a", [*RULES, "typed"], on="algorithms/split")
RULE_B = replace(RULE_A, name="rule_b", default="none")

# Languages
_OF_ONE_SOURCE = "languages mix article weight_*"
SOURCE = choice("source", ["udhr", "ntrex", "own"], on="languages", clears=_OF_ONE_SOURCE)
_OF_ONE_READING = f"table_baseline {_OF_ONE_SOURCE}"
_OF_ONE_TABLE = f"table_encoding table_separator table_header table_quotes {_OF_ONE_READING}"
_TABLE = Rules(on="languages", when="source=own", in_tab=True)
_LAYOUT = _TABLE | Rules(clears=_OF_ONE_READING)
TABLE_FILE = files("table_file", on="languages", when="source=own", clears=_OF_ONE_TABLE)
TABLE_ENCODING = text("table_encoding", **_TABLE)
TABLE_SEPARATOR = choice("table_separator", ["", *SEPARATORS], **_LAYOUT)
TABLE_QUOTES = choice("table_quotes", ["", *QUOTES], **_LAYOUT)
TABLE_HEADER = text("table_header", **_LAYOUT)  # its line
TABLE_BASELINE = text("table_baseline", **_TABLE | Rules(clears="languages mix"))
LANGUAGES = several("languages", on="languages/costs")
ARTICLE = number("article", 3, 1, 10**6, on="languages/costs")
MIX = several("mix", on="languages/mix")
MIX_MERGES = number("mix_merges", 500, 1, _most_merges, on="languages/mix")
WEIGHT = number("weight_*", 50, 0, 100, on="languages/mix")  # one for each language

# Budget
VOCAB = number("vocab", 1, 1, 10_000_000, on="budget/bill", carried=True)
BATCH = number("batch", 8, 1, 100_000, on="budget/bill")
CONTEXT = number("context", 1024, 1, 10_000_000, on="budget/bill budget/gain")
REQUESTS = number("requests", 100_000, 0, 10**12, on="budget/cost")
LENGTH_IN = number("length_in", 500, 0, 10**9, on="budget/cost")
LENGTH_OUT = number("length_out", 200, 0, 10**9, on="budget/cost")
PRICE_IN = number("price_in", 1.0, 0.0, 1e6, on="budget/cost")
PRICE_OUT = number("price_out", 1.0, 0.0, 1e6, on="budget/cost")

# Quirks
FIRST_TERM = number("a", 1_234_567, 0, 10**12, on="quirks/numbers")
SECOND_TERM = number("b", 98_765, 0, 10**12, on="quirks/numbers")
SPACED = flag("spaced", on="quirks/numbers")
DIGITS = choice("digits", ["digits-single", "digits-right"], on="quirks/numbers")
CODE = text("code", on="quirks/indentation")
PROMPT = text("prompt", on="quirks/partial")
CONTINUATION = text("continuation", on="quirks/partial")
PHRASE = text("phrase", on="quirks/unicode")
DATA = text("data", on="quirks/formats")
MODEL_CORPUS = text("model_corpus", on="quirks/glitch")
MESSAGE = text("message", on="quirks/special")
NOTE = text("note", on="quirks/special")
ADDED = text("added", on="quirks/special")
RESERVED = number("reserved", 256, 0, 100_000, on="quirks/special")

# A lesson. While one is open, its stop belongs to every page.
LESSON = text("lesson")
STOP = text("stop", on="learn/path")
REVEAL = choice("reveal", ["question", "view", "answer"])  # how far the stop has got

ALL: tuple[Key[Any], ...] = tuple(key for key in list(globals().values()) if isinstance(key, Key))

# The settings file may give these another default.
HOSTED: tuple[Key[Any], ...] = (
    *(CORPUS, MERGES, LIMIT, UNIT, SPLIT, TIE, END_OF_WORD, UNSEEN),
    *(MIN_COUNT, HELD_OUT, PER, MODEL),
)


def named(name: str) -> Key[Any] | None:
    if name.startswith("weight_"):
        return replace(WEIGHT, name=name)
    return next((key for key in ALL if key.name == name), None)


def weight(language: str) -> NumberKey[int]:
    return replace(WEIGHT, name=f"weight_{language}")
