import json

import pytest

from bpe.errors import BPEError
from bpe.tokenizers.hub import tokenizer_json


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
