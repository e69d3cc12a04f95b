import pytest
from hypothesis import given

import bpe
from bpe.core.split import split
from bpe.core.training import ChunkedText
from tests.core import strategies
from tests.support import answers


def test_curves_match_rustbpe_and_tiktoken_on_shakespeare(reference):
    text = (reference / "corpora" / "tinyshakespeare.txt").read_text("utf-8")
    curves = bpe.measure(bpe.train(text[:1_000_000], 4000, tie="lowest-id"), text[1_000_000:])
    for row in answers("curves"):
        k = row["merges"]
        assert curves.train_tokens[k] == row["train_tokens"]
        assert curves.held_out_tokens[k] == row["held_out_tokens"]
        assert curves.fallback[k] == row["held_out_fallback_bytes"] / 115_394
        assert curves.compression[k] == 115_394 / row["held_out_tokens"]


@given(strategies.texts, strategies.texts, strategies.settings())
def test_every_point_is_what_that_tokenizer_really_gives(corpus, held_out, settings):
    run = bpe.Run(ChunkedText(corpus, settings), 12)
    curves = bpe.measure(run, held_out)
    for k in range(len(run.merges) + 1):
        tokenizer = run.tokenizer(k)
        assert curves.vocab_size[k] == tokenizer.vocab_size
        assert curves.train_tokens[k] == len(tokenizer.encode(corpus))
        assert curves.held_out_tokens[k] == len(tokenizer.encode(held_out))


@given(strategies.texts, strategies.texts.filter(bool))
def test_fallback_is_the_bytes_left_alone_in_longer_chunks(corpus, held_out):
    run = bpe.train(corpus, 12)
    chunks = [c for c in split(held_out, run.corpus.settings.pattern) if len(c.encode()) > 1]
    for k, share in enumerate(bpe.measure(run, held_out).fallback):
        alone = sum(token < 256 for c in chunks for token in run.tokenizer(k).encode_chunk(c))
        assert share == alone / len(held_out.encode())


def test_the_toy_corpus_by_hand():
    run = bpe.train("low lower lowest low low", 4, unit="char", split="none")
    curves = bpe.measure(run, "low lowly")
    assert curves.train_tokens == [24, 19, 14, 10, 8]
    assert curves.held_out_tokens == [9, 7, 5, 4, 4]
    assert curves.word_oov == [0.5] * 5
    assert curves.unseen_characters == pytest.approx(1 / 9)


def test_a_word_list_holds_only_the_v_most_frequent_words():
    run = bpe.train(" a a a a b b b ab ab ba aa", 1, unit="char", unseen="unknown")
    assert bpe.measure(run, " ba aa").vocab_size == [4, 5]
    assert bpe.measure(run, " ba aa").word_oov == [0.5, 0]


def test_no_held_out_text_gives_none_and_never_zero():
    curves = bpe.measure(bpe.train("abab", 1), "")
    assert curves.compression == curves.fallback == curves.word_oov == [None, None]


def test_compression_counts_characters_and_fallback_counts_symbols():
    curves = bpe.measure(bpe.train("ééé", 1), "é世世")
    assert (curves.train_compression, curves.compression) == ([3 / 6, 3 / 3], [3 / 8, 3 / 7])
    assert curves.fallback == [1, 6 / 8]
    assert curves.unseen_characters == 2 / 3


def test_a_lone_known_symbol_is_whole_but_a_lone_stand_in_is_a_fallback():
    run = bpe.train("a,", 0, unit="char")
    assert [bpe.measure(run, text).fallback for text in (",", "!")] == [[0], [1]]
