import json

import pytest

from bpe.errors import BPEError
from bpe.tokenizers.aligning import align
from bpe.tokenizers.hub import tokenizer_json
from bpe.tokenizers.hugging_face import HuggingFaceTokenizer
from bpe.tokenizers.openai import encoding_for
from bpe.tokenizers.tally import Tally, tally
from bpe.ui import shelf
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


def refusal(status, code):
    def answer(request):
        request.send_response(status)
        request.send_header("X-Error-Code", code)
        request.send_header("Content-Length", "0")
        request.end_headers()

    return answer


@pytest.mark.parametrize(
    ("answer", "cause"),
    [
        (refusal(401, "GatedRepo"), "is gated"),
        (refusal(401, "RepoNotFound"), "no model of this name"),
        (refusal(404, "EntryNotFound"), "has no tokenizer.json"),
        (lambda request: request.connection.close(), "could not be reached"),
    ],
)
def test_gated_missing_and_unreachable_are_told_apart(loopback, answer, cause):
    loopback.files["/hub/some/model/resolve/main/tokenizer.json"] = answer
    with pytest.raises(BPEError, match=cause):
        tokenizer_json("some/model")


def test_only_the_tokenizer_file_is_fetched_and_then_works_offline(loopback, monkeypatch):
    body = json.dumps({"model": {}}).encode()

    def answer(request):
        request.send_response(200)
        headers = {"ETag": '"1"', "X-Repo-Commit": "a" * 40, "Content-Length": len(body)}
        for name, value in headers.items():
            request.send_header(name, str(value))
        request.end_headers()
        request.wfile.write(body if request.command == "GET" else b"")

    path = "/hub/loopback/model/resolve/main/tokenizer.json"
    loopback.files[path] = answer
    assert tokenizer_json("loopback/model") == body.decode()
    assert set(loopback.requests) <= {path}
    monkeypatch.setenv("BPE_LAB_OFFLINE", "1")
    assert tokenizer_json("loopback/model") == body.decode()


@pytest.mark.parametrize("name", ["../../etc", "a/b/c", "https://example.org/x", "a b"])
def test_what_is_no_model_name_is_never_requested(loopback, name):
    with pytest.raises(BPEError, match="no model name"):
        tokenizer_json(name)
    assert not loopback.requests


def test_loaded_tokenizers_are_bounded_in_memory(monkeypatch):
    loaded = shelf.Shelf(str, most=9, size_of=len, room=5)

    def get(name):
        loaded.get(name).done.wait()
        return loaded.get(name)

    first = get("aaa")
    assert "no room" in get("bbb").error
    monkeypatch.setattr(shelf, "IDLE_SECONDS", -1)
    assert get("ccc").value == "ccc"
    assert loaded.get("aaa") is not first
