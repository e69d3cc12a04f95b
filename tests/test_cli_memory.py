"""Files that do not fit in memory. They are sparse, so they take no room on the disk."""

import subprocess
import sys

import pytest

pytestmark = pytest.mark.skipif(sys.platform != "linux", reason="needs Linux's limit on memory")

# The limit leaves 200 MB, however much this machine's libraries take as they load.
LIMITED = """
import resource, sys
import psutil
from bpe.cli import main

most = psutil.Process().memory_info().data + 200_000_000
resource.setrlimit(resource.RLIMIT_DATA, (most, most))
sys.exit(main())
"""


@pytest.fixture
def run(tmp_path):
    (tmp_path / "toy.txt").write_text("low lower lowest low low")
    (tmp_path / "merges.txt").write_text("l o\nlo w\n")
    sizes = {"huge": 3 * 10**9, "large": 150 * 10**6}  # the second fits once, but not twice
    for name, size in sizes.items():
        with (tmp_path / name).open("wb") as file:
            file.truncate(size)

    def run(line):
        with (tmp_path / "huge").open("rb") as huge:
            command = [sys.executable, "-c", LIMITED, *line.split()]
            return subprocess.run(command, cwd=tmp_path, stdin=huge, capture_output=True, text=True)

    return run


@pytest.mark.parametrize(
    ("line", "cause"),
    [
        ("train huge", "huge is too large"),
        ("check huge merges.txt", "huge is too large"),
        ("encode huge toy.txt", "huge is too large"),
        ("convert huge --out a.json", "huge is too large"),
        ("encode merges.txt - --split gpt2", "Standard input is too large"),
        ("train large", "The memory ran out"),
        ("encode merges.txt large --split gpt2", "The memory ran out"),
    ],
)
def test_too_little_memory_is_one_line(run, line, cause):
    ended = run(line)
    said = [line for line in ended.stderr.splitlines() if not line.startswith("A merges.txt holds")]
    assert (ended.returncode, ended.stdout, len(said)) == (2, "", 1), ended.stderr
    assert cause in said[0]


def test_one_huge_submission_does_not_stop_the_marking(run):
    ended = run("check toy.txt huge large merges.txt")
    assert (ended.returncode, ended.stderr) == (1, "1 of 3 identical.\n")
    assert "huge: Not checked. huge is too large" in ended.stdout
    assert "large: Not checked. The memory ran out" in ended.stdout
