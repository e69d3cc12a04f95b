"""In every layout and spelling, a right list passes and a wrong one does not."""

import os
import random

import pytest

import bpe
from bpe.core.settings import Settings
from bpe.corpora.corpus import Corpus
from bpe.homework.checker import check
from tests.homework.writers import WAYS, write

ROUNDS = int(os.environ.get("BPE_LAB_CHECKER_ROUNDS", "1"))
WORDS = (
    "the then they token tokens merge merged left low lower a an add bed face 10 100 61 2020 "
    'naïve été नमस्ते 日本 🙂 it\'s "so" (a) [b] {c} ,, ... -> + # ## \\n _x_ a|b'
)


def random_case(generator):
    words = generator.sample(WORDS.split(), generator.randint(3, 12))
    text = "".join(
        generator.choice(words) + generator.choice([" "] * 8 + ["\n", "\n\n", "   "])
        for _ in range(generator.randint(5, 60))
    )
    split = generator.choice(["gpt2", "gpt2", "gpt4", "none"])
    count = generator.choice([1, 2, 3, 5, 12, 40])
    return text, Settings(split=split), bpe.train(text, count, split=split).merges


def spoiled(merges, generator):
    """Another list, whose every token is still made before it is used."""
    while True:
        wrong, at = list(merges), generator.randrange(len(merges))
        tokens = [token for merge in merges for token in merge] + [b"q"]
        match generator.randrange(4):
            case 0:
                wrong[at] = (generator.choice(tokens), generator.choice(tokens))
            case 1:
                wrong.insert(at, wrong.pop(generator.randrange(len(wrong))))
            case 2:
                del wrong[at]
            case 3:
                wrong = [*wrong[:-1], (wrong[-1][0], b"q"), (b"z", b"q")]
        made = {bytes([value]) for value in range(256)}
        is_sound = all(made >= {*merge} and not made.add(b"".join(merge)) for merge in wrong)
        if is_sound and wrong != merges[: len(wrong)] and len(set(wrong)) == len(wrong):
            return wrong


def passes(text, settings, data):
    try:
        verdict = check(Corpus(text), settings, data)
    except bpe.BPEError as error:
        return str(error)
    return verdict.lines if verdict.difference else verdict.merges


@pytest.mark.parametrize("layout", dict(WAYS))
def test_a_right_list_passes_and_a_wrong_one_does_not(layout):
    for spelling in (spelling for way, spelling in WAYS if way == layout):
        for seed in range(ROUNDS):
            generator = random.Random(f"{layout} {spelling} {seed}")
            text, settings, merges = random_case(generator)
            right = write(merges, layout, spelling)
            assert passes(text, settings, right) == len(merges), (spelling, seed, right)
            wrong = write(spoiled(merges, generator), layout, spelling)
            assert not isinstance(passes(text, settings, wrong), int), (spelling, seed, wrong)
