"""Compare a merge list with ours, then look for the setting or slip that explains it."""

from collections.abc import Iterator
from dataclasses import replace
from itertools import product

from bpe.analysis.study import Progress, no_progress
from bpe.core.alphabet import END_OF_WORD
from bpe.core.fast_trainer import Trainer
from bpe.core.settings import CHOICES, Settings
from bpe.corpora.corpus import Corpus
from bpe.errors import BPEError
from bpe.homework.slips import SLIPS
from bpe.homework.submission import Merges, read_merges
from bpe.homework.trials import Trials
from bpe.homework.verdict import Verdict

_VARIED = ("unit", "split", "tie", "end_of_word")


def check(
    text: Corpus, settings: Settings, data: bytes, progress: Progress = no_progress
) -> Verdict:
    """Check the submitted file `data` against training on the whole of `text`."""
    if not text.text:
        raise BPEError("The corpus is empty, so there is nothing to check against.")
    merges = read_merges(data, text.text.encode())
    trials = Trials(text.text, settings, merges)
    if not (difference := trials.own.difference):
        return Verdict(len(merges))
    return replace(difference, diagnosis=_diagnose(merges, settings, trials, progress))


def _diagnose(merges: Merges, settings: Settings, trials: Trials, progress: Progress) -> str:
    has_marker = any(right.endswith(END_OF_WORD) for _, right in merges)
    suspects = sorted(_suspects(settings, has_marker), key=lambda suspect: len(suspect[2]))
    for index, (tried, kind, causes) in enumerate(suspects):
        progress(index / len(suspects))
        if trials.reproduces(tried, kind):
            if not causes:
                return f"Your list goes on below the minimum pair count of {settings.min_count}."
            return f"Your whole list is reproduced by {' and '.join(causes)}."
    if Trainer in trials.own.kinds:
        return "Every merge of yours has the top count, so only your tie rule differs."
    return "No other setting or classic slip reproduces your list."


def _suspects(
    settings: Settings, has_marker: bool
) -> Iterator[tuple[Settings, type[Trainer], list[str]]]:
    """Every other setting; and each slip with at most one setting changed."""
    for values in product(*(CHOICES[name] for name in _VARIED)):
        changes = dict(zip(_VARIED, values, strict=True))
        marker = changes["end_of_word"]
        if marker and not (
            changes["split"] == "whitespace" and (has_marker or settings.end_of_word)
        ):
            continue
        tried = replace(settings, **changes)  # type: ignore[arg-type]
        causes = [_cause(n, v) for n, v in changes.items() if v != getattr(settings, n)]
        yield tried, Trainer, causes
        if len(causes) <= 1:
            yield from ((tried, kind, [slip, *causes]) for kind, slip in SLIPS.items())


def _cause(setting: str, value: str | None) -> str:
    if (setting, value) == ("split", "none"):
        return "merging across chunks (split=none)"
    return f"{setting}={value}"
