"""Files that tiktoken and tokenizers wrote give those libraries' ids."""

import json
import sys
import warnings
from types import SimpleNamespace

import pytest
import tiktoken
import tokenizers
from tiktoken.load import dump_tiktoken_bpe, load_tiktoken_bpe
from tokenizers import AddedToken, models, normalizers, pre_tokenizers, processors

import bpe
from bpe.analysis.quirks import ruled_out
from bpe.cli import main
from bpe.core.alphabet import ALL_BYTES
from bpe.formats import files
from bpe.tokenizers.hugging_face import HuggingFaceTokenizer
from bpe.tokenizers.ranked import engine_pattern
from tests.support import ROOT
from tests.tokenizers.library import bare_ids

pytestmark = pytest.mark.tokenizers

CORPUS = (ROOT / "data" / "texts" / "story.txt").read_text(encoding="utf-8")
TEXT = f"Hi! The naïve ﬁ 🦙 <s> 12345 <mask> newword\n\n  {CORPUS[:400]}  "
CAN_TRAIN = tokenizers.__version__.startswith("0.")
OURS = json.loads(files.export(bpe.train(CORPUS, 80).tokenizer(), files.HUGGING_FACE))


def load(path, split=None):
    """The tokenizer, and all that was said of it."""
    with warnings.catch_warnings(record=True) as said:
        warnings.simplefilter("always")
        return bpe.load(path, split), " ".join(str(each.message) for each in said)


def byte_level(**options):
    merges = list(map(tuple, OURS["model"]["merges"]))
    theirs = tokenizers.Tokenizer(models.BPE(OURS["model"]["vocab"], merges, **options))
    document = json.loads(theirs.to_str())
    step = {"type": "ByteLevel", "add_prefix_space": False, "trim_offsets": True}
    return {"version": "1.0", "model": document["model"], "pre_tokenizer": step}


def added(content, **flags):
    usual = dict.fromkeys(["single_word", "lstrip", "rstrip", "normalized"], False)
    return [{"id": 336, "content": content, "special": True, **usual, **flags}]


BYTES = OURS["pre_tokenizer"]["pretokenizers"][1]


def before_bytes(pattern):
    split = {"type": "Split", "pattern": {"Regex": pattern}, "behavior": "Isolated"}
    steps = [split | {"invert": False}, BYTES]
    return {"pre_tokenizer": {"type": "Sequence", "pretokenizers": steps}}


PADDING = {"strategy": {"Fixed": 900}, "direction": "Right", "pad_to_multiple_of": None}
PADDING |= {"pad_id": 0, "pad_type_id": 0, "pad_token": "Ā"}
TRUNCATION = {"direction": "Right", "max_length": 2, "strategy": "LongestFirst", "stride": 0}
ENDS = {"type": "BertProcessing", "cls": ["a", 97], "sep": ["b", 98]}


@pytest.mark.parametrize(
    ("parts", "options", "is_ours", "remark"),
    [
        ({}, {}, True, ""),
        ({"added_tokens": added("<s>")}, {}, True, ""),
        ({"padding": PADDING}, {}, True, "(padding)"),
        ({"truncation": TRUNCATION}, {}, True, "(truncation)"),
        ({"post_processor": ENDS}, {}, True, "start or end tokens"),
        ({}, {"dropout": 0.5}, True, "(dropout)"),
        ({"normalizer": {"type": "NFKC"}}, {"dropout": 0.5}, False, "(dropout)"),
        ({}, {"ignore_merges": True}, False, ""),
        ({"added_tokens": added("<mask>", lstrip=True)}, {}, False, ""),
        ({"pre_tokenizer": BYTES | {"add_prefix_space": True}}, {}, False, ""),
        (before_bytes(r"\S+"), {}, False, ""),
        (before_bytes(r"\d|\D+"), {}, False, ""),
    ],
)
def test_a_saved_set_up_gives_the_librarys_ids(tmp_path, parts, options, is_ours, remark):
    path = tmp_path / "tokenizer.json"
    document = byte_level(**options) | parts
    document["model"].pop("byte_level", None)
    path.write_text(json.dumps(document))
    for _ in ("as written", "as the installed library saves it"):
        tokenizer, said = load(path)
        assert tokenizer.encode(TEXT) == bare_ids(path, TEXT)
        assert isinstance(tokenizer, bpe.Tokenizer) == is_ours
        assert remark in said if remark else not said
        tokenizers.Tokenizer.from_file(str(path)).save(str(path))


