"""What the Budget page says, against the figures beside it."""

import pytest

from tests.pages.conftest import table, views
from tests.pages.test_quirks import after_taking, offers, said


def test_prices_are_repeated_exactly_and_said_to_serve_all(open_page):
    app = open_page("budget", view="cost", price_in=0.075, price_out=0.004)
    assert "gets the same prices: 0.075 for a million input tokens, and 0.004" in said(app)
    assert [column["kind"] for column in views(app, "table")[0]["columns"][2:5]] == ["money"] * 3


def test_the_bars_are_the_tables_monthly_costs(open_page):
    app = open_page("budget", view="cost")
    (bars,) = views(app, "chart")[0]["figure"]["data"]
    rows = table(app, "monthly cost")
    assert list(zip(bars["y"], bars["x"], strict=True)) == [(row[0], row[4]) for row in rows]


def test_with_no_merges_the_charts_say_why_and_the_offer_keeps_the_corpus(open_page):
    app = open_page("budget", view="dilution", corpus="udhr-kor", merges=0)
    assert "so this is the end of training" in said(app)
    assert [list(offer) for offer in offers(app)] == [["merges"]]


@pytest.mark.parametrize("view", ["bill", "gain"])
def test_a_parameter_count_names_its_model(open_page, view):
    assert "your model (width 64, 4 layers, untied head)" in said(
        open_page("budget", view=view, d=64)
    )


@pytest.mark.parametrize(
    ("link", "nothing"),
    [
        ({"view": "gain", "corpus": "toy"}, "no doubling to show"),
        ({"view": "dilution", "merges": 0}, "no learned token"),
        ({"view": "dilution", "merges": 10}, "none is very rare"),
        ({"view": "answer", "corpus": "toy"}, "no turning point"),
        ({"view": "answer", "held_out": 0}, "needs held-out text"),
        ({"view": "cost", "tokenizers": "bpe"}, "Choose two or more"),
        ({"view": "cost", "text": " "}, "Paste some text"),
    ],
)
def test_a_demonstration_that_shows_nothing_says_so_and_offers_one_that_does(
    open_page, link, nothing
):
    app = open_page("budget", **link)
    assert nothing in said(app)
    example = open_page("budget", **after_taking(offers(app)[0], link))
    assert nothing not in said(example)
    assert not offers(example)
