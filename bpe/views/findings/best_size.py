"""Where a small language model does best."""

from collections.abc import Sequence

from bpe.analysis.best_size import Sweep
from bpe.views.findings.finding import Finding, Offer
from bpe.views.labels import listed

SPEECHES = Offer("Try the speeches", {"corpus": "speeches", "held_out": "10"})
NO_HELD_OUT = Finding(
    "This needs held-out text: text that is kept out of training, to test on. Hold some out "
    "under Settings, or choose a longer corpus.",
    SPEECHES,
    "problem",
)


def stars(best: Sequence[int]) -> str:
    """`best` has the best merge count for each amount of text, from the least to the most."""
    counts = listed([f"{merges:,}" for merges in best])
    return (
        "Lower is better. From the least training text to the most, the best score (★) is at "
        f"{counts} merges: {_trend(best)}."
    )


def _trend(best: Sequence[int]) -> str:
    if len(set(best)) == 1:
        return "more text does not move it"
    if list(best) != sorted(best):
        return "it does not rise steadily with more text"
    return (
        "it rises at each step" if len(set(best)) == len(best) else "it rises, but not at each step"
    )


def shape(found: Sequence[Sweep]) -> Finding:
    """Whether the curves fall and then rise."""
    turns = [0 < each.best(order) < each.merges[-1] for each in found for order in each.bits]
    if all(turns):
        return Finding("A tiny test model guesses best with neither too few merges nor too many.")
    return Finding(
        f"On {turns.count(False)} of the {len(turns)} curves the best score (★) is at one end, so "
        "this corpus shows no turning point there.",
        SPEECHES,
    )
