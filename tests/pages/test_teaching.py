"""Every link in the lessons and the guide lands as described, and every claim made there holds."""

import re

import pytest

import bpe
from bpe.analysis.parameters import MODELS
from bpe.core.printable import quoted
from bpe.lessons.lesson import parse_link
from bpe.lessons.presets import presets
from bpe.links.lessons import PATH, lessons
from tests.pages.conftest import answer, drawings, problems, table, views
from tests.support import ROOT

GUIDE = (ROOT / "docs" / "teaching.md").read_text("utf-8")
STOPS = lessons()[PATH].stops
LINKS = [stop.link for each in lessons().values() for stop in each.stops.values() if stop.link]
LINKS += re.findall(r"\(http://localhost:8501(/[^)]*)\)", GUIDE)


def homework_page(open_page, number, **more):
    link = re.search(rf"^{number}\. .*?localhost:8501(/[^)]*)\)", GUIDE, re.MULTILINE)[1]
    page, keys = parse_link(link)
    return open_page(page, **keys | more)


def homework_answers(open_page):
    """Each worked from its page, to no more digits than that page draws."""

    def shown(number, view, /, **more):
        return views(homework_page(open_page, number, **more), view)[0]

    hugs, zs, lab = shown(1, "steps")["run"], shown(2, "steps")["run"], shown(3, "lab")
    held_out = lab["run"]["heldOut"]
    merges = [f"{held_out['characters'] / n:.2f}" for n in held_out["tokens"]].index("2.50")
    assert (lab["model"]["width"], lab["model"]["tied"]) == (128, False)
    costs = [max(bar["x"]) for bar in shown(6, "chart")["figure"]["data"]]
    story = shown(8, "steps", view="merges", held_out=0)["run"]
    return [
        ", ".join(hugs["labels"][hugs["base"] :][:3]),
        f"{zs['counts'][0]}; {zs['lengths'][1]} tokens",
        f"{merges:,}",
        f"{2 * (lab['run']['base'] + merges) * 128:,}",
        "; ".join(shown(5, "figures", tied=tied)["items"][2][1] for tied in (1, 0)),
        "; ".join(f"{cost:.1f}×" for cost in costs),
        "; ".join(str(row["strip"]["count"]) for row in shown(7, "strips")["rows"][:2]),
        f"`{quoted(story['labels'][story['base'] + 49].encode())}`",
    ]


def test_the_answer_key(open_page):
    key = re.findall(r"^\| \d \| (.*) \|$", GUIDE.partition("### Answer key")[2], re.MULTILINE)
    assert key == homework_answers(open_page)


@pytest.fixture
def follow(open_page):
    def open_link(link):
        page, keys = parse_link(STOPS[link].link if link in STOPS else link)
        return open_page(page, **keys)

    return open_link


@pytest.mark.parametrize("link", dict.fromkeys(LINKS))
def test_a_link_lands_in_the_state_that_it_names(follow, link):
    app, (_, keys) = follow(link), parse_link(link)
    assert keys.keys() - {"merges", "present", "predict"} <= set(answer(app)["read"])
    assert not answer(app)["corrections"]
    assert "refused" not in [each["name"] for each in drawings(app)]
    assert link.startswith("/quirks") or not problems(app)  # a quirk is itself drawn as a problem


def lines(app, index=0):
    return {line.get("name"): line["y"] for line in views(app, "chart")[index]["figure"]["data"]}


def test_whole_words_are_shortest_but_lose_text(follow):
    by_name = {row[0]: row for row in table(follow("units"), "algorithms")}
    assert min(by_name.values(), key=lambda row: row[2])[0] == "Whole words"
    assert by_name["Whole words"][4] > 0.1
    assert by_name["BPE"][4:6] == [0, "kept"]


def test_the_first_toy_merge_is_a_tie_and_er_is_never_learned(follow):
    run = views(follow("training"), "steps")[0]["run"]
    assert (run["tied"][0], run["labels"][run["base"]]) == (2, "lo")
    assert "er" not in run["labels"]


def test_the_llama_has_lost_a_byte(follow):
    assert views(follow("encoding"), "notice")[0]["message"] == "Decoded: a\ufffd"


def test_training_compression_pulls_away_from_held_out(follow):
    run = views(follow("measures"), "lab")[0]["run"]
    training, held_out = (
        [part["characters"] / count for count in part["tokens"]]
        for part in (run["training"], run["heldOut"])
    )
    assert training[-1] - held_out[-1] > 3 * (training[500] - held_out[500]) > 0


def test_a_large_model_spends_a_smaller_share_on_a_larger_vocabulary(follow):
    assert views(follow("cost"), "figures")[0]["items"][2][1] == "31.0%"
    assert MODELS["70b"][1].share(128_000) < 0.05


def test_each_curve_is_a_u_whose_foot_moves_right_with_more_text(follow):
    app = follow("size")
    for chart in views(app, "chart"):
        feet = []
        for line in chart["figure"]["data"]:
            assert line["y"][0] > min(line["y"]) < line["y"][-1]
            feet.append(line["customdata"][line["y"].index(min(line["y"]))])
        assert feet == sorted(feet, reverse=True)
        assert feet[0] > feet[-1]


def test_no_number_of_merges_mends_the_old_rule_on_hindi(follow):
    curves = lines(follow("split"))
    assert max(curves["GPT-2"]) < 0.7 * max(curves["GPT-4o"])


def test_unigram_draws_several_cuts(follow):
    drawn = views(follow("algorithms"), "strips")[1]["rows"]
    assert len({str(row["strip"]["tokens"]) for row in drawn}) > 2


def test_a_tenth_of_the_text_buys_hindi_most_of_the_gain(follow):
    hindi = lines(follow("/languages?view=mix&mix=hin"))["Hindi"]
    assert hindi[0] - hindi[1] > 0.8 * (hindi[0] - hindi[-1])


def test_a_users_special_token_forges_a_turn(follow):
    versions = views(follow("special"), "strips")[0]["rows"]
    assert [row["remark"] for row in versions] == ["2 turns", "3 turns, 1 forged"]


def test_congress_is_never_used_in_python(follow):
    assert " Congress" in [row[0][0][0] for row in table(follow("choosing"), "never used")]


def test_lowest_becomes_two_tokens_without_being_in_the_corpus():
    book = presets()["sennrich"]
    tokenizer = bpe.train(
        book.text, lessons()["lecture"].stops["paper"].merges[-1], **book.settings
    ).tokenizer()
    assert "lowest" not in book.text
    assert tokenizer.pieces("lowest") == [b"low", b"est</w>"]
