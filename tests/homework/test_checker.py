import json
from collections import Counter
from itertools import pairwise

import pytest
from hypothesis import given
from hypothesis import strategies as st

import bpe
from bpe.core import plain
from bpe.core.fast_trainer import Trainer
from bpe.core.printable import to_gpt2
from bpe.core.settings import CHOICES, Settings
from bpe.core.training import ChunkedText
from bpe.corpora.catalogue import catalogue
from bpe.corpora.corpus import Corpus
from bpe.formats import files
from bpe.formats.spreadsheet import merges_csv
from bpe.homework.checker import check
from bpe.homework.slips import SLIPS
from bpe.homework.submission import read_merges

TEXT = catalogue()["story"].load() + "zzzzz " * 9 + "naïve " * 20
RUN = bpe.train(TEXT, 60)


def verdict(merges, text=TEXT, **settings):
    return check(Corpus(text), Settings(**settings), repr(merges).encode())


def student(text, merges, tie, slip):
    """A program as a student might write it, sharing nothing with the checker's slips."""
    words, vocab = ChunkedText(text, Settings()).words(), [bytes([value]) for value in range(256)]
    counts, learned = plain.count_pairs(words), []
    for _ in range(merges):
        if slip == "no overlap":
            counts = Counter()
            for ids, times in words:
                for pair in dict.fromkeys(pairwise(ids)):
                    counts[pair] += times * (len(ids) - len(plain.merge(ids, pair, -1)))
        pair = plain.rank(counts, tie, vocab)[0][0]
        learned.append((vocab[pair[0]], vocab[pair[1]]))
        words = [(plain.merge(ids, pair, len(vocab)), times) for ids, times in words]
        del counts[pair]
        if slip == "stale":
            counts.update({p: n for p, n in plain.count_pairs(words).items() if len(vocab) in p})
        vocab.append(b"".join(learned[-1]))
    return learned


WAYS_TO_WRITE = {
    "repr": repr(RUN.merges),
    "assignment": "merges = [\n" + ",\n".join(map(repr, RUN.merges)) + "\n]",
    "tuple per line": "\n".join(map(repr, RUN.merges)),
    "log": "\n".join(f"merge {n}: {a} + {b} -> {a + b}" for n, (a, b) in enumerate(RUN.merges)),
    "gpt2": "\n".join(f"{to_gpt2(a)} {to_gpt2(b)}" for a, b in RUN.merges),
    "json": json.dumps([[to_gpt2(a), to_gpt2(b)] for a, b in RUN.merges], indent=1),
    "ids": "\n".join(f"{a} {b}" for a, b in RUN.pairs),
    "id list": json.dumps(RUN.pairs),
    "id dict": repr(RUN.tokenizer().merged_ids),
    "our csv": merges_csv(RUN.tokenizer(), RUN.counts).decode("utf-8-sig"),
    "resaved csv": "My merges\n\nLEFT_ID;Right_id\n" + "\n".join(f"{a};{b}" for a, b in RUN.pairs),
    **{form.ending: form.write(RUN.tokenizer()) for form in files.FORMATS},
}


@pytest.mark.parametrize("way", WAYS_TO_WRITE)
def test_a_list_is_read_however_it_was_printed(way):
    assert read_merges(WAYS_TO_WRITE[way].encode(), TEXT.encode()) == RUN.merges


def test_plain_characters_digits_and_word_markers():
    assert read_merges("é t\nét é".encode(), "été".encode())[1] == ("ét".encode(), "é".encode())
    assert read_merges(b"1 0\n10 0", b"100") == [(b"1", b"0"), (b"10", b"0")]
    assert read_merges(b"r </w>\ne r</w>", b"er") == [(b"r", b"</w>"), (b"e", b"r</w>")]


