import doctest
import re
import shlex

import pytest

import bpe
from bpe.cli import main
from bpe.links import keys
from tests.support import EVERY_VIEW, ROOT

PAGES = [ROOT / "README.md", *sorted((ROOT / "docs").glob("*.md"))]
REFERENCE = (ROOT / "docs" / "reference.md").read_text("utf-8")


@pytest.fixture
def scratch(tmp_path, monkeypatch):
    (tmp_path / "data").symlink_to(ROOT / "data")
    monkeypatch.chdir(tmp_path)
    return tmp_path


@pytest.mark.parametrize(
    "page", [p for p in PAGES if ">>>" in p.read_text("utf-8")], ids=lambda p: p.name
)
def test_the_python_examples(page, scratch):
    results = doctest.testfile(str(page), module_relative=False, encoding="utf-8")
    assert results.attempted
    assert not results.failed


def test_the_command_line_examples(scratch):
    text = REFERENCE + (ROOT / "docs" / "teaching.md").read_text("utf-8")
    commands = re.findall(r"^bpe-lab (.*)", text, re.MULTILINE)
    (scratch / "submissions").mkdir()
    (scratch / "submissions" / "one.txt").symlink_to(scratch / "merges.txt")
    assert [main(shlex.split(command)) for command in commands] == [0] * 5


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_links_between_the_docs(page):
    targets = re.findall(r"\]\((?!http)([^)#]+)", page.read_text("utf-8"))
    assert [target for target in targets if not (page.parent / target).exists()] == []


def test_the_reference_has_exactly_the_keys_of_the_table():
    rows = re.findall(r"^\|[^|]*\|([^|]*)\|", REFERENCE.partition("## Links")[2], re.MULTILINE)
    documented = {name for row in rows for name in re.findall(r"`([\w*]+)`", row)}
    assert documented == {key.name for key in keys.ALL if not key.rules.get("in_tab")}


def test_the_reference_has_every_section():
    assert [view for _, view in EVERY_VIEW if view and f"`{view}`" not in REFERENCE] == []


def test_every_public_function_is_in_the_reference():
    assert all(f"bpe.{name}" in REFERENCE for name in bpe.__all__ if name.islower())
