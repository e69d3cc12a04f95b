"""Fit a vocabulary to a mix of languages, and see what each one then pays."""

import unicodedata
from collections import Counter
from dataclasses import dataclass, replace
from itertools import cycle, islice

from bpe.analysis.study import Progress, no_progress
from bpe.core.settings import Settings
from bpe.core.training import ChunkedText, Run
from bpe.corpora.parallel import Translation
from bpe.errors import BPEError
from bpe.tokenizers.our_bpe import OurBPE
from bpe.tokenizers.tally import Tally, tally

TRAINING_SEGMENTS = 1000
HELD_OUT_SEGMENTS = 200
SHARES = (0, 10, 25, 50, 75, 100)  # per cent, for the trade-off
NO_SCRIPT = "Digits, signs and spaces"


@dataclass(frozen=True)
class Mix:
    languages: tuple[Translation, ...]
    weights: tuple[float, ...]
    settings: Settings
    merges: int

    def texts(self) -> tuple[str, list[str]]:
        """The training text, and each language's held-out text.

        The last segments are set aside first, so that upsampling cannot leak them.
        """
        count = len(self.languages[0].segments)
        if count < 2:
            raise BPEError("The mix needs two rows or more: one to train on, and one to hold out.")
        if not sum(self.weights):
            raise BPEError("Every weight is 0, so there is nothing to train on.")
        first_held = count - min(HELD_OUT_SEGMENTS, max(1, count // 5))
        total = min(TRAINING_SEGMENTS, 10 * first_held)
        training: list[str] = []
        for language, weight in zip(self.languages, self.weights, strict=True):
            wanted = round(total * weight / sum(self.weights))
            training += islice(cycle(language.segments[:first_held]), wanted)
        return "\n".join(training), ["\n".join(t.segments[first_held:]) for t in self.languages]

    def with_share(self, index: int, share: float) -> "Mix":
        """One language gets `share`, and the others divide the rest as they do now."""
        others = [0 if n == index else weight for n, weight in enumerate(self.weights)]
        if not sum(others):
            others = [float(n != index) for n in range(len(others))]
        weights = [(1 - share) * weight / (sum(others) or 1) for weight in others]
        weights[index] = share
        return replace(self, weights=tuple(weights))


@dataclass(frozen=True)
class Outcome:
    merges: int  # fewer than asked for when the pairs run out
    tallies: list[Tally]  # of each language's held-out text
    scripts: dict[str, int]  # how many learned tokens each has


def fit(mix: Mix, progress: Progress = no_progress) -> Outcome:
    training, held_out = mix.texts()
    run = Run(ChunkedText(training, mix.settings), mix.merges, progress=progress)
    tallies = [tally(OurBPE(run.tokenizer()), text) for text in held_out]
    chunks = "\n".join(run.corpus.chunks).encode()
    scripts = Counter(script_of(left + right, chunks) for left, right in run.merges)
    return Outcome(len(run.pairs), tallies, dict(scripts.most_common()))


def trade_off(mix: Mix, index: int, progress: Progress = no_progress) -> list[Outcome]:
    """The outcome at each of `SHARES` for one language."""
    outcomes = []
    for done, share in enumerate(SHARES):
        progress(done / len(SHARES))
        outcomes.append(fit(mix.with_share(index, share / 100)))
    return outcomes


def script_of(token: bytes, text: bytes) -> str:
    """A token that is only a part of a character goes by the one that it is first met in."""
    characters = token.removesuffix(b"</w>").decode(errors="ignore")
    if characters.encode() != token and (start := text.find(token)) >= 0:
        end = start + len(token)
        while text[start] & 0xC0 == 0x80:
            start -= 1
        while end < len(text) and text[end] & 0xC0 == 0x80:
            end += 1
        characters = text[start:end].decode(errors="ignore")
    letters = [c for c in characters if unicodedata.category(c)[0] in "LM"]
    name = unicodedata.name(letters[0], "Other").split()[0] if letters else ""
    return "Han" if name == "CJK" else name.title() or NO_SCRIPT
