import json
from types import SimpleNamespace

import numpy as np
import pytest
import yaml

import bpe
from bpe.analysis import gpt2_rows, quirks
from bpe.analysis.data_formats import data_formats
from bpe.analysis.extending import END, START, add_words, chat, with_added
from bpe.tokenizers.hugging_face import HuggingFaceTokenizer
from bpe.tokenizers.our_bpe import OurBPE


def test_number_cuts_are_those_of_each_number_alone(encodings):
    gpt2 = encodings["r50k_base"]
    cuts = quirks.number_cuts(gpt2, quirks.all_numbers("\n"))
    assert (cuts[2020], cuts[2021], cuts[677]) == ("2020", "20|21", "677")
    assert [cut.count("|") + 1 for cut in cuts] == [len(gpt2.encode(str(n))) for n in range(10_000)]
    assert quirks.number_cuts(gpt2, quirks.all_numbers(" "))[677] == "6|77"


def test_number_cuts_when_tokens_cross_from_one_number_to_the_next():
    numbers = quirks.all_numbers(" ")
    cuts = quirks.number_cuts(OurBPE(bpe.train(numbers, 300, split="none").tokenizer()), numbers)
    digits = [cut.replace("|", "").removeprefix(quirks.SPACE) for cut in cuts]
    assert digits == list(map(str, range(10_000)))


@pytest.mark.parametrize("name", ["r50k_base", "cl100k_base", "o200k_base"])
def test_a_space_that_is_a_token_of_its_own_is_counted(encodings, name):
    cuts = quirks.number_cuts(encodings[name], quirks.all_numbers(" "))
    counts = [len(encodings[name].encode(f" {number}")) for number in range(10_000)]
    assert [cut.count("|") + 1 for cut in cuts] == counts


def test_an_end_of_word_marker_and_an_unknown_digit_are_counted():
    settings = {"unit": "char", "split": "whitespace", "unseen": "unknown"}
    tokenizer = OurBPE(bpe.train("1", 0, end_of_word="separate", **settings).tokenizer())
    assert quirks.number_cuts(tokenizer, quirks.all_numbers("\n"))[12] == "1|?|</w>"


@pytest.mark.parametrize(
    ("code", "lines"),
    [
        pytest.param("a\n  b\n        \nc", [0, 1], id="a blank line is not indented"),
        pytest.param("a\nb\nc\n  d\n\te", [2, 3, 4], id="a tab is deeper than two spaces"),
        pytest.param("a\r\n \r\n", [], id="no indentation"),
        pytest.param("", [], id="no text"),
    ],
)
def test_the_deepest_lines(code, lines):
    assert list(quirks.deepest_lines(code.split("\n"))) == lines


def test_a_file_with_gaps_in_its_ids():
    vocab = {"a": 0, "b": 1, "ab": 70}
    model = {"type": "BPE", "vocab": vocab, "merges": ["a b"]}
    tokenizer = HuggingFaceTokenizer(json.dumps({"version": "1.0", "model": model}))
    assert tokenizer.encode("ab") == [70]
    assert quirks.ruled_out(tokenizer, "ab") == []


@pytest.mark.parametrize(
    ("typed", "text", "words", "pieces"),
    [
        pytest.param(
            "neostigmine",
            "neostigmine works",
            [("neostigmine", 1, None)],
            ["neostigmine", " works"],
            id="it opens the text",
        ),
        pytest.param(
            "ylch",
            "ylch ylch",
            [(" ylch", 1, None), ("ylch", 1, None)],
            ["ylch", " ylch"],
            id="with a space and without",
        ),
        pytest.param(
            "gene",
            "a gene genetics",
            [(" gene", 1, 9779)],
            ["a", " gene", " genetics"],
            id="it is a token already",
        ),
        pytest.param(
            "genet", "a genetics", [(" genet", 0, None)], ["a", " genetics"], id="only whole words"
        ),
        pytest.param(
            "你好，世界",
            "你好世界",
            [("你好", 1, None), ("世界", 1, None)],
            ["你好", "世界"],
            id="a script with no spaces",
        ),
        pytest.param(
            "C++, C++,",
            "in C++.",
            [(" C++", 1, None)],
            ["in", " C++", "."],
            id="signs, and typed twice",
        ),
        pytest.param(" , ", "a", [], ["a"], id="no words"),
    ],
)
def test_adding_words(encodings, typed, text, words, pieces):
    found, after = add_words(encodings["r50k_base"], typed, text)
    assert [(*word.spellings, word.uses, word.known_id) for word in found] == words
    assert quirks.pieces(after) == pieces


