import pytest

import bpe
from bpe.corpora.catalogue import catalogue
from bpe.corpora.held_out import hold_out
from bpe.lessons.sentences import written
from tests.pages.conftest import answer, views


def lab(app):
    (data,) = views(app, "lab")
    return data


def test_opens_on_the_speeches_with_the_engines_own_figures(open_page):
    data = lab(open_page())
    training, held_out = hold_out(catalogue()["speeches"].load())
    curves = bpe.measure(bpe.train(training, 4000, min_count=2), held_out)
    assert data["run"]["heldOut"]["tokens"] == curves.held_out_tokens
    assert data["run"]["training"]["tokens"] == curves.train_tokens
    assert data["run"]["fallback"] == pytest.approx(curves.fallback, abs=1e-7)
    assert data["sample"]["text"] == written()["speeches"]
    assert [row["vocabSize"] for row in data["baselines"]] == [50257, 50281, 100277, 200019]


def test_no_opening_sentence_is_in_its_corpus():
    for key, sentence in written().items():
        assert catalogue()[key].url or sentence not in catalogue()[key].load()


def test_a_link_sets_corpus_and_settings(open_page):
    app = open_page(corpus="toy", unit="char", split="none", merges=3)
    data = lab(app)
    assert answer(app)["highest"] == {"merges": 4}
    assert data["run"]["training"]["tokens"] == [24, 19, 14, 10, 8]
    assert data["end"]["reason"].endswith("no pair occurs 2 times or more.")


@pytest.mark.parametrize("value", ["", "-1", "nan", "1e999", "<b>", "9" * 5000])
def test_bad_values_in_a_link_fall_back_to_the_defaults(open_page, value):
    names = "corpus merges limit unit split tie end_of_word min_count held_out model d tied per"
    app = open_page(**dict.fromkeys(names.split(), value))
    assert lab(app)["run"] == lab(open_page())["run"]
    assert answer(app)["corrections"] == dict.fromkeys(names.split())
    assert answer(app)["refused"] == dict.fromkeys(names.split(), value)


def test_the_page_does_not_read_the_slider_so_a_move_needs_no_server(open_page):
    assert "merges" not in answer(open_page(merges=7))["read"]
    assert "merges" in answer(open_page("compare", merges=7))["read"]


def test_nothing_held_out_is_none_and_not_zero(open_page):
    run = lab(open_page(corpus="story", held_out=0))["run"]
    assert (run["fallback"], run["wordOov"], run["unseen"]) == (None, None, None)


@pytest.mark.parametrize(
    ("corpus", "cause"), [("shakespeare", "no copy of shakespeare.txt"), ("own", "does not travel")]
)
def test_a_corpus_that_cannot_be_had_says_why_and_changes_no_key(open_page, corpus, cause):
    app = open_page(corpus=corpus, split="gpt4")
    assert cause in views(app, "notice")[0]["message"]
    assert not views(app, "lab")
    assert not answer(app)["corrections"]


@pytest.mark.parametrize(
    ("link", "title"),
    [
        ({"corpus": "speeches"}, "A sentence that it never saw"),
        ({"corpus": "udhr-hin"}, "Start of the held-out text"),
        ({"corpus": "udhr-eng", "held_out": 0}, "Start of the training text"),
        ({"corpus": "toy"}, "The held-out text"),
        ({"corpus": "toy", "text": "low"}, "Your text"),
    ],
)
def test_the_sample_says_when_it_is_only_a_start(open_page, link, title):
    assert views(open_page(**link), "lab")[0]["sampleTitle"] == title


@pytest.mark.parametrize(
    ("link", "name"),
    [({}, "the GPT-2 small model"), ({"d": 64}, "your model"), ({"tied": 0}, "your model")],
)
def test_a_changed_model_loses_its_name(open_page, link, name):
    app = open_page(corpus="toy", model="gpt2", **link)
    assert views(app, "lab")[0]["model"]["name"] == name
