"""Files as they are handed in, each with the verdict that it must get."""

import json
import pickle

import numpy as np
import pandas as pd
import pytest

import bpe
from bpe.core.settings import Settings
from bpe.corpora.catalogue import catalogue
from bpe.corpora.corpus import Corpus
from bpe.formats import files
from bpe.formats.spreadsheet import merges_csv
from bpe.homework.checker import check
from tests.homework.writers import in_ids, minbpe_log, minbpe_vocab

TOY = "low lower lowest low low"
STORY = catalogue()["story"].load() + "naïve ’tis 日本 " * 20
RUN = bpe.train(STORY, 60)
WORDS = {"unit": "char", "split": "whitespace"}


def verdict(data, text=TOY, **settings):
    data = data.encode() if isinstance(data, str) else data
    return check(Corpus(text), Settings(**settings), data)


@pytest.mark.parametrize(
    ("data", "text", "settings", "count", "said"),
    [
        ("[(b'l', b'o', b'lo'), (b'lo', b'w', b'low')]", TOY, {}, 2, "‹token›"),
        ('["l o", "lo w"]', TOY, {}, 2, "as text"),
        ('["l", "o", "lo", "w"]', TOY, {}, 2, "as text"),
        ('["lo", "low", " low"]', TOY, {}, 3, "tokens and no pairs"),
        ("[[('l', 'o')], [('lo', 'w'), (' ', 'low')]]", TOY, {}, 3, "as text"),
        ("[(108, 111), ((108, 111), 119)]", TOY, {}, 2, "bytes"),
        ("[('l', 'o'), (256, 'w')]", TOY, {}, 2, "as ids"),
        ("1 108 111\n2 256 119", TOY, {}, 2, "“‹number› ‹left› ‹right›”"),
        ("l o -> lo\nlo w -> low", TOY, {}, 2, "as text"),
        ("lo = l + o\nlow = lo + w", TOY, {}, 2, "“‹token› = ‹left› + ‹right›”"),
        ("l+o, lo+w", TOY, {}, 2, "as text"),
        ("l o\nlo w\n▁ low", TOY, {}, 3, "▁ for a space"),
        ("l o\nlo w\n_ low", TOY, {}, 3, "_ for a space"),
        ("Jane's merges:\n```\nl o\nlo w\n```\nTook 0.2 s", TOY, {}, 2, "line 6, “Took 0.2 s”"),
        (
            "| n | left | right |\n|---|---|---|\n| 1 | l | o |\n| 2 | lo | w |",
            TOY,
            {},
            2,
            "line 1",
        ),
        ("right,left\no,l\nw,lo", TOY, {}, 2, "“‹right›,‹left›”"),
        ("{('lo', 'w'): 1, ('l', 'o'): 0}", TOY, {}, 2, "order of their numbers"),
        ("{(108, 111): 300, (300, 119): 301}", TOY, {}, 2, "merges from 300"),
        ("({0: b'l', 1: b'o'}, [(b'l', b'o')])", TOY, {}, 1, "the vocabulary"),
        ('{"vocab": {"l": 7, "o": 9}, "merges": [[7, 9]]}', TOY, {}, 1, "file's own vocabulary"),
        ("[(2, 3), (8, 7)]", TOY, {"unit": "char"}, 2, "sorted characters"),
        ("merge 1: ('l', 'o') took 3 ms\nmerge 2: ('lo', 'w') took 1 ms", TOY, {}, 2, "as text"),
        ("'l' 'o', 1 remaining\n'lo' 'w', 0 remaining", TOY, {}, 2, "as text"),
        ("2026-01-05 15:04:18,100 - INFO - merge 1: (b'l', b'o')", TOY, {}, 1, "‹time›"),
        ("Merges: [(b'l', b'o')]\nEncoded: [256, 119]", TOY, {}, 1, "“Encoded: [256, 119]”"),
        ('"left","right","count"\n"l","o","5"', TOY, {}, 1, "line 1"),
        ("a,b,new_id\n108,111,256", TOY, {}, 1, "line 1"),
        ("token1,token2\nl,o", TOY, {}, 1, "line 1"),
        ("pair,count\n\"('\\n', '\\n')\",2", "a\n\n\n", {}, 1, "as text"),
        ("1.08e+02 1.11e+02\n2.56e+02 1.19e+02", TOY, {}, 2, "as ids"),
        ("l o\nlo w\nĠ low\n   \n", TOY, {}, 3, "GPT-2"),
        (repr(dict(enumerate(bpe.train("你你", 2).tokenizer().vocab))), "你你", {}, 2, "no pairs"),
        (",\t,", "a,,", {}, 1, "as text"),
        ("61 62", "ab ab", {}, 1, "as hex"),
        ("6e 6f", "no no", {}, 1, "as hex"),
        ("1 0\n10 0", "100", {}, 2, "as text"),
        ("[[[97], [98]]]", "ab ab", {}, 1, "bytes"),
        ('{"97,98": 256}', "ab ab", {}, 1, "as ids"),
        ("\\p{L}+| \\p{L}+\n97 98\n32 256", "ab ab", {}, 2, "line 1"),
        ('[["\\u00c3", "\\u00a9"], [" ", "\\u00c3\\u00a9"]]', "é é", {}, 2, "Latin-1"),
        (b"\xc3 \xa9\n  \xc3\xa9\n", "é é", {}, 2, "Latin-1"),
        ("é t\nét é", "été", {"unit": "char"}, 2, "as text"),
        ("  a", " a a", {}, 1, "spaces kept"),
        ("a b</w> 2", "ab ab", {**WORDS, "end_of_word": "fused"}, 1, "‹count›"),
        ("#version: 0.2\na b</w>", "ab ab", {**WORDS, "end_of_word": "fused"}, 1, "#version"),
        ("a b\nab _", "ab ab", {**WORDS, "end_of_word": "separate"}, 2, "_ for a word's end"),
        ("l o\r\nlo w\r\n".encode("utf-16"), TOY, {}, 2, "as text"),
    ],
)
def test_a_right_list_passes_and_the_verdict_says_how_it_was_read(
    data, text, settings, count, said
):
    found = verdict(data, text, **settings)
    assert (found.difference, found.merges) == (None, count)
    assert said in " ".join(found.account)


