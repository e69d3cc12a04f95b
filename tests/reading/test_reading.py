import codecs
import encodings
import io
import pkgutil
import random
import zipfile
from contextlib import suppress

import pytest

import bpe
from bpe.corpora.catalogue import catalogue
from bpe.corpora.gathering import gather
from bpe.reading.text import read

UNICODE = ["utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32"]


@pytest.mark.parametrize(
    "corpus",
    ["story", "chat", "udhr-rus", "udhr-hin", "udhr-tha", "udhr-cmn", "udhr-jpn", "udhr-kor"],
)
@pytest.mark.parametrize("encoding", UNICODE)
def test_a_file_however_it_was_saved_is_the_clean_one(corpus, encoding):
    text = catalogue()[corpus].load()
    for line_end in ("\n", "\r\n", "\r"):
        reading = read(text.replace("\n", line_end).encode(encoding))
        assert (reading.text, reading.guessed) == (text, False)


@pytest.mark.parametrize(
    ("corpus", "encoding"),
    [("udhr-spa", "cp1252"), ("udhr-deu", "cp1252"), ("udhr-rus", "cp1251"), ("udhr-jpn", "cp932")],
)
def test_a_legacy_encoding_is_read_and_named(corpus, encoding):
    data = catalogue()[corpus].load().encode(encoding, "ignore")
    with pytest.warns(UnicodeWarning, match="read it as"):
        assert bpe.read_text(data) == data.decode(encoding)


def test_a_short_windows_file_keeps_its_letters():
    assert read("El niño pagó 5 €".encode("cp1252")).text == "El niño pagó 5 €"


def test_changes_are_reported_and_nothing_else_is_touched():
    text = "e\u0301\xa0 \x00\u2028 \r\n"
    reading = read(codecs.BOM_UTF8 + text.encode() + b"\xed\xa0\x80")
    assert reading.text == text.replace("\r", "") + "\ufffd"
    assert len(reading.changes) == 3
    assert bpe.read_text(text.encode(), keep_line_ends=True) == text


def zipped(name):
    with zipfile.ZipFile(data := io.BytesIO(), "w") as archive:
        archive.writestr(name, "text")
    return data.getvalue()


@pytest.mark.parametrize(
    ("data", "kind"),
    [
        (b"%PDF-1.7\n", "a PDF"),
        (zipped("word/document.xml"), "a Word file"),
        (zipped("a.txt"), "a ZIP archive"),
        (b"\x89PNG\r\n", "an image"),
        (random.Random(1).randbytes(5000), "binary file"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_what_is_not_text_is_named(data, kind):
    with pytest.raises(bpe.BPEError, match=kind):
        bpe.read_text(data)


def test_several_files_and_a_column_of_each_table():
    files = [
        ("a.txt", b"plain"),
        ("b.CSV", 'Survey\r\n\r\nid;Text\r\n1;"x; y"\r\n;\r\n2;z\r\n'.encode("utf-16")),
        ("c.jsonl", b'{"text": "a longer line", "n": 1}\n\n{"n": 2}\n'),
    ]
    assert gather(files).columns == ("Text", "id", "n")
    assert gather(files, column="TEXT").text == "plain\nx; y\nz\na longer line"
    assert gather([("d.json", b'[{"a": "x"},\n{"a": "y"}]')], column="a").text == "x\ny"
    with pytest.raises(bpe.BPEError, match=r"b\.CSV: There is no column 'body'"):
        gather(files, column="body").sound_text()


@pytest.mark.parametrize("unit", [" ", "a", "ACGT", "กขคง"])
def test_one_endless_chunk_trains_and_comes_back(unit):
    text = "".join(random.Random(0).choices(unit, k=30_000))
    tokenizer = bpe.train(text, 200).tokenizer()
    assert tokenizer.decode(ids := tokenizer.encode(text)) == text
    assert len(ids) < len(text) / 2


CODECS = [module.name for module in pkgutil.iter_modules(encodings.__path__)]


@pytest.mark.parametrize(
    "encoding", ["idna", "punycode", "undefined", "rot13", "hex", "zlib", "a\0", "\ud800", 8]
)
def test_a_name_that_is_no_text_encoding_is_refused(encoding):
    with pytest.raises(bpe.BPEError, match="no encoding called"):
        bpe.read_text(b"low lower", encoding=encoding)


@pytest.mark.filterwarnings("ignore:.*invalid escape sequence")
@pytest.mark.parametrize("data", [b"", b"low", b"xn--a.\xff\\u12 +\x80", b"\x1b$B!", b"\xff\xfea"])
def test_every_codec_gives_text_or_a_sentence(data):
    for codec in CODECS:
        with suppress(bpe.BPEError):
            bpe.read_text(data, encoding=codec).encode()
