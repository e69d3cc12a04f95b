import re

import pytest

from bpe.errors import BPEError
from bpe.lessons.glossary import Definition, define, glossary
from bpe.reading.toml import read_entries
from tests.support import ROOT


def test_every_term_that_a_control_asks_for_is_defined():
    sources = [path.read_text("utf-8") for path in (ROOT / "bpe" / "ui").rglob("*.py")]
    asked = set(re.findall(r'\bdefine\("([^"]+)"\)', "".join(sources)))
    assert asked | {"corpus", "merge", "tied"} <= set(glossary())


def test_every_term_that_a_view_names_is_defined():
    scripts = "".join(path.read_text("utf-8") for path in (ROOT / "bpe").rglob("*.js"))
    assert {"token"} <= set(re.findall(r'\bterm\("([^"]+)"', scripts)) <= set(glossary())


def test_no_form_opens_two_entries():
    forms = [form.lower() for entry in glossary().values() for form in entry.forms]
    assert len(forms) == len(set(forms)) > 0


def test_no_meaning_would_be_read_as_markup_in_a_tooltip():
    assert [key for key in glossary() if re.search(r"[*_$`<\[]", define(key))] == []


def test_a_missing_term_is_named():
    with pytest.raises(BPEError, match=r"\[llama\]"):
        define("llama")


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        ("[a\n", "not valid TOML.*line 1"),
        ('[a]\nterm = "A"\n', r"\[a\]: missing .* field: 'meaning'"),
        ('[a]\nterm = "A"\nmeening = "B"\n', r"\[a\]: .*'meening'"),
        ('[a]\nterm = "A"\nmeaning = "B"\nforms = "a"\n', r"\[a\]: forms must be a list"),
        ('[a]\nterm = "A"\nmeaning = "B"\nforms = [""]\n', r"\[a\]: forms must be a list"),
    ],
)
def test_a_slip_in_a_lesson_file_is_named(tmp_path, content, cause):
    (tmp_path / "terms.toml").write_text(content)
    with pytest.raises(BPEError, match=f"terms.toml.*{cause}"):
        read_entries(tmp_path / "terms.toml", Definition)


@pytest.mark.parametrize(
    "term",
    ["Kneser-Ney", "cosine", "gist", "Adam", "KV", "round trip", "batch", "prompt", "dummy prefix"],
)
def test_a_term_that_the_pages_use_has_an_entry(term):
    assert any(term.lower() in entry.term.lower() for entry in glossary().values())
