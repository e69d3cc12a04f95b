import pytest
import regex
import tiktoken
from hypothesis import given
from hypothesis import strategies as st
from tiktoken_ext import openai_public

from bpe.core.split import PATTERNS, split
from bpe.errors import BPEError
from bpe.tokenizers.openai import SPECS
from tests.support import answers

FRAGMENTS = [*"aZ1 \n\r\t'’.,/éीक中🦙\x00\u00a0", "'s", "'LL", "  ", "1234", "<|endoftext|>"]


@pytest.fixture(scope="module")
def official(encodings):
    """tiktoken's own definition of each encoding, given our copy of the vocabulary."""
    definitions = {}
    with pytest.MonkeyPatch.context() as patch:
        for name, ours in encodings.items():

            def load(url, expected_hash, ours=ours):
                assert expected_hash == ours.spec.sha256
                return ours.ranks

            patch.setattr(openai_public, "load_tiktoken_bpe", load)
            definitions[name] = openai_public.ENCODING_CONSTRUCTORS[name]()
    return {name: (d["pat_str"], tiktoken.Encoding(**d)) for name, d in definitions.items()}


@pytest.mark.parametrize("name", SPECS)
@given(text=st.lists(st.sampled_from(FRAGMENTS), max_size=25).map("".join))
def test_our_rules_and_ids_are_tiktokens(encodings, official, name, text):
    pattern, theirs = official[name]
    chunks = regex.findall(pattern.replace("$", r"\Z"), text)
    assert split(text, PATTERNS[SPECS[name].split]) == chunks
    assert encodings[name].encode(text) == theirs.encode(text, disallowed_special=())
    assert encodings[name].encode(text, special=True) == theirs.encode(text, allowed_special="all")
    assert encodings[name].vocab_size == theirs.n_vocab


def test_known_ids(encodings):
    for text, name, ids in answers("encodings"):
        assert encodings[name].tokenize(text).ids == ids


def test_known_chunks():
    for case in answers("chunks"):
        assert split(case["text"], PATTERNS[SPECS[case["encoding"]].split]) == case["chunks"]


@pytest.mark.parametrize("name", SPECS)
def test_a_million_spaces_before_a_word_are_refused_in_words(encodings, name):
    with pytest.raises(BPEError, match="so long a run of white space"):
        encodings[name].tokenize(" " * 1_000_000 + "x")


def test_half_a_million_spaces_still_encode(encodings):
    # GPT-2 has no token for two spaces; 220 is one space, and 2124 is " x".
    assert encodings["r50k_base"].encode(" " * 500_000 + "x") == [220] * 499_999 + [2124]
