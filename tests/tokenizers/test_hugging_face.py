import pytest

from bpe.tokenizers.aligning import align
from bpe.tokenizers.hugging_face import HuggingFaceTokenizer
from bpe.tokenizers.openai import encoding_for
from bpe.tokenizers.tally import Tally, tally
from tests.support import AWKWARD, answers


def shown(tokenized):
    return [tokenized.shown.encode()[t.start : t.end].decode() for t in tokenized.tokens]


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
    assert str(Tally.of(cut)) == "4 tokens; 1 unknown; loses 1 character (🦙)"
    assert Tally.of(bert.tokenize("Hi")).lost == "upper case"
    assert bert.tokenize("café").spelling == "cafe"
    assert bert.tokenize(AWKWARD).tokens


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
