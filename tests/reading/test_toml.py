"""The settings file and the files in data/ share one reader, and so its refusals."""

import pytest

from bpe.errors import BPEError
from bpe.hosting.config import config
from bpe.reading.toml import read_entries


@pytest.fixture(params=["settings", "data"])
def read(request, monkeypatch):
    def as_settings(path):
        monkeypatch.setenv("BPE_LAB_SETTINGS", str(path))
        return config.__wrapped__()

    return as_settings if request.param == "settings" else lambda path: read_entries(path, dict)


@pytest.mark.parametrize(
    ("line", "cause"),
    [
        pytest.param("a = " + "[" * 5000 + "]" * 5000, "nested too deeply", id="deep lists"),
        pytest.param("a = " + "{a=" * 5000 + "1" + "}" * 5000, "nested too deeply", id="tables"),
        pytest.param("a." * 900 + "a = 1", "nested too deeply", id="dotted keys"),
        pytest.param("a = " + "9" * 5000, "number that is too long", id="decimal"),
        pytest.param("a = [0x" + "f" * 5000 + "]", "number that is too long", id="hexadecimal"),
        pytest.param("a = -" + "9" * 400, "number that is too long", id="beyond a float"),
        pytest.param("a = ", "not valid TOML.*line 2", id="no value"),
    ],
)
def test_bad_toml_is_named_with_its_cause(tmp_path, read, line, cause):
    (tmp_path / "lab.toml").write_text(f"[defaults]\n{line}\n")
    with pytest.raises(BPEError, match=rf"lab\.toml.*{cause}"):
        read(tmp_path / "lab.toml")


def test_a_file_that_is_missing_or_is_no_text_is_named(tmp_path, read):
    with pytest.raises(BPEError, match=r"Could not read .*lab\.toml"):
        read(tmp_path / "lab.toml")
    (tmp_path / "lab.toml").write_bytes(rb"{\rtf1 [limits]}")
    with pytest.raises(BPEError, match=r"lab\.toml.*rich text"):
        read(tmp_path / "lab.toml")


def test_a_key_outside_any_table_is_named(tmp_path):
    (tmp_path / "lab.toml").write_text('title = "Mine"')
    with pytest.raises(BPEError, match="title stands outside"):
        read_entries(tmp_path / "lab.toml", dict)