def test_an_added_token_gets_the_id_that_the_library_gives_it(tmp_path):
    path = tmp_path / "tokenizer.json"
    path.write_text(json.dumps(OURS | {"added_tokens": added("<s>", id=900)}))
    assert bpe.load(path).encode("<s>") == bare_ids(path, "<s>") == [336]


@pytest.mark.skipif(not CAN_TRAIN, reason="only versions before 1.0 can train")
@pytest.mark.parametrize("step", ["ByteLevel", "Whitespace", "WhitespaceSplit", "Metaspace"])
@pytest.mark.parametrize(
    "marks", [{}, {"end_of_word_suffix": "</w>"}, {"continuing_subword_prefix": "##"}]
)
def test_a_trained_tokenizer_gives_the_librarys_ids(tmp_path, step, marks):
    theirs = tokenizers.Tokenizer(models.BPE(unk_token="<unk>", **marks))
    theirs.pre_tokenizer, theirs.normalizer = getattr(pre_tokenizers, step)(), normalizers.NFC()
    theirs.post_processor = processors.ByteLevel()
    trainer = tokenizers.trainers.BpeTrainer(vocab_size=200, special_tokens=["<unk>"], **marks)
    theirs.train_from_iterator([CORPUS], trainer)
    theirs.add_tokens(["newword", AddedToken("<mask>", lstrip=True)])
    theirs.save(str(tmp_path / "tokenizer.json"))
    assert bpe.load(tmp_path / "tokenizer.json").encode(TEXT) == theirs.encode(TEXT).ids


def toy(folder, vocab, step, unknown=None):
    model = {"type": "BPE", "vocab": vocab, "merges": [["a", "b"]], "unk_token": unknown}
    document = {"version": "1.0", "model": model, "pre_tokenizer": {"type": step}}
    (folder / "toy.json").write_text(json.dumps(document))
    return folder / "toy.json"


def test_what_only_its_library_runs_encodes_decodes_and_says_why_it_is_not_saved(tmp_path):
    path = toy(tmp_path, {"[UNK]": 0, "a": 1, "b": 2, "ab": 9}, "Whitespace", "[UNK]")
    tokenizer = bpe.load(path)
    assert (tokenizer.encode("ab ab c"), tokenizer.vocab_size) == ([9, 9, 0], 10)
    assert (tokenizer.pieces("abc"), tokenizer.decode([9])) == ([b"ab", b"[UNK]"], "ab")
    for unused in (5, 10, 10**30):
        with pytest.raises(bpe.BPEError, match=f"No token has id {unused}"):
            tokenizer.decode([unused])
    with pytest.raises(bpe.BPEError, match=r"cannot be saved.*Whitespace step"):
        bpe.save(tokenizer, tmp_path / "out.json")
    assert not (tmp_path / "out.json").exists()


def test_every_id_is_in_the_vocabulary_despite_gaps(tmp_path):
    path = toy(tmp_path, {"a": 1, "b": 2, "ab": 900}, "Whitespace")
    tokenizer = HuggingFaceTokenizer(path.read_text())
    assert (tokenizer.vocab_size, tokenizer.vocab[900]) == (901, b"ab")
    assert tokenizer.vocab[tokenizer.encode("ab")[0]] == b"ab"
    assert ruled_out(tokenizer, "a") == [(b"ab", 900)]


@pytest.mark.parametrize(
    ("name", "size"),
    [
        ("FacebookAI/roberta-base", 50265),
        ("HuggingFaceTB/SmolLM2-135M-Instruct", 49152),
        ("google-bert/bert-base-uncased", 30522),
        ("google-t5/t5-small", 32100),
    ],
)
def test_a_published_file_gives_the_librarys_ids(tmp_path, published, name, size):
    path = tmp_path / "tokenizer.json"
    path.write_text(published(name), encoding="utf-8")
    tokenizer, said = load(path)
    assert (tokenizer.encode(TEXT), tokenizer.vocab_size) == (bare_ids(path, TEXT), size)
    assert ("start or end tokens" in said) == ("Smol" not in name)


@pytest.mark.parametrize(
    ("tokens", "text", "ids"),
    [([b"ba", b"ab", b"abab"], "abab", [258]), ([b"ab", b""], "ab ab", [256, 32, 256])],
)
def test_a_rank_file_that_merges_cannot_make_gives_tiktokens_ids(
    tmp_path, monkeypatch, tokens, text, ids
):
    path, ranks = tmp_path / "tokenizer.model", {t: n for n, t in enumerate(ALL_BYTES + tokens)}
    monkeypatch.setitem(sys.modules, "blobfile", SimpleNamespace(BlobFile=open))
    dump_tiktoken_bpe(ranks, str(path))
    path.write_bytes(path.read_bytes().replace(b"\n ", b"\n= "))  # as Whisper spells the empty one
    theirs = tiktoken.Encoding(
        "theirs",
        pat_str=engine_pattern("gpt4"),
        mergeable_ranks=load_tiktoken_bpe(str(path)),
        special_tokens={},
    )
    tokenizer, said = load(path, "gpt4")
    assert tokenizer.encode(text) == theirs.encode(text) == ids
    assert (tokenizer.encode(TEXT), tokenizer.vocab_size) == (theirs.encode(TEXT), theirs.n_vocab)
    assert tokenizer.decode(tokenizer.encode(TEXT)) == TEXT
    assert "maker's code" in said


