import gzip
import json
import time

import pytest

from bpe.core.printable import to_gpt2
from bpe.errors import PassingError
from bpe.hosting import downloads
from bpe.hosting.downloads import UnavailableError
from bpe.tokenizers.openai import SPECS, vocabulary_file
from tests.hosting.answers import PASSING

CL100K = "/openai/cl100k_base.tiktoken"


@pytest.fixture
def real(vocab_dir, tmp_path, monkeypatch):
    """The real files' bytes, on a machine that has none of them."""
    monkeypatch.delenv("BPE_LAB_VOCAB_DIR")
    monkeypatch.setenv("BPE_LAB_CACHE_DIR", str(tmp_path / "cache"))
    return {name: (vocab_dir / f"{name}.tiktoken").read_bytes() for name in SPECS}


def test_a_download_is_made_once_and_then_cached(real, loopback):
    loopback.files[CL100K] = real["cl100k_base"]
    assert vocabulary_file("cl100k_base").get() == real["cl100k_base"]
    assert vocabulary_file("cl100k_base").get() == real["cl100k_base"]
    assert loopback.requests == [CL100K]


def test_the_vocabulary_folder_and_tiktokens_cache_come_first(
    real, loopback, tmp_path, monkeypatch
):
    monkeypatch.setenv("BPE_LAB_VOCAB_DIR", str(tmp_path))
    monkeypatch.setenv("TIKTOKEN_CACHE_DIR", str(tmp_path / "theirs"))
    (tmp_path / "theirs").mkdir()
    (tmp_path / "any name").write_bytes(real["r50k_base"])
    vocabulary_file("p50k_base").also_cached_at[0].write_bytes(real["p50k_base"])
    for name in ("r50k_base", "p50k_base"):
        assert vocabulary_file(name).get() == real[name]
    assert not loopback.requests


@pytest.mark.parametrize("name", ["r50k_base", "p50k_base"])
def test_the_hub_stands_in_for_openai(encodings, real, loopback, name):
    vocab = {to_gpt2(token): rank for token, rank in encodings["r50k_base"].ranks.items()}
    hub_path = vocabulary_file(name).sources[-1].url.removeprefix(loopback.url)
    loopback.files[hub_path] = json.dumps(vocab | {"<|endoftext|>": 50256}).encode()
    assert vocabulary_file(name).get() == real[name]
    assert loopback.requests == [f"/openai/{name}.tiktoken", hub_path]


def test_a_wrong_file_is_neither_used_nor_kept(real, loopback):
    loopback.files[CL100K] = b"<html>Sign in to the campus network</html>"
    with pytest.raises(UnavailableError, match=r"sent a different file.*\nRun bpe-lab fetch"):
        vocabulary_file("cl100k_base").get()
    assert not downloads.cache_dir().exists()


def test_a_damaged_cache_is_replaced(real, loopback):
    vocabulary_file("cl100k_base").keep(real["cl100k_base"][:1000])
    loopback.files[CL100K] = real["cl100k_base"]
    assert vocabulary_file("cl100k_base").get() == real["cl100k_base"]


def test_a_silent_server_is_given_up_on(real, loopback, monkeypatch):
    monkeypatch.setattr(downloads, "SILENCE_SECONDS", 0.2)
    loopback.files[CL100K] = lambda request: time.sleep(2)
    with pytest.raises(PassingError, match="could not be reached"):
        vocabulary_file("cl100k_base").get()


@pytest.mark.parametrize("trouble", PASSING)
def test_passing_trouble_is_named(real, loopback, monkeypatch, trouble):
    monkeypatch.setattr(downloads, "DEADLINE_SECONDS", 2)
    loopback.files[CL100K], cause = PASSING[trouble]
    with pytest.raises(PassingError, match=cause):
        vocabulary_file("cl100k_base").get()


@pytest.mark.parametrize(("offline", "cause"), [("0", "answered 404"), ("1", "switched off")])
def test_a_lasting_refusal_offers_no_second_try(real, loopback, monkeypatch, offline, cause):
    monkeypatch.setenv("BPE_LAB_OFFLINE", offline)
    with pytest.raises(UnavailableError, match=cause) as refusal:
        vocabulary_file("cl100k_base").get()
    assert not isinstance(refusal.value, PassingError)


def test_a_failed_write_is_logged_and_stops_no_page(real, loopback, caplog):
    downloads.cache_dir().write_text("a file where the folder should be")
    loopback.files[CL100K] = real["cl100k_base"]
    assert vocabulary_file("cl100k_base").get() == real["cl100k_base"]
    assert "Could not write to" in caplog.text


def test_files_are_found_by_hash_under_any_name_plain_or_gzipped(real, tmp_path):
    (tmp_path / "deep").mkdir()
    (tmp_path / "deep" / "a.gz").write_bytes(gzip.compress(real["r50k_base"], 1))
    (tmp_path / "b").write_bytes(real["cl100k_base"])
    (tmp_path / "broken.gz").write_bytes(b"\x1f\x8bnot gzip")
    found = downloads.find_in(tmp_path, map(vocabulary_file, SPECS))
    assert {file.name for file, _ in found} == {"r50k_base.tiktoken", "cl100k_base.tiktoken"}
