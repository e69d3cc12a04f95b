import json
import sys
import time
from concurrent.futures import ThreadPoolExecutor

import pytest
import tokenizers

from bpe.errors import BPEError
from bpe.tokenizers.aligning import align
from bpe.tokenizers.hugging_face import HuggingFaceTokenizer
from bpe.tokenizers.openai import encoding_for
from bpe.tokenizers.tally import Tally, tally
from tests.support import AWKWARD, answers
from tests.tokenizers.library import word_piece_document

pytestmark = [pytest.mark.tokenizers, pytest.mark.filterwarnings("error::DeprecationWarning")]

VOCAB = {"[UNK]": 0, "a": 1, "##a": 2, "<": 3, "##s": 4, "##>": 5}


def small(**parts):
    flags = dict.fromkeys(["single_word", "lstrip", "rstrip", "normalized"], False)
    added = [
        {"id": 6, "content": "<s>", "special": True, **flags},
        {"id": 7, "content": "##▁", "special": False, **flags},
    ]
    document = word_piece_document(VOCAB, added_tokens=added) | parts
    return HuggingFaceTokenizer(json.dumps(document))


def shown(tokenized):
    return [tokenized.shown.encode()[t.start : t.end].decode() for t in tokenized.tokens]


def test_an_added_token_is_spelled_as_it_stands():
    assert small().vocab == [b"", b"a", b"a", b"<", b"s", b">", b"<s>", "##▁".encode()]


def test_a_files_own_padding_and_truncation_do_not_change_the_count():
    padding = {
        "strategy": {"Fixed": 9},
        "direction": "Right",
        "pad_to_multiple_of": None,
        "pad_id": 0,
        "pad_type_id": 0,
        "pad_token": "[UNK]",
    }
    truncation = {"direction": "Right", "max_length": 2, "strategy": "LongestFirst", "stride": 0}
    assert small(padding=padding, truncation=truncation).encode("aaaa") == [1, 2, 2, 2]


def test_sessions_that_share_a_tokenizer_each_get_their_own_reading_of_special_tokens():
    tokenizer = small()

    def let_others_run(frame, event, argument):
        time.sleep(0)
        return let_others_run

    def readings(special):
        sys.settrace(let_others_run)  # at every line, or a race would hardly ever show
        return {tuple(tokenizer.encode("<s>", special)) for _ in range(100)}

    with ThreadPoolExecutor(4) as pool:
        assert list(pool.map(readings, [True, False] * 2)) == [{(6,)}, {(3, 4, 5)}] * 2


@pytest.mark.skipif(not tokenizers.__version__.startswith("0."), reason="for versions before 1.0")
def test_a_file_in_the_newer_format_says_what_would_read_it():
    with pytest.raises(BPEError, match=r"needs tokenizers 1\.0 or later"):
        small(version="2.0")


@pytest.mark.parametrize(
    "parts",
    [
        {"model": None},
        {"normalizer": {"type": "Precompiled", "precompiled_charsmap": None}},
        {"normalizer": {"type": "Precompiled", "precompiled_charsmap": "AAAA"}},
        {"pre_tokenizer": {"type": "NoSuchStep"}},
    ],
)
def test_a_file_that_the_library_rejects_or_panics_at_is_refused_in_words(parts):
    with pytest.raises(BPEError, match=r"not a tokenizer\.json that can run"):
        small(**parts)


def test_a_text_that_the_tokenizer_has_no_ids_for_is_refused_in_words():
    with pytest.raises(BPEError, match="cannot encode this text"):
        small().encode("\ud800")


def test_the_hubs_gpt2_agrees_with_tiktoken(published):
    gpt2 = HuggingFaceTokenizer(published("openai-community/gpt2"))
    for text, name, ids in answers("encodings"):
        if name == "r50k_base":
            cut = gpt2.tokenize(text)
            assert (cut.ids, cut.spelling, cut.decoded) == (ids, None, text)
    assert gpt2.encode("<|endoftext|>", special=True) == [50256]


def test_bert_is_aligned_and_its_losses_are_named(published):
    bert = HuggingFaceTokenizer(published("google-bert/bert-base-uncased"))
    cut = bert.tokenize("Tokenization 🦙 works")
    assert shown(cut) == ["Token", "ization", "🦙", "works"]
    assert str(Tally.of(cut)) == "4 tokens; 1 unknown; loses 1 character (🦙), upper case"
    assert Tally.of(bert.tokenize("Hi")).lost == "upper case"
    assert bert.tokenize("café").spelling == "cafe"
    assert bert.tokenize(AWKWARD).unknowns == 1


def test_t5s_superb_compression_of_chinese_is_exposed(published):
    counted = tally(HuggingFaceTokenizer(published("google-t5/t5-small")), "人人生而自由平等")
    assert (counted.tokens, counted.unknowns, counted.lost) == (2, 1, "8 characters")


def test_text_dropped_in_silence_is_noticed(published):
    smol = HuggingFaceTokenizer(published("HuggingFaceTB/SmolLM2-135M-Instruct"))
    assert tally(smol, "a\x04b") == Tally(len(smol.encode("a\x04b")), 0, r"1 character (\x04)")


def test_pieces_that_are_not_in_the_text_are_shown_as_they_are():
    cut = align("ﬁne", [1, 2, 3], [b"fi", None, b"\xff"], "fine")
    assert shown(cut) == ["fi", "<unk>", "?"]


@pytest.mark.parametrize(
    ("name", "encoding"),
    [("gpt-4o", "o200k_base"), ("GPT-4-0613", "cl100k_base"), ("gpt2", "r50k_base"), ("a/b", None)],
)
def test_encodings_are_found_by_model_name(name, encoding):
    assert encoding_for(name) == encoding
