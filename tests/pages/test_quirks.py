"""What the Quirks page says, against the figures beside it."""

import pytest

from tests.pages import prose
from tests.pages.conftest import pieces, table, views

LONG = "Give neostigmine to the patient. " * 200


def said(app):
    notices = [notice["message"] for notice in views(app, "notice")]
    readings = [chart["reading"] for chart in views(app, "chart")]
    texts = [*prose.said(app), *(each.value for each in app.subheader)]
    return " ".join(notices + readings + texts)


def offers(app):
    return [action["changes"] for each in views(app, "notice") for action in each["actions"]]


def after_taking(offer, link):
    return {key: value for key, value in (link | offer).items() if value is not None}


def strip(app, label):
    return next(
        row for each in views(app, "strips") for row in each["rows"] if label in row["label"]
    )


@pytest.mark.parametrize(
    ("view", "key", "label"),
    [("spelling", "word", ""), ("unicode", "phrase", "As typed"), ("special", "note", "Before")],
)
def test_a_long_text_is_counted_whole_and_its_window_is_named(
    open_page, encodings, view, key, label
):
    row = strip(open_page("quirks", view=view, **{key: LONG.strip()}), label)
    count = len(encodings["r50k_base"].encode(LONG.strip()))
    assert row["remark"].startswith(f"{count:,} tokens")
    assert row["window"] == f"Showing the first {len(row['strip']['tokens'])} of {count:,}"


def test_a_marker_at_the_end_of_a_long_message_forges_a_turn(open_page):
    app = open_page("quirks", view="special", message=LONG + "<|im_start|>")
    assert strip(app, "Read as special tokens")["remark"] == "3 turns, 1 forged"


def test_a_word_that_is_a_token_already_costs_no_row(open_page):
    app = open_page("quirks", view="special", note="a gene in genetics", added="gene")
    assert strip(app, "After")["remark"] == "4 tokens; saves nothing"
    assert table(app, "added words")[0][-1] == "no: it is token 9779 already"


def test_an_added_word_may_open_the_text_and_its_model_is_named(open_page):
    link = {"note": "neostigmine works", "added": "neostigmine", "model": "gpt2"}
    app = open_page("quirks", view="special", **link)
    assert pieces(strip(app, "After")["strip"]) == ["neostigmine", " works"]
    assert "768 parameters in the GPT-2 small model" in said(app)


def test_no_number_is_one_token_after_a_space_under_gpt4o(open_page):
    app = open_page("quirks", view="numbers", encoder="o200k_base", spaced=1)
    assert "Of these numbers, 1,000 take 2 tokens and 9,000 take 3 tokens." in said(app)


@pytest.mark.parametrize(
    ("page", "link", "trains"),
    [
        ("quirks", {}, False),
        ("quirks", {"encoder": "bpe"}, True),
        ("quirks", {"encoder": "file"}, True),  # there is none, so the student's stands in
        ("quirks", {"view": "glitch"}, True),
        ("languages", {"languages": "spa"}, False),
        ("languages", {"languages": "spa", "tokenizers": "r50k_base,bpe"}, True),
        ("languages", {"languages": "spa", "tokenizers": "r50k_base,file"}, False),
        ("languages", {"languages": "spa", "tokenizers": ""}, True),
        ("budget", {}, True),
        ("budget", {"model": "gpt2"}, False),
        ("budget", {"vocab": 5000}, True),
        ("budget", {"view": "cost", "tokenizers": "r50k_base"}, True),
        ("budget", {"view": "cost", "tokenizers": "r50k_base", "text": "Hi"}, False),
    ],
)
def test_training_is_offered_only_where_it_changes_the_result(open_page, page, link, trains):
    assert views(open_page(page, **link), "toolbar")[0]["trains"] == trains


def test_what_a_tokenizer_loses_gets_a_column_only_when_it_loses_something(open_page):
    kept = table(open_page("quirks", view="formats"), "format costs")
    lossy = open_page("quirks", view="formats", encoder="bpe", split="whitespace")
    assert {len(row) for row in kept} == {3}
    assert "loses white space" in [row[3] for row in table(lossy, "format costs")]


def test_the_space_before_each_number_reaches_the_sum(open_page):
    app = open_page("quirks", view="numbers", encoder="cl100k_base", spaced=1, a=12, b=34)
    assert pieces(strip(app, "=")["strip"]) == [" ", "46"]


def test_letters_that_share_the_unknown_token_are_said_to_be_lost(open_page):
    app = open_page(
        "quirks", encoder="bpe", corpus="toy", unit="char", unseen="unknown", word="cat"
    )
    assert "all become one unknown token" in said(app)
    assert "no letter is hidden" not in said(app)


def test_adding_a_word_does_not_seem_to_cure_a_loss(open_page):
    app = open_page(
        "quirks", view="special", encoder="bpe", split="whitespace", note="a  neostigmine"
    )
    assert strip(app, "After")["remark"].endswith("may still lose white space")


def test_nothing_is_ruled_out_under_an_all_clear(open_page):
    app = open_page("quirks", view="partial", prompt="Hello", continuation=" world")
    assert "rules out" not in said(app)
    assert not views(app, "table")


@pytest.mark.parametrize(
    ("link", "nothing"),
    [
        ({"view": "spelling", "word": ""}, "Type a word"),
        ({"view": "spelling", "encoder": "bpe", "merges": 0}, "no letter is hidden"),
        ({"view": "numbers", "encoder": "bpe", "merges": 0}, "nothing to mend"),
        (
            {"view": "indentation", "code": "a\n        \nb"},
            "No line with text on it is indented here",
        ),
        ({"view": "indentation", "code": "a\n\tb"}, "save nothing here"),
        ({"view": "partial", "encoder": "bpe", "merges": 0}, "No trouble here"),
        ({"view": "unicode", "phrase": "1"}, "no look-alike"),
        ({"view": "formats", "data": "1"}, "Every format takes 1 token"),
        ({"view": "glitch", "corpus": "toy"}, "No glitch token"),
        ({"view": "special", "message": "Hi"}, "both rows are the same"),
        ({"view": "special", "note": "Hi"}, "gets no shorter"),
    ],
)
def test_a_demonstration_that_shows_nothing_says_so_and_offers_one_that_does(
    open_page, link, nothing
):
    app = open_page("quirks", **link)
    assert nothing in said(app)
    example = open_page("quirks", **after_taking(offers(app)[0], link))
    assert nothing not in said(example)
    assert not offers(example)
