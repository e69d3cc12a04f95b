"""Step 5: `train`, from text to a `Run`.

The first k merges do not depend on how many follow, so one run holds the tokenizer for
every smaller merge count too.
"""

from collections import Counter
from collections.abc import Callable, Iterable, Mapping
from functools import cached_property
from typing import Literal

from bpe.core.alphabet import Alphabet
from bpe.core.fast_trainer import Trainer
from bpe.core.plain import Word
from bpe.core.settings import Settings
from bpe.core.split import split, well_formed
from bpe.core.step import RUNNERS_UP, Pair, Step
from bpe.core.tokenizer import Tokenizer
from bpe.errors import BPEError, plural, require_count

# With no split rule one token can grow at every step, and the vocabulary with its square.
MAX_VOCAB_BYTES = 64_000_000

Stop = Literal["done", "no-pairs", "min-count", "too-long"]


def train(
    text: str,
    merges: int = 500,
    unit: str = "byte",
    split: str = "gpt2",
    tie: str = "first",
    end_of_word: str | None = None,
    min_count: int = 1,
    special_tokens: Iterable[str] = (),
    *,
    unseen: str = "bytes",
) -> "Run":
    """Learn up to `merges` merges from `text`.

    unit: the base symbols, `byte` or `char`.
    split: where merges may not cross: `gpt2`, `gpt4`, `gpt4o`, `whitespace` or `none`.
    tie: which of two equally frequent pairs wins: `first` met in the corpus, first met in the
        most `frequent` chunks, the `greatest` bytes, or the `lowest-id`.
    end_of_word: with `whitespace`, end words in `</w>`: `separate`, or `fused` to the last symbol.
    min_count: stop when no pair occurs this often.
    special_tokens: texts that are one token each, and take no part in merges.
    unseen: with `char`, what a new character becomes: its `bytes`, or one `unknown` token.
    """
    if isinstance(special_tokens, str) or not isinstance(special_tokens, Iterable):
        raise BPEError("special_tokens must be a list of texts, such as ['<|endoftext|>'].")
    settings = Settings(unit, split, tie, end_of_word, min_count, tuple(special_tokens), unseen)
    return Run(ChunkedText(text, settings), merges)


class ChunkedText:
    """Training text, reduced to what BPE needs: its distinct chunks and their counts."""

    def __init__(self, text: str, settings: Settings) -> None:
        self.text = well_formed(text)
        self.settings = settings
        chunks = Counter(split(self.text, settings.pattern, settings.special_tokens))
        self.special_count = sum(chunks.pop(token, 0) for token in settings.special_tokens)
        self.chunks = dict(chunks.most_common()) if settings.tie == "frequent" else chunks
        self.alphabet = Alphabet(settings, "".join(chunks))

    def words(self) -> list[Word]:
        return [(self.alphabet.spell(chunk), times) for chunk, times in self.chunks.items()]

    def trainer(self) -> Trainer:
        return Trainer(self.words(), self.alphabet.tokens, self.settings.tie)


class Run:
    """The merges learned from a corpus, in order. `train` makes one."""

    def __init__(
        self,
        corpus: ChunkedText,
        merges: int,
        picks: Mapping[int, Pair] | None = None,
        progress: Callable[[float], None] = lambda share: None,
    ) -> None:
        """`picks` overrules the trainer's choice at the given merge numbers."""
        require_count("merges", merges)
        trainer = corpus.trainer()
        self.corpus = corpus
        self.pairs: list[Pair] = []
        self.counts: list[int] = []
        self.lengths = [trainer.length + corpus.special_count]  # in tokens, by merge count
        self.stop: Stop = "done"
        for number in range(1, merges + 1):
            if stop := _reason_to_stop(trainer, corpus.settings.min_count):
                self.stop = stop
                break
            pair = (picks or {}).get(number) or trainer.best()
            if pair is None or pair not in trainer.counts:
                raise BPEError(f"The pair picked for merge {number} is not in the corpus there.")
            self.pairs.append(pair)
            self.counts.append(trainer.counts[pair])
            self.lengths.append(self.lengths[-1] - trainer.merge(pair))
            progress(number / merges)

    @cached_property
    def merges(self) -> list[tuple[bytes, bytes]]:
        """Each merge's left and right token."""
        vocab = self.tokenizer().vocab
        return [(vocab[left], vocab[right]) for left, right in self.pairs]

    @cached_property
    def steps(self) -> list[Step]:
        """Each merge with the pairs that it beat. Few callers ask, so this trains again."""
        trainer, steps = self.corpus.trainer(), []
        for pair, count in zip(self.pairs, self.counts, strict=True):
            rivals = [rival for rival in trainer.ranking(1 + RUNNERS_UP) if rival[0] != pair]
            tied = trainer.tied()
            replaced = trainer.merge(pair)
            steps.append(Step.of([(pair, count), *rivals], replaced, tied, trainer.vocab))
        return steps

    @property
    def stop_reason(self) -> str:
        """Why training ended, as a sentence."""
        because = {
            "done": "that is as many as were asked for",
            "no-pairs": "no pair is left to merge",
            "min-count": f"no pair occurs {self.corpus.settings.min_count} times or more",
            "too-long": f"the tokens fill {MAX_VOCAB_BYTES // 10**6} MB, so use a split rule",
        }
        return f"Training stopped after {plural(len(self.pairs), 'merge')}: {because[self.stop]}."

    def tokenizer(self, merges: int | None = None) -> Tokenizer:
        """The tokenizer that training with `merges` merges gives; by default, with all."""
        if merges is not None:
            require_count("merges", merges)
            if merges > len(self.pairs) and self.stop == "done":
                raise BPEError(
                    f"This run has only {plural(len(self.pairs), 'merge')}. "
                    f"Train again with merges={merges}."
                )
        return Tokenizer(self.corpus.settings, self.corpus.alphabet, self.pairs[:merges])


def _reason_to_stop(trainer: Trainer, min_count: int) -> Stop | None:
    best = trainer.best()
    if best is None:
        return "no-pairs"
    if trainer.counts[best] < min_count:
        return "min-count"
    return "too-long" if trainer.vocab_bytes > MAX_VOCAB_BYTES else None
