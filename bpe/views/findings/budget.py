"""What a vocabulary costs and buys."""

from bisect import bisect_left
from collections.abc import Mapping, Sequence
from itertools import accumulate

from bpe.analysis.parameters import Model
from bpe.errors import plural
from bpe.tokenizers.tally import Tally
from bpe.views.findings.finding import Finding, Offer
from bpe.views.labels import exact, percent

MANY_MERGES = Offer(
    "Try 4,000 merges on the speeches", {"corpus": "speeches", "merges": "4000", "limit": "4000"}
)


def bill(model: Model, size: int) -> Finding:
    return Finding(
        f"A vocabulary of {plural(size, 'token')} takes {percent(model.share(size))} of the "
        "numbers that this model learns (its parameters)."
    )


def window(tokens: int, now: float, at_first: float, merges: int) -> Finding:
    """`now` and `at_first` are the characters that `tokens` hold, after `merges` and with none."""
    fits = (
        f"After {plural(merges, 'merge')}, a model that reads {plural(tokens, 'token')} at once "
        f"sees about {plural(round(now), 'character')}"
    )
    return Finding(f"{fits}; with none, {at_first:,.0f}." if merges else f"{fits}.")


def attention(length: float) -> str:
    """`length` is the token count, as a share of that with no merges."""
    why = "Attention compares every token with every other."
    if length == 1:
        return f"{why} This text has no fewer tokens than with no merges, so nothing is saved."
    return (
        f"{why} With {percent(length)} of the tokens, it does {percent(length**2)} of the work. "
        f"The rest of the model does {percent(length)} of its usual work."
    )


def doublings(base: int, merges: int, stop_reason: str) -> Finding:
    if merges >= base:
        return Finding("")
    needs = f"Doubling these {base:,} tokens takes {plural(base, 'merge')}."
    return Finding(f"There is no doubling to show. {needs} {stop_reason}", MANY_MERGES)


def concentration(uses: Sequence[int], merges: int) -> str:
    """`uses` has each learned token's count."""
    running = list(accumulate(sorted(uses, reverse=True)))
    busiest = bisect_left(running, running[-1] / 2) + 1
    sentence = (
        f"At {plural(merges, 'merge')}, half or more of all uses of learned tokens go to "
        f"{busiest:,} of the {len(uses):,}."
    )
    if absorbed := uses.count(0):
        sentence += f" Not drawn: {absorbed:,} that occur only inside longer tokens."
    return sentence


def dilution(uses: Sequence[int], at_the_end: Sequence[int], below: int) -> Finding:
    """Of each learned token's count now, and after the run's last merge."""
    rare, later = (sum(count < below for count in each) for each in (uses, at_the_end))
    learned = plural(len(uses), "learned token")
    if rare:
        return Finding(
            f"The training text uses {rare:,} of {learned} ({percent(rare / len(uses))}) under "
            f"{below} times: too few to learn from."
        )
    sentence = (
        f"Of {learned}, none is very rare (under {below} uses)."
        if uses
        else "At 0 merges there is no learned token, so none is rare."
    )
    if not later:
        return Finding(sentence, MANY_MERGES)
    end = len(at_the_end)
    return Finding(
        f"{sentence} At {plural(end, 'merge')}, {percent(later / end)} are.",
        Offer(f"Go to {plural(end, 'merge')}", {"merges": str(end)}),
    )


def prices(price_in: float, price_out: float) -> str:
    return (
        f"Every tokenizer gets the same prices: {exact(price_in)} for a million input "
        f"tokens, and {exact(price_out)} for a million output tokens. Real models differ in price "
        "too, so this shows only what the tokenizer changes."
    )


def monthly_cost(tallies: Mapping[str, Tally], is_free: bool) -> Finding:
    """Of the sample's tally under each tokenizer. With one set of prices, cost follows tokens."""
    if len(tallies) < 2:
        usual = Offer("Compare the usual ones", {"tokenizers": None})
        return Finding("Choose two or more tokenizers, to compare their costs.", usual)
    if is_free:
        return Finding("With these requests, lengths and prices, every tokenizer costs 0.")
    cheap, dear = (pick(tallies, key=lambda name: tallies[name].tokens) for pick in (min, max))
    fewest, most = tallies[cheap].tokens, tallies[dear].tokens
    if fewest == most:
        return Finding(f"Each takes {plural(most, 'token')} for this sample, so all cost the same.")
    sentence = f"On this sample, {cheap} costs {percent(1 - fewest / most)} less than {dear}."
    if tallies[cheap].caveat:
        sentence += " But it does not keep all of the text: see the table."
    return Finding(sentence)
