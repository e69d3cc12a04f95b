"""Encode counts all of a text, and traces a start of it that has the whole text's own ids."""

import pytest

from tests.pages.conftest import answer, table, views

PROSE = "The quick brown foxes jumped internationally. " * 30


@pytest.fixture
def encode(open_page):
    return lambda **link: open_page("steps", **{"view": "trace", "encoder": "r50k_base"} | link)


@pytest.mark.parametrize(
    "text",
    [PROSE, "internationalization" * 20, "人人生而自由" * 40, "a" + " " * 200 + "b", "👩‍👩‍👧" * 50],
    ids=["prose", "one word", "Chinese", "spaces", "emoji"],
)
def test_a_long_text_is_counted_whole(encode, encodings, text):
    (trace,), ids = views(encode(text=text), "trace"), encodings["r50k_base"].encode(text)
    assert 0 < len(trace["ids"]) < len(ids)
    assert trace["ids"] == ids[: len(trace["ids"])]
    assert f"{len(text):,} characters and {len(ids):,} tokens" in trace["window"]
    assert trace["remarks"]["ids"].startswith(f"{len(ids):,} tokens. Showing the first")


@pytest.mark.parametrize("encoder", ["bpe", "r50k_base", "gpt-4o"])
def test_the_picture_has_the_traced_tokens(encode, encoder):
    app = encode(encoder=encoder, special="<|endoftext|>", text="naïve 🦙<|endoftext|>")
    (trace,) = views(app, "trace")
    assert [token[0] for token in trace["strip"]["tokens"]] == trace["ids"]
    assert not answer(app)["refused"]


def test_the_window_ends_with_a_word(encode):
    (trace,) = views(encode(text=PROSE), "trace")
    assert PROSE.startswith(trace["text"] + " ")


def test_a_loss_beyond_the_window_is_told(encode):
    app = encode(encoder="bpe", corpus="toy", unit="char", unseen="unknown", text="low " * 50 + "é")
    assert views(app, "trace")[0]["remarks"]["back"].endswith("loses 1 character (é).")


def test_a_word_that_cannot_be_cut_is_still_counted(encode):
    app = encode(encoder="bpe", preset="sennrich", text="low" * 50)
    assert "150 characters and 50 tokens. It starts with" in views(app, "trace")[0]["window"]


@pytest.mark.parametrize(
    ("ids", "start"),
    [
        ("15496 995", "Decoded: Hello world"),
        ("15496 99999", "Decoded, without 1 id that no token has: Hello"),
        ("15496 " * 400, "Decoded, showing the first 1,500 of 2,000 characters: Hello"),
    ],
    ids=["whole", "no such id", "long"],
)
def test_decoding_says_what_it_leaves_out(encode, ids, start):
    assert views(encode(ids=ids), "notice")[0]["message"].startswith(start)


def test_a_long_tokens_bytes_end_in_an_ellipsis(encode):
    assert table(encode(text="-" * 32), "decoded ids")[0][2].endswith("2D …")
