"""A month's cost under each tokenizer."""

import streamlit as st

from bpe.analysis.pricing import Traffic, count_units
from bpe.corpora.corpus import Corpus
from bpe.links import keys
from bpe.ui.components import controls, displays, downloads, tokenizer_picker
from bpe.ui.state import tokenizers
from bpe.ui.state.run import current_recipe
from bpe.views.results import Columns

DIRECTIONS = {  # units per request, and the price of a million tokens
    "Input": (keys.LENGTH_IN, keys.PRICE_IN),
    "Output": (keys.LENGTH_OUT, keys.PRICE_OUT),
}


def show() -> None:
    left, right = st.columns(2, gap="medium")
    with left:
        label = "Paste a real sample of your traffic"
        sample = controls.text_box(label, keys.TEXT, current_recipe().sample(), rows=5)
        names = tokenizer_picker.several()
    unit, units = count_units(sample)
    with right:
        requests = controls.number("Requests per month", keys.REQUESTS, step=10_000)
        traffic = []
        for column, (name, (length, price)) in zip(st.columns(2), DIRECTIONS.items(), strict=True):
            with column:
                per_request = controls.number(f"{name} {unit}s per request", length, step=50)
                per_million = controls.number(f"{name} price per million tokens", price, step=0.25)
            traffic.append(Traffic(per_request, per_million))
        st.caption("Type your provider's prices, in any currency. The lab knows none.")
    if not units:
        displays.notice("no-sample", "Paste some text, to measure tokens per word on.")
        return
    columns: Columns = {"tokenizer": "text", f"tokens per {unit}": "decimal"}
    columns |= {"input cost": "decimal", "output cost": "decimal", "monthly cost": "decimal"}
    columns |= {"unknown or lost": "text"}
    rows = []
    for named in tokenizer_picker.available(map(tokenizers.find, names)):
        counted = named.tally(Corpus(sample))
        costs = [each.cost(requests, counted.tokens / units) for each in traffic]
        rows.append(
            [named.title, counted.tokens / units, *costs, sum(costs), counted.caveat or "none"]
        )
    displays.table("monthly-cost", columns, rows)
    if unit == "character":
        st.caption("Spaces do not part this sample's words, so it is counted by characters.")
    downloads.csv("monthly-cost", columns, rows)