def test_formats_spell_values_as_json_does_and_add_nothing():
    assert data_formats('[{"a": true, "b": null}]')["CSV"] == "a,b\ntrue,null"
    assert data_formats("1")["YAML"] == "1"
    assert "\n" not in data_formats(json.dumps({"a": "word " * 50 + "end"}))["YAML"]


def test_a_trailing_space_rules_out_whole_words(encodings):
    assert (b" world", 995) in quirks.ruled_out(encodings["r50k_base"], "Hello ")
    assert (b"Style", 21466) in quirks.ruled_out(encodings["r50k_base"], ".DefaultCellSt")


def test_each_look_alike_has_other_ids(encodings):
    versions = quirks.look_alikes("How's the café House")
    assert len(versions) == 8
    for encoding in encodings.values():
        assert len({tuple(encoding.encode(text)) for text in versions.values()}) == 8


def test_every_format_holds_the_same_data():
    data = [{"a": "no", "b": "é,"}, {"a": "1", "b": "\n"}]
    written = data_formats(json.dumps(data))
    assert json.loads(written["Minified JSON"]) == yaml.safe_load(written["YAML"]) == data
    assert written["CSV"] == 'a,b\nno,"é,"\n1,"\n"'
    assert "CSV" not in data_formats('[{"a": [1]}]')


@pytest.mark.parametrize(
    ("typed", "cause"),
    [
        ("{\n'a'}", "Line 2"),
        ("[" * 50 + "]" * 50, "nested"),
        ('{"a": 1, "a": 2}', "'a' twice"),
        ("[NaN]", "NaN is not"),
        ("[1e999]", "1e999 is not"),
    ],
)
def test_bad_data_names_its_cause(typed, cause):
    with pytest.raises(bpe.BPEError, match=cause):
        data_formats(typed)


def test_added_tokens_follow_the_vocabulary_and_spare_a_users_text(encodings):
    cut = with_added(encodings["r50k_base"], [START, END], chat(END, trust_the_user=False))
    assert (cut.ids.count(50257), cut.ids.count(50258)) == (2, 1)
    assert cut.decoded == cut.text


def test_the_shipped_table_holds_gpt2s_known_glitch_tokens():
    results = gpt2_rows.results()
    ranked = [token for token, _ in results["suspects"]]
    assert ranked.index(43453) + 1 == 271  # " SolidGoldMagikarp"
    assert 37574 in ranked  # "StreamerBot"
    assert results["rank_from_pieces"] < 500 < 20_000 < results["rank_from_random"]


def test_the_script_finds_planted_rows():
    random = np.random.default_rng(0)
    rows = random.normal(size=(500, 32)).astype(np.float32)
    rows[[7, 8, 99]] = rows[7] + 0.01 * random.normal(size=(3, 32))
    assert {token for token, _ in gpt2_rows.suspects(rows, [7, 8])[:3]} == {7, 8, 99}
    assert gpt2_rows.median_rank(rows, rows[20:30], range(20, 30)) == 1


def test_an_added_word_ignores_capitals_where_the_tokenizer_does(encodings):
    gpt2 = encodings["r50k_base"]
    uncased = SimpleNamespace(
        encode=lambda text: gpt2.encode(text.lower()),
        tokenize=lambda text: gpt2.tokenize(text.lower()),
        unknown_ids=gpt2.unknown_ids,
        vocab_size=gpt2.vocab_size,
    )
    text = "Give neostigmine or NEOSTIGMINE"
    (word,), after = add_words(uncased, "Neostigmine, neostigmine", text)
    assert word.uses == after.ids.count(gpt2.vocab_size) == 2
    assert add_words(gpt2, "Neostigmine", text)[0][0].uses == 0
