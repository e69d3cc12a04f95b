from collections import Counter

import pytest
from hypothesis import given
from hypothesis import strategies as st

from bpe.analysis.study import Recipe
from bpe.core.settings import Settings
from bpe.corpora.corpus import Corpus
from bpe.corpora.held_out import hold_out

LINES = [f"This is line number {number} of the corpus.\n" for number in range(2000)]


def test_held_out_lines_are_whole_spread_out_and_never_trained_on():
    training, held_out = (part.splitlines(True) for part in hold_out("".join(LINES)))
    assert sorted(training + held_out) == sorted(LINES)
    assert len(held_out) == pytest.approx(200, abs=10)
    assert len({LINES.index(line) // 200 for line in held_out}) == 10


@given(st.text("ab \n,", min_size=1, max_size=40), st.integers(1, 300), st.floats(0, 0.5))
def test_nothing_is_lost_or_used_twice(piece, times, share):
    training, held_out = hold_out(piece * times, share)
    assert Counter(training) + Counter(held_out) == Counter(piece * times)


def test_a_run_never_sees_its_held_out_text():
    run, held_out = Recipe(Corpus("".join(LINES)), Settings(), 1, 0.1).train()
    assert held_out
    assert not set(held_out.splitlines()) & set(run.corpus.text.splitlines())


def test_a_share_of_zero_holds_nothing_out():
    assert hold_out("".join(LINES), 0) == ("".join(LINES), "")
