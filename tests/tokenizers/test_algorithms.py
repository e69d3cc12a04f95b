from dataclasses import replace

import pytest
from hypothesis import given

from bpe.analysis import sentence_piece_options
from bpe.analysis.study import Recipe
from bpe.core.settings import Settings
from bpe.corpora.catalogue import catalogue
from bpe.corpora.corpus import Corpus
from bpe.errors import BPEError
from bpe.lessons.presets import presets
from bpe.tokenizers.sentence_piece import Options, SentencePiece
from bpe.tokenizers.tally import tally
from bpe.tokenizers.word_list import WordList
from bpe.tokenizers.word_piece import WordPiece, find_words
from tests.core import strategies
from tests.tokenizers.library import library_encoder, word_piece_document

SPEECHES = catalogue()["speeches"].load()


def test_wordpiece_follows_the_hugging_face_course():
    picks = WordPiece(presets()["huggingface"].text, 10).picks
    assert [(pick.pair, pick.score) for pick in picks] == [
        (("##g", "##s"), 1 / 20),
        (("h", "##u"), 1 / 36),
    ]


@pytest.mark.tokenizers
def test_longest_match_agrees_with_the_tokenizers_library():
    ours, text = WordPiece(SPEECHES[:30_000], 900), SPEECHES[40_000:45_000] + " naïve"
    theirs = library_encoder(word_piece_document(ours.ids))
    assert ours.encode(text) == [t for word in find_words(text) for t in theirs(word)]
    assert ours.vocab_size == 900


@given(strategies.texts, strategies.any_texts)
def test_every_token_has_a_place_in_what_is_shown(corpus, text):
    for tokenizer in (WordPiece(corpus, 20), WordList(corpus, 5)):
        cut = tokenizer.tokenize(text)
        edges = [edge for token in cut.tokens for edge in (token.start, token.end)]
        assert edges == sorted(edges)
        assert max(edges, default=0) <= len(cut.shown.encode())
        assert cut.ids == tokenizer.encode(text)


@pytest.mark.parametrize("kind", ["unigram", "bpe"])
def test_each_switch_matters_on_its_example(kind):
    recipe, options = Recipe(Corpus(SPEECHES), Settings(), 0, 0.1), Options(kind)
    usual, examples = (
        sentence_piece_options.train(recipe, 1000, options),
        sentence_piece_options.examples(recipe),
    )

    def both(name, value):
        other = sentence_piece_options.train(recipe, 1000, replace(options, **{name: value}))
        return usual.tokenize(examples[name]), other.tokenize(examples[name])

    assert [cut.unknowns for cut in both("byte_fallback", False)] == [0, 1]
    assert [len(set(cut.ids)) > 1 for cut in both("add_dummy_prefix", False)] == [False, True]
    for name, value in [("split_digits", True), ("character_coverage", 0.98)]:
        before, after = both(name, value)
        assert len(before.ids) < len(after.ids)


def test_sentencepiece_round_trips_and_learns_from_one_long_line():
    model = SentencePiece(SPEECHES[:50_000].replace("\n", " "), 600, Options())
    assert model.vocab_size == 600
    assert tally(model, "  two\tspaces\n\nnaïve 🦙 ").lost == ""


def test_unigrams_cuts_are_ranked_sum_to_one_and_are_drawn_by_seed():
    model = SentencePiece(SPEECHES[:50_000], 600, Options())
    ranked = model.segmentations("national")
    chances = [chance for _, chance in ranked]
    assert ranked[0][0].ids == model.encode("national")
    assert chances == pytest.approx(sorted(chances, reverse=True))
    assert sum(chances) == pytest.approx(1)
    draws = [sentence_piece_options.draws(ranked, 0.1, seed) for seed in (1, 1, 2)]
    assert draws[0] == draws[1] != draws[2]


@pytest.mark.parametrize(
    ("text", "size", "cause"), [("abc", 10, "at least"), ("\n", 300, "nothing")]
)
def test_sentencepieces_errors_are_plain_sentences(text, size, cause):
    with pytest.raises(BPEError, match=cause):
        SentencePiece(text, size, Options())
