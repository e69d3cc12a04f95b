"""One corpus under one set of settings, trained and measured: what the pages look at."""

from collections.abc import Callable
from dataclasses import dataclass, field

from bpe.core.measures import Curves, measure
from bpe.core.settings import Settings
from bpe.core.step import Pair
from bpe.core.tokenizer import Tokenizer
from bpe.core.training import ChunkedText, Run, Stop
from bpe.corpora.corpus import Corpus
from bpe.corpora.held_out import hold_out
from bpe.errors import BPEError

Progress = Callable[[float], None]  # told the share of the work that is done
Picks = tuple[tuple[int, Pair], ...]  # (merge number, the pair to merge there)

_SAMPLE_BYTES = 300  # with no merges, this just fills the Lab's card
_SAMPLE_LINES = 7


def no_progress(share: float) -> None:
    """For callers that do not show progress."""


@dataclass(frozen=True)
class Recipe:
    """All that decides a run."""

    corpus: Corpus
    settings: Settings
    merges: int
    held_out_share: float
    picks: Picks = ()

    def texts(self) -> tuple[str, str]:
        """(training text, held-out text)."""
        if self.corpus.held_out:
            return self.corpus.text, self.corpus.held_out
        return hold_out(self.corpus.text, self.held_out_share)

    def sample(self) -> str:
        """About a paragraph: of the held-out text, where there is one."""
        training, held_out = self.texts()
        return opening(held_out or training)

    def train(self, progress: Progress = no_progress) -> tuple[Run, str]:
        """The run, and the held-out text."""
        training, held_out = self.texts()
        corpus = ChunkedText(training, self.settings)
        if not corpus.chunks:
            raise BPEError("The corpus is empty, so there is nothing to learn from.")
        return Run(corpus, self.merges, dict(self.picks), progress), held_out


@dataclass(frozen=True)
class Size:
    characters: int
    bytes: int

    @classmethod
    def of(cls, text: str) -> "Size":
        return cls(len(text), len(text.encode()))


@dataclass(frozen=True)
class Study:
    """A run's results without its corpus, so that many fit in a cache."""

    tokenizer: Tokenizer  # after all merges
    counts: list[int]
    curves: Curves
    stop: Stop
    stop_reason: str
    training: Size
    held_out: Size
    sample: str  # of the held-out text, where there is one
    derived: dict[str, bytes] = field(default_factory=dict)  # what pages made of it, for reuse

    @property
    def merges(self) -> int:
        return len(self.counts)

    def tokenizer_after(self, merges: int) -> Tokenizer:
        whole = self.tokenizer
        return Tokenizer(whole.settings, whole.alphabet, whole.pairs[:merges])


def study(recipe: Recipe, progress: Progress = no_progress) -> Study:
    run, held_out = recipe.train(lambda share: progress(0.9 * share))
    return Study(
        tokenizer=run.tokenizer(),
        counts=run.counts,
        curves=measure(run, held_out),
        stop=run.stop,
        stop_reason=run.stop_reason,
        training=Size.of(run.corpus.text),
        held_out=Size.of(held_out),
        sample=opening(held_out or run.corpus.text),
    )


def opening(text: str) -> str:
    """About a paragraph from the start of `text`, ending between two words if it can."""
    text = text.lstrip("\n") or text
    start = text[:_SAMPLE_BYTES].encode()[:_SAMPLE_BYTES].decode(errors="ignore")
    start = "\n".join(start.split("\n")[:_SAMPLE_LINES])
    if start == text or text[len(start)].isspace():
        return start
    last_gap = max(start.rfind(" "), start.rfind("\n"))
    return start[:last_gap] if last_gap > len(start) / 2 else start