@pytest.fixture
def gpt2(tmp_path, published):
    model = json.loads(published("openai-community/gpt2"))["model"]
    (tmp_path / "vocab.json").write_text(json.dumps(model["vocab"]))
    (tmp_path / "merges.txt").write_bytes("\n".join(["#version: 0.2", *model["merges"]]).encode())
    return tmp_path


def test_gpt2s_two_files_give_its_ids_and_merges_alone_say_that_they_do_not(gpt2, capsys):
    tokenizer, said = load(gpt2 / "merges.txt")
    assert tokenizer.encode("Hi!<|endoftext|>") == [17250, 0, 50256]
    assert "together with vocab.json" in said
    (gpt2 / "hi.txt").write_text("Hi!")
    assert main(["encode", str(gpt2 / "vocab.json"), str(gpt2 / "hi.txt")]) == 0
    printed = capsys.readouterr()
    assert (printed.out, "together with merges.txt" in printed.err) == ("17250 0\n", True)
    (gpt2 / "vocab.json").unlink()
    tokenizer, said = load(gpt2 / "merges.txt", "gpt2")
    assert (tokenizer.encode("Hi!"), "holds no ids" in said) == ([17250, 33], True)


def test_another_tokenizers_vocabulary_is_not_used(gpt2):
    (gpt2 / "merges.txt").write_text("h e\n")
    tokenizer, said = load(gpt2 / "merges.txt", "gpt2")
    assert (tokenizer.encode("he"), "Did not use vocab.json" in said) == ([256], True)
    with pytest.raises(bpe.BPEError, match="do not belong together"):
        bpe.load(gpt2 / "vocab.json")


@pytest.mark.parametrize(
    ("data", "named"),
    [
        (b"#version: 0.2\na b</w>\n", "subword-nmt"),
        (b"a b</w> 2\n", "fastBPE"),
        (b'{\n  "!": 0,\n  "a": 1\n}', "a vocab.json.*merges.txt"),
        (b'{"<|en|>": 50259}', "added_tokens.json"),
        (b'{"model_max_length": 1024}', "tokenizer_config.json"),
        (b'{"bos_token": "<s>"}', "special_tokens_map.json"),
        (b'{"config": {"pattern": ""}, "vocab": []}', "Tekken"),
        (b"\n\x0e\n\x05<unk>\x15\0\0\0\0\x18\x02", "SentencePiece model"),
        ("<unk>\t0\n<s>\t0\n▁the\t-3.2\n".encode(), "SentencePiece .vocab"),
        (b"[PAD]\n[UNK]\nthe\n##s\n", "WordPiece vocab.txt"),
        (b"[\\u0000] 0\n[\\u0001] 1\n", "minbpe's .vocab"),
        (b"version https://git-lfs.github.com/spec/v1\n", "Git LFS"),
        ("#version: 0.2\n▁ t\n".encode(), "merges of characters"),
        (b'{"97,98": 256}', "bare list"),
        (b"Once upon a time\n", "no tokenizer file that the lab knows"),
    ],
)
def test_a_file_that_cannot_run_is_named(tmp_path, data, named):
    (tmp_path / "file").write_bytes(data)
    with pytest.raises(bpe.BPEError, match=named):
        bpe.load(tmp_path / "file")


@pytest.mark.parametrize("text", ["a</w>" * 9, '{"{"{"', '["["["', "[[[["])
def test_our_merge_list_is_never_taken_for_another_format(text):
    ours = bpe.train(text, 5, split="none").tokenizer()
    saved = files.export(ours, files.MERGES_TXT)
    for data in (saved, saved.partition(b"\n")[2]):
        assert files.from_bytes(data, "none").pairs == list(ours.pairs)


def test_saving_for_minbpe_says_how_to_load_it(tmp_path):
    with pytest.warns(UserWarning, match=r"RegexTokenizer\(pattern\)"):
        bpe.save(bpe.train("1111 1111", 2), tmp_path / "a.model")