FRAME = pd.DataFrame(RUN.pairs, columns=["a", "b"])
WRITTEN = {
    "minbpe's log": minbpe_log(RUN.merges),
    "minbpe's .vocab": minbpe_vocab(RUN.merges),
    "NumPy's str": str(np.array(RUN.pairs)),
    "NumPy's repr": repr(np.array(RUN.pairs, dtype=np.int16)),
    "NumPy's numbers": repr([tuple(pair) for pair in np.array(RUN.pairs)]),
    "pandas' CSV": FRAME.set_axis(["first", "second"], axis=1).to_csv(),
    "pandas' records": FRAME.to_json(orient="records"),
    "pandas' columns": FRAME.set_axis(["left", "right"], axis=1).to_json(),
    "pandas' split": FRAME.to_json(orient="split"),
    "errors=replace": json.dumps([[t.decode(errors="replace") for t in m] for m in RUN.merges]),
    "ids after a special token": repr([row[:2] for row in in_ids(RUN.merges, 257)]),
    "tiktoken's ranks": repr({token: rank for rank, token in enumerate(RUN.tokenizer().vocab)}),
    "our CSV": merges_csv(RUN.tokenizer(), RUN.counts),
    "our CSV, saved again": "My merges\n\nLEFT_ID;Right_id\n"
    + FRAME.to_csv(sep=";", header=False, index=False),
    **{f"our {form.ending}": files.export(RUN.tokenizer(), form) for form in files.FORMATS},
}


@pytest.mark.parametrize("way", WRITTEN)
def test_what_libraries_write_is_read_whole(way):
    assert verdict(WRITTEN[way], STORY).findings == ["Identical: all 60 merges match."]


@pytest.mark.parametrize(
    ("model", "before", "merges"),
    [
        ({}, {"type": "ByteLevel"}, [["a", "b"], ["Ġ", "ab"]]),
        ({}, {"type": "Metaspace", "replacement": "▁"}, ["a b", "▁ ab"]),
        ({"continuing_subword_prefix": "##"}, None, [["a", "##b"], [" ", "##ab"]]),
    ],
)
def test_any_bpe_tokenizer_json_is_read(model, before, merges):
    document = {"added_tokens": [], "pre_tokenizer": before}
    document["model"] = {"type": "BPE", "vocab": {}, "merges": merges, **model}
    assert verdict(json.dumps(document), "ab ab").findings == ["Identical: all 2 merges match."]


