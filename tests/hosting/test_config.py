import os
import subprocess
import sys

import pytest

from bpe.corpora.catalogue import read_folder
from bpe.errors import BPEError
from bpe.hosting.config import Config, read_settings
from bpe.links import keys
from bpe.links.link import Link
from tests.support import ROOT


def test_the_example_file_shows_the_real_defaults():
    example, usual = read_settings(ROOT / "docs" / "hosting" / "settings.toml"), Config()
    assert vars(example) | {"defaults": {}} == vars(usual)
    assert example.defaults == {key.name: str(Link().get(key)) for key in keys.HOSTED}


def test_each_text_in_an_instructors_folder_is_a_corpus(tmp_path):
    (tmp_path / "texts").mkdir()
    (tmp_path / "texts" / "week [1].txt").write_text("hello")
    (tmp_path / "lab.toml").write_text('corpora = "texts"', "utf-16")
    key, entry = read_folder(read_settings(tmp_path / "lab.toml").corpora).popitem()
    assert (key, entry.load()) == ("week [1]", "hello")


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("page = []", "no key 'page'. Did you mean 'pages'"),
        ('pages = ["labs"]', "Did you mean 'lab'"),
        ("[limits]\nmerge = 5", "Did you mean 'merges'"),
        ('[limits]\nmerges = "many"', "a whole number"),
        ('lessons = "one.toml"', "a list of names"),
        ('lessons = ["a/one.toml", "b/one.toml"]', "Two lessons are called 'one'"),
        ("[allow]\nuploads = 0", "true or false"),
    ],
)
def test_a_wrong_setting_is_named(tmp_path, text, cause):
    (tmp_path / "lab.toml").write_text(text)
    with pytest.raises(BPEError, match=cause):
        read_settings(tmp_path / "lab.toml")


@pytest.mark.parametrize(
    ("command", "text", "cause"),
    [
        (["-c", "import bpe.cli as c; exit(c.main())"], '[defaults]\nslpit = "none"', "'split'?"),
        (["-m", "streamlit", "run", "app.py"], '[defaults]\ncorpus = "speech"', "'speeches'?"),
        (["-m", "streamlit", "run", "app.py"], '[defaults]\nsplit = "gpt5"', "default to 'gpt5'"),
        (["-m", "streamlit", "run", "app.py"], 'lessons = ["one.toml"]', "line 3, stop [first]"),
    ],
)
def test_a_wrong_setting_stops_the_start(tmp_path, command, text, cause):
    (tmp_path / "lab.toml").write_text(text)
    (tmp_path / "one.toml").write_text('[first]\ntitle = "A"\nidea = 1')
    ended = subprocess.run(
        [sys.executable, *command, "--server.address=127.0.0.1", "--server.headless=true"],
        cwd=ROOT,
        env=os.environ | {"BPE_LAB_SETTINGS": str(tmp_path / "lab.toml")},
        capture_output=True,
        text=True,
        timeout=90,
    )
    assert ended.returncode
    assert cause in ended.stderr
