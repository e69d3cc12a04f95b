"""Compare a merge list with ours, then look for the setting or slip that explains it."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass, replace
from functools import cache
from itertools import product

from bpe.analysis.study import Progress, no_progress
from bpe.core.alphabet import END_OF_WORD
from bpe.core.fast_trainer import Trainer
from bpe.core.plain import Word
from bpe.core.printable import quoted
from bpe.core.settings import CHOICES, Settings
from bpe.core.training import ChunkedText
from bpe.corpora.corpus import Corpus
from bpe.errors import BPEError, plural
from bpe.homework.slips import SLIPS
from bpe.homework.submission import Merges, read_merges

_VARIED = ("unit", "split", "tie", "end_of_word")


@dataclass(frozen=True)
class Choice:
    """A pair, and its count at the step where the two lists part."""

    pair: tuple[bytes, bytes]
    count: int

    def __str__(self) -> str:
        return f"{quoted(self.pair[0][:60])} + {quoted(self.pair[1][:60])} (count {self.count:,})"


@dataclass(frozen=True)
class Verdict:
    merges: int  # in the student's list
    step: int | None = None  # the first that differs, from 1
    theirs: Choice | None = None
    ours: Choice | None = None  # None when the corpus has no pair left
    diagnosis: str = ""

    @property
    def legal_tie(self) -> bool:
        return bool(self.ours and self.theirs and self.ours.count == self.theirs.count)

    @property
    def lines(self) -> list[str]:
        if self.step is None:
            return [f"Identical: all {plural(self.merges, 'merge')} match."]
        return [
            f"The first difference is at merge {self.step:,} of {self.merges:,}.",
            f"Yours: {self.theirs}",
            f"Ours: {self.ours or 'none, since training has stopped by then'}",
            "Yours is a legal tie." if self.legal_tie else "Yours is not a legal tie.",
            self.diagnosis,
        ]


def check(
    text: Corpus, settings: Settings, data: bytes, progress: Progress = no_progress
) -> Verdict:
    """Check the submitted file `data` against training on the whole of `text`."""

    @cache
    def spelled(tried: Settings) -> tuple[list[Word], list[bytes]]:
        corpus = ChunkedText(text.text, tried)
        return corpus.words(), corpus.alphabet.tokens

    def trainer_for(tried: Settings, kind: type[Trainer] = Trainer) -> Trainer:
        order = "frequent" if tried.tie == "frequent" else "first"  # of the words
        return kind(*spelled(replace(tried, tie=order)), tried.tie)

    if not text.text:
        raise BPEError("The corpus is empty, so there is nothing to check against.")
    merges, trainer = read_merges(data, text.text.encode()), trainer_for(settings)
    agreed = _follow(trainer, merges, settings.min_count)
    if agreed == len(merges):
        return Verdict(len(merges))
    best, counts = trainer.best(), _spelled_counts(trainer)
    goes_on = best and trainer.counts[best] >= settings.min_count
    ours = Choice(_spell(trainer, best), trainer.counts[best]) if best and goes_on else None
    theirs = Choice(merges[agreed], counts.get(merges[agreed], 0))
    diagnosis = _diagnose(merges, settings, trainer_for, progress)
    if not diagnosis and _all_legal(trainer, merges[agreed:]):
        diagnosis = "Every merge of yours has the top count, so only your tie rule differs."
    unexplained = "No other setting or classic slip reproduces your list."
    return Verdict(len(merges), agreed + 1, theirs, ours, diagnosis or unexplained)


def _follow(trainer: Trainer, merges: Merges, min_count: int = 0) -> int:
    """Train for as long as `merges` agrees. Returns how many did."""
    for agreed, theirs in enumerate(merges):
        best = trainer.best()
        if not best or _spell(trainer, best) != theirs or trainer.counts.get(best, 0) < min_count:
            return agreed
        trainer.merge(best)
    return len(merges)


def _diagnose(
    merges: Merges,
    settings: Settings,
    trainer_for: Callable[[Settings, type[Trainer]], Trainer],
    progress: Progress,
) -> str:
    has_marker = any(right.endswith(END_OF_WORD) for _, right in merges)
    suspects = sorted(_suspects(settings, has_marker), key=lambda suspect: len(suspect[2]))
    for index, (tried, kind, causes) in enumerate(suspects):
        progress(index / len(suspects))
        if _follow(trainer_for(tried, kind), merges) == len(merges):
            if not causes:
                return f"Your list goes on below the minimum pair count of {settings.min_count}."
            return f"Your whole list is reproduced by {' and '.join(causes)}."
    return ""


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


def _all_legal(trainer: Trainer, merges: Merges) -> bool:
    ids = {token: index for index, token in enumerate(trainer.vocab)}
    for left, right in merges:
        best, pair = trainer.best(), (ids.get(left, -1), ids.get(right, -1))
        if not best or trainer.counts.get(pair) != trainer.counts[best]:
            return False
        ids[left + right] = len(trainer.vocab)
        trainer.merge(pair)
    return True


def _spell(trainer: Trainer, pair: tuple[int, int]) -> tuple[bytes, bytes]:
    return trainer.vocab[pair[0]], trainer.vocab[pair[1]]


def _spelled_counts(trainer: Trainer) -> dict[tuple[bytes, bytes], int]:
    return {_spell(trainer, pair): count for pair, count in trainer.counts.items()}