@pytest.mark.parametrize(
    ("data", "step", "count"),
    [
        ("{('l', 'o'): 'lo', ('z', 'q'): 'zq', ('x', 'x'): 'xx'}", 2, 3),
        ("('l', 'o') ('z', 'q')", 2, 2),
        ("[108, 111, 101, 114]", 2, 2),
        ("{('l', 'o'): 1, ('lo', 'w'): 0}", 1, 2),
        ("{('l', 'o'): 0, ('l', 'o'): 1}", 2, 2),
        ("[('l', 'o'), ('l', 'ow')]", 2, 2),
        ("l o\nlo w\n   \n", 3, 3),
        (",left,right,count\n0,l,o,4\n1,e,r,1\n2,lo,w,2", 2, 3),
        ('{"size": 2, "merges": [["l", "o"], ["o", "o"]]}', 2, 2),
    ],
)
def test_a_wrong_list_is_read_to_its_end(data, step, count):
    found = verdict(data)
    assert (found.difference.step, found.merges) == (step, count)


@pytest.mark.parametrize(
    ("data", "cause"),
    [
        ("l o\nlo w\nthe end now", "Line 3, “the end now”"),
        ("l o z q", "Line 1 has “z”"),
        ("l o -> lo\nlo w -> lox", "Line 2 has “lox” beside the pair 'lo' + 'w'"),
        ("108 111\n300 1", "Line 2 uses id 300"),
        ("108 111\n257 119", "Line 2 uses id 257"),
        ("108 111\n256\n", "Line 2"),
        ("108 111 101 114", "Line 1 has “101”"),
        ("[[108, 111],\n[256]]", "Line 2, item 2"),
        ("[('l', 'o'), ('lo', 'w'), ...]", "item 3, “...”"),
        ("[('l', 'o'),\n('lo', 'w')", "Line 1 opens a [ that never closes"),
        ("[('l', 'o')]\n('z', 'q')", "Line 2"),
        ("merges = [('l', 'o')]\nmerges.append(('z', 'q'))", "Line 2"),
        ("first merge: l o\nsecond merge: z q", "Line 2"),
        ("{('l', 'o'), ('lo', 'w')}", "a set, which keeps no order"),
        ("l o\nlo w\n~ low", "Line 3 seems to say '~' + 'low'"),
        ("t h\nth e\ni n", "this corpus holds none of its pairs"),
        ("{(108, 111): 256, (256, 119): 256}", "item 2 gives the id 256 to a second token"),
        ("{(108, 111): 257, (256, 119): 258}", "item 2 uses id 256"),
        ("right,count\no,3\nlo,2", "Line 2"),
        ("0,1\nl,o\nlo,w", "may be a header"),
        ("merge 1: l o\nmerge 3: e r", "Line 2 is number 3, after 1"),
        ("merge 2/2: lo w", "earlier merges are missing"),
        ("{(' ', 'low'): 4, ('e', 'r'): 1, ('l', 'o'): 5, ('lo', 'w'): 5}", "their order is lost"),
        ("left,right,count\n,l,5\n,o,5\n,lo,4", "Line"),
        ("hello", "Line 1"),
        (pickle.dumps(RUN.merges), "pickle"),
    ],
)
def test_what_cannot_be_read_is_never_called_wrong(data, cause):
    with pytest.raises(bpe.BPEError, match=r"^I could not read this\.") as refusal:
        verdict(data)
    assert cause in str(refusal.value)


def test_a_header_that_repeats_the_first_merge_is_not_called_a_mistake():
    with pytest.raises(bpe.BPEError, match="may be a header"):
        verdict("a,b\na,b\n ,ab", "ab ab ab")


@pytest.mark.parametrize("data", [b"", b" \n", b"\xef\xbb\xbf", b"[]", b"merges = {}"])
def test_an_empty_file_is_called_so(data):
    with pytest.raises(bpe.BPEError, match="is empty"):
        verdict(data)
