"""What the Algorithms page says of two runs that differ only in the split rule."""

from collections.abc import Sequence
from itertools import zip_longest
from typing import NamedTuple

from bpe.errors import plural


class RuleRun(NamedTuple):
    title: str
    compression: Sequence[float]  # by merge count, from 0
    stop_reason: str  # empty if it made all its merges


def on_rules(runs: Sequence[RuleRun]) -> str:
    """How to read the chart."""
    ends = dict.fromkeys(map(_on_end, runs))
    return " ".join(["Higher means fewer tokens for the same text.", *ends])


def _on_end(run: RuleRun) -> str:
    reached = f"“{run.title}” reaches {run.compression[-1]:.2f}"
    if run.stop_reason:
        return f"{reached}. {run.stop_reason}"
    return f"{reached} after {plural(len(run.compression) - 1, 'merge')}."


def on_alike_rules(runs: Sequence[RuleRun]) -> str:
    if len(runs) < 2:
        return ""
    if runs[0].title == runs[1].title:
        return "Both runs use the same rule, so the two lines are one. Choose another to compare."
    shorter, longer = sorted((run.compression for run in runs), key=len)
    both = zip_longest(shorter, longer, fillvalue=shorter[-1])  # a run that has stopped stays put
    if any(abs(a - b) >= 0.01 * max(a, b) for a, b in both):
        return ""
    return "On this corpus the two rules hardly differ: the lines are never 1% apart."
