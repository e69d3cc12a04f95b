"""`import bpe` has to work where nothing but `regex` is installed."""

import subprocess
import sys
from pathlib import Path

import regex

ROOT = Path(__file__).resolve().parents[2]

EVERY_PUBLIC_NAME = """
import importlib.util
import bpe

assert not importlib.util.find_spec("numpy")
run = bpe.train(bpe.read_text("low lower lowest low low".encode("utf-16")), 4)
curves = bpe.measure(run, "slow lower")
assert curves.held_out_tokens == [10, 8, 6, 5, 4]
assert run.steps[0].count == 5
for name in ("a.json", "tokenizer.json", "a.tiktoken", "merges.txt", "a.model"):
    bpe.save(run, name)
    tokenizer = bpe.load(name, "gpt2")
    assert tokenizer.encode("slow") == [115, 257]
    assert tokenizer.decode([115, 257]) == "slow"
bpe.save(run, "merges.csv")
bpe.save(curves, "curves.csv")
"""

LEGACY_ENCODINGS = """
import bpe

assert bpe.read_text(b"El ni\\xf1o") == "El ni\\xf1o"
try:
    bpe.read_text(b"\\xcf\\xf0\\xe8\\xe2\\xe5\\xf2")
except bpe.BPEError as error:
    print(error)
"""


def run_with_only_regex(script, folder):
    """-S leaves site-packages out, so Python finds only its own library and what is linked."""
    (folder / "regex").symlink_to(Path(regex.__file__).parent)
    (folder / "bpe").symlink_to(ROOT / "bpe")
    ended = subprocess.run(
        [sys.executable, "-S", "-E", "-c", script], cwd=folder, capture_output=True, text=True
    )
    assert ended.returncode == 0, ended.stderr
    return ended.stdout


def test_the_public_interface_needs_only_regex(tmp_path):
    run_with_only_regex(EVERY_PUBLIC_NAME, tmp_path)


def test_an_encoding_that_cannot_be_guessed_there_is_asked_for(tmp_path):
    assert "Name its encoding" in run_with_only_regex(LEGACY_ENCODINGS, tmp_path)
