import pytest
from hypothesis import given

import bpe
from bpe.core.training import ChunkedText
from tests.core import strategies


@given(strategies.texts, strategies.any_texts, strategies.settings(lossless=True))
def test_decoding_gives_back_any_text(corpus, text, settings):
    tokenizer = bpe.Run(ChunkedText(corpus, settings), 20).tokenizer()
    assert tokenizer.decode(tokenizer.encode(text)) == text


@given(strategies.texts, strategies.settings())
def test_a_shorter_run_is_the_start_of_a_longer_one(text, settings):
    corpus = ChunkedText(text, settings)
    assert bpe.Run(corpus, 20).tokenizer(5).vocab == bpe.Run(corpus, 5).tokenizer().vocab


@pytest.mark.parametrize("marker", ["separate", "fused"])
def test_a_word_marker_decodes_as_a_space_but_its_text_does_not(marker):
    run = bpe.train("a</w> b a</w>", 20, unit="char", split="whitespace", end_of_word=marker)
    assert run.tokenizer().decode(run.tokenizer().encode("a</w>\n b")) == "a</w> b"


def test_an_unseen_character_becomes_bytes_or_one_unknown():
    assert bpe.train("ab", 0, unit="char").tokenizer().encode("aé") == [0, 2 + 0xC3, 2 + 0xA9]
    lossy = bpe.train("ab", 0, unit="char", unseen="unknown").tokenizer()
    assert (lossy.pieces("aé"), lossy.vocab_size) == ([b"a", b"<unk>"], 3)


def test_broken_text_becomes_the_replacement_character():
    tokenizer = bpe.train("abab", 1).tokenizer()
    assert tokenizer.decode([256, 0xF0, 0x9F]) == "ab\ufffd"
    assert tokenizer.decode(tokenizer.encode("a\ud83e")) == "a\ufffd"


@pytest.mark.parametrize(("token", "cause"), [(257, "0 to 256"), (-1, "0 or more"), ("a", "whole")])
def test_an_unknown_id_is_explained(token, cause):
    with pytest.raises(bpe.BPEError, match=cause):
        bpe.train("abab", 1).tokenizer().decode([token])


def test_text_is_never_normalised():
    tokenizer, text = bpe.train("e\u0301 é\r\n", 9).tokenizer(), "\ufeffe\u0301\r\né"
    assert b"".join(tokenizer.pieces(text)) == text.encode()
