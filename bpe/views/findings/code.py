"""Indentation, and data formats."""

from collections.abc import Mapping

from bpe.errors import plural
from bpe.views.findings.finding import Finding, Offer, gpt2_example
from bpe.views.labels import listed, percent

_EXAMPLE_CODE = Offer("Show the example", {"code": None})
NOT_INDENTED = Finding("No line with text on it is indented here.", _EXAMPLE_CODE)


def runs_of_spaces(without: int, with_runs: int) -> Finding:
    """Of a text's token counts under GPT-2's tokenizer, and under Codex's."""
    if with_runs >= without:
        return Finding(
            "Codex's extra tokens save nothing here. They hold several spaces, not tabs, and "
            "this text has nothing that they can shorten.",
            _EXAMPLE_CODE,
        )
    return Finding(
        f"Tokens that hold several spaces cut this code from {without:,} tokens to {with_runs:,}: "
        f"{percent(1 - with_runs / without)} fewer."
    )


def deepest_lines(lines: range) -> str:
    """Of `quirks.deepest_lines`."""
    if len(lines) == 1:
        return f"This is line {lines.stop:,}, the most indented."
    return f"These are lines {lines.start + 1:,} to {lines.stop:,}; the last is the most indented."


def format_costs(counts: Mapping[str, int]) -> Finding:
    fewest, most = min(counts.values()), max(counts.values())
    if fewest == most:
        same = f"Every format takes {plural(most, 'token')} here, so the choice does not matter."
        return Finding(same, gpt2_example("data"))
    cheap, dear = ([name for name in counts if counts[name] == n] for n in (fewest, most))
    return Finding(
        f"The same data takes {plural(fewest, 'token')} as {listed(cheap, 'or')}, "
        f"and {most:,} as {listed(dear, 'or')}."
    )