@pytest.mark.parametrize(
    ("data", "cause"),
    [
        (b"t h\nth e\nthe end now", "Line 3"),
        (b"116 104\n300 1", "Line 2"),
        (b"hello", "Line 1"),
        (b"116 104\n256\n", "Line 2"),
        (b"[[116, 104],\n[256]]", "Line 2"),
    ],
)
def test_an_unreadable_list_names_its_line(data, cause):
    with pytest.raises(bpe.BPEError, match=cause):
        read_merges(data, b"the end")


def test_an_identical_list():
    assert verdict(RUN.merges).lines == ["Identical: all 60 merges match."]


def test_a_difference_shows_both_pairs_and_whether_it_was_a_tie():
    found = verdict([(b"o", b"w"), (b"l", b"ow")], "low low lo")
    assert (found.step, found.theirs.count, found.ours.count, found.legal_tie) == (1, 2, 3, False)
    assert verdict([(b"o", b"w")], "low low").legal_tie


@pytest.mark.parametrize(
    ("merges", "cause"),
    [
        (bpe.train(TEXT, 80, tie="greatest").merges, "tie=greatest"),
        (bpe.train(TEXT, 80, split="none").merges, "merging across chunks"),
        (bpe.train(TEXT, 80, split="whitespace", end_of_word="fused").merges, "end_of_word=fused"),
        (student(TEXT, 50, "first", "no overlap"), "non-overlapping counts"),
        (student(TEXT, 50, "lowest-id", "stale"), "must also lower"),
        (student(TEXT, 50, "first", "once"), "counted again"),
        ([*RUN.merges[:5], (b"q", b"q")], "No other setting"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_the_cause_is_named(merges, cause):
    assert cause in verdict(merges).diagnosis


def test_an_unknown_tie_rule_is_recognised_as_legal():
    merges = [(b"c", b"d"), (b"e", b"f"), (b"a", b"b"), (b"g", b"h")]
    assert "only your tie rule differs" in verdict(merges, "ab\ncd\nef\ngh").diagnosis


def test_a_wrong_list_takes_few_trainers_and_none_on_the_unsplit_text(monkeypatch):
    longest_words, make = [], Trainer.__init__

    def noting(trainer, words, *rest):
        words = list(words)
        longest_words.append(max(len(ids) for ids, _ in words))
        make(trainer, words, *rest)

    monkeypatch.setattr(Trainer, "__init__", noting)
    assert "No other setting" in verdict([*RUN.merges[:20], *RUN.merges[40:]]).diagnosis
    assert len(longest_words) <= 6
    assert max(longest_words) < 100


@given(
    text=st.text("aab é1\n", min_size=2, max_size=120),
    kind=st.sampled_from([Trainer, *SLIPS]),
    change=st.sampled_from([{n: v} for n in ("unit", "split", "tie") for v in CHOICES[n]]),
    count=st.sampled_from([3, 40]),
)
def test_no_shortcut_rules_out_the_true_cause(text, kind, change, count):
    chunked = ChunkedText(text, Settings(**change))
    trainer, merges = kind(chunked.words(), chunked.alphabet.tokens, chunked.settings.tie), []
    while len(merges) < count and (best := trainer.best()):
        merges.append((trainer.vocab[best[0]], trainer.vocab[best[1]]))
        trainer.merge(best)
    if merges:
        found = verdict(merges, text)
        assert found.step is None or "is reproduced by" in found.diagnosis


def test_the_classic_mistakes_on_cs336s_corpus(reference):
    text = (reference / "corpora" / "cs336" / "corpus.en").read_text("utf-8")
    right = (reference / "corpora" / "cs336" / "train-bpe-reference-merges.txt").read_bytes()
    assert check(Corpus(text), Settings(tie="greatest"), right).step is None
    for merges, step, cause in [
        (bpe.train(text, 243, tie="first").merges, 65, "by tie=first."),
        (bpe.train(text, 243, tie="greatest", split="gpt4").merges, 20, "by split=gpt4."),
        (student(text, 150, "greatest", "no overlap"), 145, "by non-overlapping counts"),
    ]:
        found = verdict(merges, text, tie="greatest")
        assert found.step == step
        assert cause in found.diagnosis
