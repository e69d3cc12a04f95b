"""Each language's tokens beside the baseline's, on the segments that both have."""

from collections.abc import Sequence
from dataclasses import dataclass

from bpe.analysis.language_costs import pack, tally_packed
from bpe.corpora.corpus import Corpus
from bpe.corpora.parallel import Translation, aligned
from bpe.errors import plural
from bpe.tokenizers.tally import Tally
from bpe.ui.state.tokenizers import FILE, NamedTokenizer
from bpe.views.labels import visible

_MOST_ROWS_APART = 100  # for an uploaded tokenizer, to which each row is a job of its own


@dataclass(frozen=True)
class Price:
    tally: Tally
    baseline: Tally

    @property
    def cost(self) -> float | None:
        tokens, usual = self.tally.tokens, self.baseline.tokens
        return tokens / usual if tokens and usual else None

    @property
    def is_fair(self) -> bool:
        return not (self.tally.caveat or self.baseline.caveat)


def prices(tokenizer: NamedTokenizer, languages: Sequence[Translation]) -> list[Price]:
    """The first language is the baseline."""
    is_apart = _counts_rows_apart(tokenizer, languages[0])
    pairs = [aligned([language, languages[0]]) for language in languages]
    return [Price(*(_count(tokenizer, each, is_apart) for each in pair)) for pair in pairs]


def how_counted(
    present: Sequence[NamedTokenizer], languages: Sequence[Translation], segment: str
) -> list[str]:
    """What is and is not in the counts, as sentences."""
    baseline = languages[0]
    if baseline.is_running_text:
        lines = [f"The {segment}s are counted as one text, with the line ends between them."]
    else:
        lines = ["Each row is counted alone, so no line end between rows is counted."]
        lines += [
            f"But for {each.title}, over {_MOST_ROWS_APART} rows are one text, with its line ends."
            for each in present
            if not _counts_rows_apart(each, baseline)
        ]
    return lines


def gaps(languages: Sequence[Translation], segment: str) -> list[str]:
    """A sentence for each language that is not compared on the whole text."""
    baseline, lines = languages[0], []
    for language in languages[1:]:
        shared = language.present & baseline.present
        if absent := [str(n + 1) for n in range(len(baseline.segments)) if n not in shared]:
            listed = ", ".join(absent[:8]) + (f" and {len(absent) - 8:,} more" * (len(absent) > 8))
            lines.append(
                f"{visible(language.title)} is compared with {visible(baseline.title)} on the "
                f"{plural(len(shared), segment)} that both have, "
                f"without {segment}{'s' * (len(absent) > 1)} {listed}."
            )
    return lines


def _counts_rows_apart(tokenizer: NamedTokenizer, baseline: Translation) -> bool:
    is_too_slow = tokenizer.name == FILE and len(baseline.segments) > _MOST_ROWS_APART
    return not (baseline.is_running_text or is_too_slow)


def _count(tokenizer: NamedTokenizer, language: Translation, is_apart: bool) -> Tally:
    if is_apart:
        return tokenizer.measure(tally_packed, Corpus(pack(language.segments)))
    return tokenizer.tally(Corpus(language.text))
