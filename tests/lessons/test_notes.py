"""Each sentence, beside the figures that it is made from."""

import pytest

from bpe.lessons.algorithm_notes import on_cuts, on_marks, on_sizes, on_word_piece
from bpe.lessons.presets import presets
from bpe.lessons.split_notes import RuleRun, on_alike_rules, on_rules
from bpe.tokenizers.tally import Tally

LONG, SHORT = RuleRun("A", [1, 2, 3], ""), RuleRun("B", [1, 1.5], "It stopped.")
SAID = {
    "short of V": (on_sizes(2000, {"BPE": 611, "Unigram": 2000}), "stopped: BPE at 611."),
    "over V": (on_sizes(100, {"BPE": 256}), "need more: BPE has 256."),
    "long WordPiece": (on_word_piece(Tally(76, 0, ""), Tally(26, 0, "")), "needs 2.9 times"),
    "few cuts": (on_cuts(3, 6), "among all 3 possible cuts."),
    "too many cuts": (on_cuts(500, 6), "the 500 likeliest cuts. The first 6"),
    "vowel signs": (on_marks("नमस्ते दुनिया", "gpt2"), "cuts words at those marks"),
    "a rule that goes on": (on_rules([LONG, SHORT]), "“A” reaches 3.00 after 2 merges."),
    "a rule that stops": (on_rules([LONG, SHORT]), "“B” reaches 1.50. It stopped."),
}
UNSAID = {
    "exactly V": on_sizes(1000, {"BPE": 1000}),
    "short WordPiece": on_word_piece(Tally(18, 0, ""), Tally(57, 0, "")),
    "nothing held out": on_word_piece(Tally(0, 0, ""), Tally(0, 0, "")),
    "a rule that keeps marks": on_marks("नमस्ते दुनिया", "gpt4o"),
    "no marks": on_marks("naïve", "gpt2"),
    "rules that differ": on_alike_rules([LONG, SHORT]),
    "rules that part late": on_alike_rules([LONG, RuleRun("B", [1, 2], "It stopped.")]),
    "one rule": on_alike_rules([LONG]),
}


@pytest.mark.parametrize(("sentence", "part"), SAID.values(), ids=SAID)
def test_what_is_said(sentence, part):
    assert part in sentence


@pytest.mark.parametrize("sentence", UNSAID.values(), ids=UNSAID)
def test_what_is_left_unsaid(sentence):
    assert sentence == ""


def test_the_toys_correction_has_the_true_counts():
    toy = presets()["toy"]
    assert toy.text.count("er") == 1
    assert toy.correction.endswith("24 → 19 → 14 → 10 → 8 tokens.")
