import pytest

from bpe.analysis.mixing import Mix, fit, script_of
from bpe.core.settings import Settings
from bpe.corpora import parallel
from bpe.corpora.packaged import udhr_languages
from bpe.errors import BPEError
from tests.support import answers


def test_udhr_counts_match_tiktokens(encodings):
    names = udhr_languages()
    assert 400 <= len(names) <= 420
    for key, counts in answers("udhr").items():
        text = parallel.udhr(key, names[key]).text
        assert {name: len(encodings[name].encode(text)) for name in counts} == counts


@pytest.fixture
def ntrex(encodings, reference, monkeypatch):
    monkeypatch.setenv("BPE_LAB_VOCAB_DIR", str(reference / "corpora" / "ntrex"))
    return parallel.ntrex


def test_ntrex_counts_match_tiktokens(ntrex, encodings):
    for key in ("eng", "hin", "zho-CN"):
        count = len(encodings["o200k_base"].encode(ntrex(key).text))
        assert count == answers("ntrex")[key]["o200k_base"]


def test_the_fairness_experiment(ntrex):
    def tokens(weights, split):
        mix = Mix((ntrex("eng"), ntrex("hin")), weights, Settings(split=split), 2000)
        return [counted.tokens for counted in fit(mix).tallies]

    alone, half, mended = tokens((1, 0), "gpt2"), tokens((1, 1), "gpt2"), tokens((1, 1), "gpt4o")
    costs = [hindi / english for english, hindi in (alone, half, mended)]
    assert costs == pytest.approx([7.8, 1.9, 1.05], rel=0.04)
    assert [half[0] / alone[0], mended[0] / alone[0]] == pytest.approx([1.10, 1.17], abs=0.03)


def test_held_out_articles_are_the_same_and_never_trained_on():
    languages = (parallel.udhr("eng", "English"), parallel.udhr("hin", "Hindi"))
    training, held_out = Mix(languages, (1, 99), Settings(), 10).texts()
    for language, text in zip(languages, held_out, strict=True):
        assert text == "\n".join(language.segments[24:])
        assert not any(line in training for line in text.split("\n"))


def test_a_part_of_a_character_counts_for_its_script():
    text = "the नमस्ते 世界 12".encode()
    found = [script_of(token, text) for token in (b" 1", b"th", b"\xe0\xa4", "世".encode()[1:])]
    assert found == ["Digits, signs and spaces", "Latin", "Devanagari", "Han"]


@pytest.mark.parametrize("mark", ",;\t")
@pytest.mark.parametrize("top", ["", "My sentences\n\n", "Title||\n||\n"])
def test_a_parallel_table_however_it_was_saved(mark, top):
    table = f'{top}ID|Deutsch|ENGLISH\n1|Hallo|"Hi, you; there"\n||\n2|Welt|world\n3|Rest|\n'
    translations, note = parallel.from_table(table.replace("|", mark))
    assert [(t.title, t.segments) for t in translations] == [
        ("ENGLISH", ("Hi, you; there", "world")),
        ("Deutsch", ("Hallo", "Welt")),
    ]
    assert "1 row with an empty cell" in note


def test_a_table_of_one_language_is_refused():
    with pytest.raises(BPEError, match="two or more languages"):
        parallel.from_table("English\nHello\n")
