import pytest

from bpe.corpora.catalogue import catalogue, read_catalogue
from bpe.corpora.corpus import Corpus
from bpe.errors import BPEError


@pytest.mark.parametrize("key", [key for key, entry in catalogue().items() if not entry.url])
def test_each_built_in_corpus_loads_offline_and_has_its_credit(key):
    entry = catalogue()[key]
    assert len(entry.load()) > 20
    assert entry.source
    assert entry.licence


def test_adding_a_corpus_is_a_file_and_an_entry(tmp_path):
    (tmp_path / "mine.txt").write_bytes("héllo\r\n".encode("utf-16"))
    entry = '[mine]\ntitle = "Mine"\nsource = "me"\nfiles = "mine.txt"\n'
    (tmp_path / "corpora.toml").write_text(entry + 'licence = "MIT"')
    assert read_catalogue(tmp_path / "corpora.toml")["mine"].load() == "héllo\n"
    (tmp_path / "corpora.toml").write_text(entry)
    with pytest.raises(BPEError, match=r"\[mine\].*licence"):
        read_catalogue(tmp_path / "corpora.toml")


def test_tiny_shakespeare_is_pinned_to_the_reference_copy(reference):
    data = (reference / "corpora" / "tinyshakespeare.txt").read_bytes()
    assert catalogue()["shakespeare"].download.matches(data)


def test_the_python_corpus_is_the_same_everywhere():
    digest = Corpus(catalogue()["python"].load()).digest
    assert digest == "b81fcc7634505a9a5749fd2f0fcc0e22bbbe38ec443e8af9c3d131ac39d45e86"


def test_the_lesson_on_glitch_tokens_has_its_word():
    assert " Congress" in catalogue()["speeches"].load()
    assert " Congress" not in catalogue()["python"].load()


@pytest.mark.parametrize(
    ("fields", "cause"),
    [
        ("text = 5", "text must be quoted text"),
        ("files = [5]", "files must be quoted text"),
        ("files = 5", "files must be quoted text"),
        ('files = "/mine.txt"', "below the folder"),
        ('files = ""', "below the folder"),
        ('files = "."', "below the folder"),
        ('files = "texts"', "no file matches"),
        ('files = "a.txt"\npackage = "not-installed"', "not installed"),
        ('udhr = "klingon"', "Could not read .*klingon"),
    ],
)
def test_a_wrong_entry_is_explained(tmp_path, fields, cause):
    (tmp_path / "texts").mkdir()
    entry = f'[mine]\ntitle = "Mine"\nsource = "me"\nlicence = "MIT"\n{fields}'
    (tmp_path / "corpora.toml").write_text(entry)
    with pytest.raises(BPEError, match=cause):
        read_catalogue(tmp_path / "corpora.toml")["mine"].load()
