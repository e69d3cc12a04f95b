"""What a language costs, beside the one that all are compared with."""

from collections.abc import Mapping

from bpe.views.findings.finding import Finding, Offer


def dearest(baseline: str, costs: Mapping[str, Mapping[str, float]]) -> Finding:
    """`costs` has, for each tokenizer, the fair price of each language but the baseline."""
    priced = [(title, each) for title, each in costs.items() if each]
    if not priced:
        return Finding(f"No language here has a fair price beside {baseline}'s.")
    (first, prices), (last, later) = priced[0], priced[-1]
    language = max(prices, key=prices.__getitem__)
    sentence = (
        f"{language} takes {prices[language]:.1f} times as many tokens as {baseline} with {first}"
    )
    if last != first and language in later:
        sentence += f", and {later[language]:.1f} times with {last}"
    return Finding(f"{sentence}.")


def trade(first: str, first_change: float, second: str, second_change: float) -> Finding:
    """Each change is a language's tokens after the mix, over those after training on `first`."""
    return Finding(
        f"Trained on this mix, not on {first} alone, BPE needs {_change(second_change)} tokens for "
        f"{second} and {_change(first_change)} for {first}."
    )


def no_trade(language: str) -> Finding:
    example = dict.fromkeys(["source", "mix", "mix_merges"])
    return Finding(
        f"This shows nothing: {language} needs as many tokens at every share that was tried. It "
        "takes more text, or more merges.",
        Offer("Show Hindi in the Declaration of Human Rights", example),
    )


def _change(ratio: float) -> str:
    if ratio == 1:
        return "just as many"
    size = abs(ratio - 1)
    amount = "under 1%" if size < 0.005 else f"{size:,.0%}"
    return f"{amount} {'more' if ratio > 1 else 'fewer'}"
