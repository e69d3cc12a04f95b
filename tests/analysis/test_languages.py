import pytest

from bpe.analysis.mixing import Mix, fit, script_of
from bpe.core.settings import Settings
from bpe.corpora import declaration, parallel
from bpe.corpora.parallel_table import language_columns
from bpe.errors import BPEError
from bpe.reading.tables import read_table
from tests.support import answers


def test_udhr_counts_match_tiktokens(encodings):
    for key, counts in answers("udhr").items():
        text = parallel.udhr(key, key).text
        assert {name: len(encodings[name].encode(text)) for name in counts} == counts


def test_each_language_has_a_name_and_a_text_of_its_own():
    names = declaration.languages()
    texts = {parallel.udhr(key, key).text for key in names}
    assert len(texts) == len(set(names.values())) == len(names) > 430
    assert not [text for text in texts if "[missing" in text.lower()]
    for sought in ("Persian", "Punjabi", "Bhojpuri", "Māori", "Sanskrit", "Cashinahua"):
        assert any(sought in name for name in names.values())


def test_an_article_that_is_only_its_heading_is_a_gap():
    assert declaration.whole_articles("nym")[6] == ""
    assert all(declaration.whole_articles("cmn_hans"))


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
    for language, (text,) in zip(languages, held_out, strict=True):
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
    columns = language_columns(read_table(table.replace("|", mark)))
    assert [(t.title, t.segments) for t in parallel.aligned(columns.translations)] == [
        ("ENGLISH", ("Hi, you; there", "world")),
        ("Deutsch", ("Hallo", "Welt")),
    ]
    assert columns.notes == ["Left out, for having no words: “ID”."]


@pytest.mark.parametrize(
    ("table", "languages"),
    [
        ("id,English\nSelamat pagi,Good morning", ["English", "id"]),
        ("id,en,de\nkucing,cat,Katze", ["en", "id", "de"]),
        ("id,en,de\ns1,cat,Katze", ["en", "de"]),
        ("key,German,English (US)\npet,Katze,cat", ["English (US)", "German"]),
        ("French,text_en,notes\nchat,cat,check this", ["text_en", "French"]),
        ("Bengali,French\na,b", ["Bengali", "French"]),
    ],
)
def test_which_columns_are_languages_and_which_is_english(table, languages):
    columns = language_columns(read_table(table))
    assert [t.title for t in columns.translations if t.key in columns.usual] == languages


def test_a_table_of_one_language_is_refused():
    with pytest.raises(BPEError, match="two or more languages"):
        language_columns(read_table("English\nHello\n"))
