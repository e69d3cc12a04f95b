"""Work for the pool whose result goes straight to the browser, as JSON.

This module imports no Streamlit, so that a worker starts quickly and stays small.
"""

from collections import Counter
from collections.abc import Callable
from functools import lru_cache
from typing import Any, TypeVar

from bpe.analysis.stepping import moments
from bpe.analysis.study import Progress, Recipe, no_progress
from bpe.analysis.usage import uses
from bpe.core.tokenizer import Tokenizer
from bpe.corpora.corpus import Corpus
from bpe.corpora.packaged import udhr_languages
from bpe.corpora.parallel import Translation, from_table
from bpe.errors import BPEError
from bpe.formats import files
from bpe.formats.rules import DEFAULT_SPLIT, NeedsSplitError
from bpe.reading.text import read
from bpe.tokenizers.hugging_face import HuggingFaceTokenizer
from bpe.tokenizers.our_bpe import OurBPE
from bpe.tokenizers.protocol import AnyTokenizer
from bpe.views import payloads

T = TypeVar("T")

_WHOLE_TEXT_BYTES = 700  # a corpus up to this size is drawn whole
_TABLE_WORDS = 24
_TABLE_WORD_BYTES = 60


def steps(recipe: Recipe, progress: Progress) -> bytes:
    """Every step of a run, so that stepping needs no server."""
    run, _ = recipe.train(lambda share: progress(0.3 * share))
    corpus, tokenizer = run.corpus, run.tokenizer()
    all_moments = moments(corpus, run.pairs, lambda share: progress(0.3 + 0.7 * share))
    is_small = len(corpus.text.encode()) <= _WHOLE_TEXT_BYTES
    as_text = is_small and corpus.settings.split != "whitespace"
    is_short_list = len(corpus.chunks) <= _TABLE_WORDS and (
        max(len(chunk.encode()) for chunk in corpus.chunks) <= _TABLE_WORD_BYTES
    )
    chunks = corpus.chunks.items() if is_short_list else _frequent(corpus.chunks)
    return payloads.to_json(
        {
            "base": len(tokenizer.alphabet),
            "labels": payloads.labels(tokenizer),
            "pairs": run.pairs,
            "counts": run.counts,
            "lengths": run.lengths,
            "steps": [
                [
                    moment.tied,
                    [[*pair, count] for pair, count in moment.ranking],
                    [] if as_text or is_short_list else moment.examples,
                ]
                for moment in all_moments
            ],
            "text": payloads.history(tokenizer, corpus.text) if as_text else None,
            "words": [[count, payloads.history(tokenizer, chunk)] for chunk, count in chunks],
            "distinct": len(corpus.chunks),
        }
    )


def _frequent(chunks: dict[str, int]) -> list[tuple[str, int]]:
    """A chunk of one character never changes, so it would only take up room."""
    worth = {chunk: n for chunk, n in chunks.items() if 1 < len(chunk.encode()) <= 20}
    return Counter(worth).most_common(_TABLE_WORDS)


def vocabulary(recipe: Recipe, progress: Progress) -> bytes:
    run, held_out = recipe.train(progress)
    tokenizer, base = run.tokenizer(), len(run.corpus.alphabet)
    labels, merged = payloads.labels(tokenizer), dict(enumerate(run.pairs, base))
    in_training, in_held_out = uses(tokenizer, run.corpus.text), uses(tokenizer, held_out)
    return payloads.to_json(
        [
            [
                token,
                [[labels[token], token]],
                spelled[:12].hex(" ").upper() + (" …" if len(spelled) > 12 else ""),
                [[labels[part], part] for part in merged[token]] if token in merged else None,
                run.counts[token - base] if token in merged else None,
                in_training[token],
                in_held_out[token] if held_out else None,
            ]
            for token, spelled in reversed(list(enumerate(tokenizer.vocab)))
        ]
    )


def obstacles(saved: bytes, progress: Progress) -> list[str]:
    """For each format, why it cannot hold the tokenizer `saved`; empty where it can."""
    tokenizer, found = files.from_bytes(saved), []
    for form in files.FORMATS:
        try:
            files.export(tokenizer, form)
            found.append("")
        except BPEError as error:
            found.append(str(error))
    return found


def measure(
    function: Callable[[AnyTokenizer, str], T], saved: bytes, text: Corpus, progress: Progress
) -> T:
    return function(OurBPE(files.from_bytes(saved)), text.text)


def languages(progress: Progress) -> dict[str, str]:
    return udhr_languages()


def parallel_table(
    data: bytes, encoding: str | None, progress: Progress
) -> tuple[list[Translation], list[str]]:
    reading = read(data, encoding)
    translations, left_out = from_table(reading.text)
    guess = f"The file is not UTF-8. The lab's guess is {reading.encoding}; check the sample below."
    return translations, [note for note in (reading.guessed and guess, left_out) if note]


def run_file(data: bytes, split: str, method: str, *arguments: Any, progress: Progress) -> Any:
    """An uploaded tokenizer runs here, since a file can hold a pattern that runs away."""
    tokenizer, why = _uploaded(data, split)
    if method == "describe":
        return tokenizer.vocab_size, tokenizer.unknown_ids, why
    return tokenizer.vocab if method == "vocab" else getattr(tokenizer, method)(*arguments)


@lru_cache(maxsize=1)
def _uploaded(data: bytes, split: str) -> tuple[AnyTokenizer, str]:
    text = files.text_of(data)
    if files.format_of(text) is files.HUGGING_FACE:
        return HuggingFaceTokenizer(text), ""
    tokenizer, why = imported(data, split, no_progress)
    return OurBPE(tokenizer), why


def imported(data: bytes, split: str, progress: Progress) -> tuple[Tokenizer, str]:
    """The tokenizer in a file, and, if `split` had to stand in for its own rule, why."""
    try:
        return files.from_bytes(data), ""
    except NeedsSplitError as error:
        return files.from_bytes(data, split or DEFAULT_SPLIT), str(error)
