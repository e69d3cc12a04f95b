"""A month's cost under each tokenizer."""

import streamlit as st

from bpe.analysis.pricing import Traffic, count_units
from bpe.corpora.corpus import Corpus
from bpe.errors import plural
from bpe.links import keys
from bpe.ui.components import controls, displays, downloads, tokenizer_picker
from bpe.ui.components.findings import say
from bpe.ui.state import tokenizers
from bpe.ui.state.run import current_recipe
from bpe.views.findings import budget as findings
from bpe.views.findings.finding import Finding, Offer
from bpe.views.labels import models_first
from bpe.views.results import Columns

DIRECTIONS = {  # units per request, and the price of a million tokens
    "Input": (keys.LENGTH_IN, keys.PRICE_IN),
    "Output": (keys.LENGTH_OUT, keys.PRICE_OUT),
}
NO_SAMPLE = Finding(
    "Paste some text, to measure tokens per word on.", Offer("Use the corpus", {"text": None})
)


def show() -> None:
    st.markdown("Models are paid for by the token, so the tokenizer changes the bill for a text.")
    left, right = st.columns(2, gap="medium")
    with left:
        label = "Paste a real sample of the text that you send and get back"
        sample = controls.text_box(label, keys.TEXT, current_recipe().sample(), rows=5)
        names = tokenizer_picker.several()
    unit, units = count_units(sample)
    with right:
        requests = controls.number("Requests per month", keys.REQUESTS, step=10_000)
        traffic = _traffic(unit)
        st.caption("Type your provider's prices, in any currency. The lab knows none.")
    if units:
        _costs(names, sample, requests, traffic)
    else:
        say("no-sample", NO_SAMPLE)


def _traffic(unit: str) -> list[Traffic]:
    traffic = []
    for column, (name, (length, price)) in zip(st.columns(2), DIRECTIONS.items(), strict=True):
        with column:
            per_request = controls.number(f"{name} {unit}s per request", length, step=50)
            per_million = controls.number(f"{name} price per million tokens", price, step=0.25)
        traffic.append(Traffic(per_request, per_million))
    return traffic


def _costs(names: tuple[str, ...], sample: str, requests: int, traffic: list[Traffic]) -> None:
    unit, units = count_units(sample)
    tallies = {
        models_first(named.name, named.title): named.tally(Corpus(sample))
        for named in tokenizer_picker.available(map(tokenizers.find, names))
    }
    is_free = not any(each.cost(requests, 1) for each in traffic)
    say("cheapest", findings.monthly_cost(tallies, is_free))
    columns: Columns = {"tokenizer": "text", f"tokens per {unit}": "decimal"}
    columns |= {"input cost": "money", "output cost": "money", "monthly cost": "money"}
    columns |= {"unknown or lost": "text"}
    rows = []
    for title, counted in tallies.items():
        costs = [each.cost(requests, counted.tokens / units) for each in traffic]
        rows.append([title, counted.tokens / units, *costs, sum(costs), counted.caveat or "none"])
    displays.table("monthly-cost", columns, rows)
    why = ", as spaces do not part its words" if unit == "character" else ""
    prices = findings.prices(*(each.price_per_million_tokens for each in traffic))
    st.caption(f"{prices} It is measured on the sample's {plural(units, unit)}{why}.")
    downloads.csv("monthly-cost", columns, rows)
