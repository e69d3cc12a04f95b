import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

import bpe
from bpe.analysis.best_size import _ids_at, sweep
from bpe.analysis.kneser_ney import KneserNey
from bpe.analysis.parameters import MODELS, Model
from bpe.analysis.pricing import Traffic, count_units
from bpe.analysis.study import Recipe, study
from bpe.analysis.usage import learned_uses, rare_shares, uses
from bpe.core.settings import Settings
from bpe.corpora.catalogue import catalogue
from bpe.corpora.corpus import Corpus
from tests.core import strategies


def test_gpt2s_parameters_exactly():
    gpt2, untied = MODELS["gpt2"][1], Model(768, 12, False, 1024)
    assert (gpt2.vocabulary(50257), gpt2.vocabulary(50257) + gpt2.body) == (38_597_376, 124_439_808)
    assert untied.vocabulary(50257) + untied.body == 163_037_184
    assert MODELS["70b"][1].vocabulary(128_000) == 2_097_152_000


@given(
    st.lists(st.integers(0, 4), min_size=1, max_size=40),
    st.lists(st.integers(0, 5), max_size=3),
    st.integers(1, 3),
)
def test_every_distribution_sums_to_one(tokens, history, order):
    model = KneserNey(np.array(tokens), order, 6)
    chances = [model.probabilities(np.array([*history, token]))[-1] for token in range(6)]
    assert sum(chances) == pytest.approx(1)
    assert min(chances) > 0


def test_kneser_ney_by_hand():
    # The bigrams of `0 1 0 1` are start-0, 0-1 twice and 1-0; so 0 follows two tokens, and 1 one.
    unigram = (1 - 0.75 + 0.75 * 2 / 3) / 3
    bigram = (2 - 0.75 + 0.75 * 1 * unigram) / 2
    model = KneserNey(np.array([0, 1, 0, 1]), 2, 3)
    assert model.probabilities(np.array([0, 1]))[1] == pytest.approx(bigram)


@given(strategies.texts, strategies.texts.filter(bool), st.integers(0, 12))
def test_the_quick_ids_are_the_tokenizers(corpus, text, merges):
    run = bpe.train(corpus, 12)
    merges = min(merges, len(run.pairs))
    assert _ids_at(run.tokenizer(), text)(merges).tolist() == run.tokenizer(merges).encode(text)


def test_bits_per_character_on_shakespeare_match_an_outside_measurement(reference):
    text = (reference / "corpora" / "tinyshakespeare.txt").read_text("utf-8")[:100_000]
    found = sweep(text[:90_000], text[90_000:], Settings(), [0, 1000, 2000])
    assert found.bits[2] == pytest.approx([3.41, 2.32, 2.30, 2.44], abs=0.05)


@pytest.mark.parametrize("merges", [1, 40, 150])
def test_dilution_is_what_encoding_counts(merges):
    text = catalogue()["story"].load() + "zzzzzzz " * 9
    result = study(Recipe(Corpus(text), Settings(), 150, 0))
    counted = uses(result.tokenizer_after(merges), text)
    expected = [counted[token] for token in range(256, 256 + merges)]
    assert learned_uses(result, merges) == expected
    assert rare_shares(result, 5)[merges - 1] == sum(count < 5 for count in expected) / merges


def test_a_months_cost():
    assert Traffic(500, 3.0).cost(100_000, 1.3) == pytest.approx(195)
    assert count_units(catalogue()["udhr-tha"].load())[0] == "character"
    assert count_units(catalogue()["udhr-kor"].load())[0] == "word"
