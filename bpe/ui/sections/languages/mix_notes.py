"""The sentences beside a mix, each computed from it."""

from collections.abc import Sequence

from bpe.analysis.mixing import SHARES, Mix, Outcome
from bpe.errors import plural
from bpe.tokenizers.tally import Tally
from bpe.views.labels import visible


def cautions(mix: Mix, outcome: Outcome, alone: Outcome, total: int, segment: str) -> list[str]:
    """`alone` is the fit to the first language, and `total` the source's number of segments."""
    notes, first = [], visible(mix.languages[0].title)
    if len(mix.languages) == 1:
        notes.append("One language is no mix. Add another to see who gains.")
    if (shared := len(mix.languages[0].segments)) < total:
        notes.append(f"This uses the {shared:,} of {total:,} {segment}s that all of these have.")
    if min(outcome.merges, alone.merges) < mix.merges:
        notes.append(
            f"The pairs ran out: of {plural(mix.merges, 'merge')}, this mix learned "
            f"{outcome.merges:,}, and a fit to {first} alone {alone.merges:,}."
        )
    if any(each.unknowns for each in [*outcome.tallies, *alone.tallies]):
        notes.append("Some characters became the unknown token, so these costs are no fair prices.")
    return notes


def method(mix: Mix, segment: str) -> str:
    held = len(mix.languages[0].segments) - mix.first_held
    counted = "as one text" if mix.languages[0].is_running_text else "row by row"
    return (
        f"Held out in every language, and counted {counted}: the last {plural(held, segment)}. "
        f"The weights share out a training text of {plural(sum(mix.amounts()), segment)}. Each "
        f"language fills its part from the start of its other {mix.first_held:,}, and goes round "
        "again if it runs out. A pair may merge even if it occurs only once."
    )


def first_step(title: str, tallies: Sequence[Tally]) -> str:
    """What the smallest share buys a language. There is a tally for each of `SHARES`."""
    name, (none, little, *_, whole) = visible(title), [each.tokens for each in tallies]
    if any(each.unknowns for each in tallies):
        return f"Some of {name}'s tokens stand for unknown text, so its counts are no fair price."
    counts = f"{name} needs {plural(none, 'token')} with no share, {little:,} with {SHARES[1]}%"
    if not whole <= little < none:
        return f"{counts}, and {whole:,} with all."
    part = (none - little) / (none - whole)
    return (
        f"{counts}, and {whole:,} with all: that first {SHARES[1]}% brings {part:.0%} of the gain."
    )
