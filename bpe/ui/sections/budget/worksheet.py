"""A month's cost under each tokenizer."""

import streamlit as st

from bpe.analysis.pricing import Traffic, count_units
from bpe.corpora.corpus import Corpus
from bpe.ui import keys, parts, roster, widgets
from bpe.ui.workbench import Workbench

REQUESTS = keys.whole("requests", 100_000, 0, 10**12)
DIRECTIONS = {  # units per request, and the price of a million tokens
    "Input": (keys.whole("length_in", 500, 0, 10**9), keys.amount("price_in", 1.0, 1e6)),
    "Output": (keys.whole("length_out", 200, 0, 10**9), keys.amount("price_out", 1.0, 1e6)),
}


def show(bench: Workbench) -> None:
    left, right = st.columns(2, gap="medium")
    with left:
        key = keys.text("text", bench.study.sample)
        sample = parts.text_box("Paste a real sample of your traffic", key, rows=5)
        chosen = roster.choose_several(bench, ("bpe", "r50k_base", "cl100k_base", "o200k_base"))
    unit, units = count_units(sample)
    with right:
        requests = widgets.number("Requests per month", REQUESTS, 0, 10**12, step=10_000)
        traffic = []
        for column, (name, (length, price)) in zip(st.columns(2), DIRECTIONS.items(), strict=True):
            with column:
                per_request = widgets.number(
                    f"{name} {unit}s per request", length, 0, 10**9, step=50
                )
                per_million = widgets.number(
                    f"{name} price per million tokens", price, 0.0, 1e6, step=0.25
                )
            traffic.append(Traffic(per_request, per_million))
        st.caption("Type your provider's prices, in any currency. The lab knows none.")
    if not units:
        parts.notice("no-sample", "Paste some text, to measure tokens per word on.")
        return
    columns: parts.Columns = {"tokenizer": "text", f"tokens per {unit}": "decimal"}
    columns |= {"input cost": "decimal", "output cost": "decimal", "monthly cost": "decimal"}
    columns |= {"unknown or lost": "text"}
    rows = []
    for member in roster.present(chosen):
        counted = member.tally(Corpus(sample))
        costs = [each.cost(requests, counted.tokens / units) for each in traffic]
        rows.append(
            [member.title, counted.tokens / units, *costs, sum(costs), counted.caveat or "none"]
        )
    parts.table("monthly-cost", columns, rows)
    if unit == "character":
        st.caption("Spaces do not part this sample's words, so it is counted by characters.")
    parts.csv_button("monthly-cost", columns, rows)
