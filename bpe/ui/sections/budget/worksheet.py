"""A month's cost under each tokenizer."""

import streamlit as st

from bpe.analysis.pricing import Traffic, count_units
from bpe.corpora.corpus import Corpus
from bpe.errors import plural
from bpe.links import keys
from bpe.links.link import Link
from bpe.tokenizers.hub import model_name
from bpe.ui.components import controls, displays, downloads, layout, tokenizer_picker
from bpe.ui.components.findings import say
from bpe.ui.state import tokenizers
from bpe.ui.state.run import current_recipe
from bpe.views.findings import budget as findings
from bpe.views.findings.finding import Finding, Offer
from bpe.views.findings.losses import with_losses
from bpe.views.labels import literal
from bpe.views.results import Columns

DIRECTIONS = (  # units per request, and the price of a million tokens
    ("Input", keys.LENGTH_IN, keys.PRICE_IN),
    ("Output", keys.LENGTH_OUT, keys.PRICE_OUT),
)
NO_SAMPLE = Finding(
    "Paste some text, to measure tokens per word on.", Offer("Use the corpus", {"text": None})
)


def shows_ours(link: Link) -> bool:
    return tokenizers.OURS in map(model_name, link.get(keys.TOKENIZERS, tokenizer_picker.USUAL))


def trains(link: Link) -> bool:
    """The corpus also lends the sample, until another is typed."""
    return shows_ours(link) or not link.get(keys.TEXT)


def show() -> None:
    with layout.typing():
        label = "A sample of your text"
        sample = controls.text_box(label, keys.TEXT, current_recipe().sample(), rows=3)
    unit, units = count_units(sample)
    with layout.aside():
        requests = controls.number("Requests per month", keys.REQUESTS, step=10_000)
        traffic = _traffic(unit)
        names = tokenizer_picker.several()
    if units:
        _costs(names, sample, requests, traffic)
    else:
        say("no-sample", NO_SAMPLE)


def _traffic(unit: str) -> list[Traffic]:
    traffic = []
    for name, length, price in DIRECTIONS:
        per_request = controls.number(f"{name} {unit}s per request", length, step=50)
        per_million = controls.number(f"{name} price per million tokens", price, step=0.25)
        traffic.append(Traffic(per_request, per_million))
    return traffic


def _costs(names: tuple[str, ...], sample: str, requests: int, traffic: list[Traffic]) -> None:
    unit, units = count_units(sample)
    tallies = {
        named.title: named.tally(Corpus(sample))
        for named in tokenizer_picker.available(map(tokenizers.find, names))
    }
    is_free = not any(each.cost(requests, 1) for each in traffic)
    say("cheapest", findings.monthly_cost(tallies, is_free))
    columns: Columns = {"tokenizer": "text", f"tokens per {unit}": "decimal"}
    columns |= {"input cost": "money", "output cost": "money", "monthly cost": "money"}
    rows, totals = [], {}
    for title, counted in tallies.items():
        costs = [each.cost(requests, counted.tokens / units) for each in traffic]
        rows.append([title, counted.tokens / units, *costs, sum(costs)])
        totals[title] = sum(costs)
    if totals and not is_free:
        _chart(totals)
    else:
        st.empty()
    table = with_losses(columns, rows, tallies.values())
    displays.table("monthly-cost", *table)
    why = ", as it has no spaces between words" if unit == "character" else ""
    prices = findings.prices(*(each.price_per_million_tokens for each in traffic))
    displays.caption(f"{prices} Tokens are counted on the sample's {plural(units, unit)}{why}.")
    with layout.aside():
        downloads.csv("monthly-cost", *table)


def _chart(totals: dict[str, float]) -> None:
    figure = displays.new_figure("", "")
    figure.add_bar(
        x=list(totals.values()),
        y=list(map(literal, totals)),
        orientation="h",
        texttemplate="%{x:,.2f}",
        textangle=0,
        constraintext="none",
        hoverinfo="skip",
    )
    figure.update_xaxes(visible=False, rangemode="tozero")
    figure.update_yaxes(type="category", autorange="reversed", showgrid=False)
    figure.update_layout(margin={"t": 0, "b": 8}, bargap=0.25)
    reading = (
        "Models are paid for by the token: those that you send (input) and get back (output). "
        "The prices are yours to set, in any currency."
    )
    displays.chart("bills", "A month's bill", figure, reading, 36 * len(totals))
