import json

import numpy as np
import pytest
import yaml

import bpe
from bpe.analysis import gpt2_rows, quirks
from bpe.analysis.extending import END, START, chat, with_added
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
    assert [cut.replace("|", "") for cut in cuts] == list(map(str, range(10_000)))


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
    written = quirks.data_formats(json.dumps(data))
    assert json.loads(written["Minified JSON"]) == yaml.safe_load(written["YAML"]) == data
    assert written["CSV"] == 'a,b\nno,"é,"\n1,"\n"'
    assert "CSV" not in quirks.data_formats('[{"a": [1]}]')


@pytest.mark.parametrize(
    ("typed", "cause"), [("{\n'a'}", "Line 2"), ("[" * 50 + "]" * 50, "nested")]
)
def test_bad_data_names_its_cause(typed, cause):
    with pytest.raises(bpe.BPEError, match=cause):
        quirks.data_formats(typed)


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
