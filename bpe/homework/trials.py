"""Try other settings and slips against one list, each with as little work as will decide it."""

from collections import Counter
from dataclasses import replace

from bpe.core.alphabet import Alphabet
from bpe.core.fast_trainer import Trainer
from bpe.core.settings import Settings
from bpe.core.split import PATTERNS
from bpe.core.training import ChunkedText
from bpe.homework.screening import Screening, screen, spell
from bpe.homework.submission import Merges
from bpe.homework.unsplit import may_be_unsplit


class Trials:
    """It keeps the distinct chunks under each split rule, and never more than one trainer."""

    def __init__(self, text: str, settings: Settings, merges: Merges) -> None:
        self._text, self._settings, self._merges = text, settings, merges
        self._merged = b"".join(left + right for left, right in merges)
        self._chunks: dict[str, Counter[str]] = {}
        self.own = screen(self._trainer(settings), merges, settings.min_count)
        self._screenings = {settings: self.own}

    def reproduces(self, tried: Settings, kind: type[Trainer]) -> bool:
        screening = self._screening(replace(tried, tie=self._settings.tie))
        if kind is Trainer and tried.tie == self._settings.tie:
            return screening.reproduced
        if kind not in screening.kinds:
            return False
        trainer = self._trainer(tried, kind)
        for theirs in self._merges:
            if not (best := trainer.best()) or spell(trainer, best) != theirs:
                return False
            trainer.merge(best)
        return True

    def _screening(self, tried: Settings) -> Screening:
        if tried not in self._screenings:
            self._screenings[tried] = (
                screen(self._trainer(tried), self._merges) if self._may_fit(tried) else Screening()
            )
        return self._screenings[tried]

    def _may_fit(self, tried: Settings) -> bool:
        """What can be told without a trainer of its own."""
        if tried.pattern == PATTERNS["none"]:
            return may_be_unsplit(self._chunks_under(tried), tried.unit, self._merges)
        if tried.pattern == PATTERNS["whitespace"] and b" " in self._merged:
            return False
        if tried.unit == "byte" and self._merged.isascii():
            # Its pairs count the same in either unit, and bytes only give them stronger rivals.
            return bool(self._screening(replace(tried, unit="char")).kinds)
        return True

    def _trainer(self, settings: Settings, kind: type[Trainer] = Trainer) -> Trainer:
        chunks = self._chunks_under(settings)
        alphabet = Alphabet(settings, "".join(chunks))
        counted = chunks.most_common() if settings.tie == "frequent" else chunks.items()
        words = ((alphabet.spell(chunk), times) for chunk, times in counted)
        return kind(words, alphabet.tokens, settings.tie)

    def _chunks_under(self, settings: Settings) -> Counter[str]:
        if settings.pattern not in self._chunks:
            in_text_order = ChunkedText(self._text, replace(settings, tie="first"))
            self._chunks[settings.pattern] = Counter(in_text_order.chunks)
        return self._chunks[settings.pattern]
