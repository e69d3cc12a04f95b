import csv
import io
import json
import random

import pandas as pd
import pytest

from bpe.errors import BPEError
from bpe.reading.layout import Layout
from bpe.reading.tables import read_table, survey_table

SPEECH = 'en\tes\n"We win, he said.\tGanamos.\nIt rains.\tLlueve.\nThat is all."\tEs todo.\n'


def cells(text, **given):
    table = read_table(text, given=Layout(**given))
    return [table.header, *(row for _, row in table.rows)]


AS_PEOPLE_SAVE_THEM = {
    "speech over several rows": (SPEECH, [line.split("\t") for line in SPEECH.splitlines()]),
    "speech and a short row": (
        SPEECH + "Yes.\n",
        [*(line.split("\t") for line in SPEECH.splitlines()), ["Yes.", ""]],
    ),
    "copied from a chat": ("```csv\na,b\nc,d\n```\n", [["a", "b"], ["c", "d"]]),
    "speech that fills a cell": ('en\tes\n"Go."\tVe.\n', [["en", "es"], ['"Go."', "Ve."]]),
    "a spreadsheet's TSV": ('en\tes\n"""Go."""\tVe.\n', [["en", "es"], ['"Go."', "Ve."]]),
    "Excel quotes commas": ('en\tes\n"Go, now"\tVe\n', [["en", "es"], ["Go, now", "Ve"]]),
    "R quotes all text": ('"en"\t"n"\n"Go"\tNA\n', [["en", "n"], ["Go", "NA"]]),
    "a CSV that never quotes": ('id,text\n1,"Go" on\n', [["id", "text"], ["1", '"Go" on']]),
    "indentation": ("id,text\n1,if x:\n2,  y\n", [["id", "text"], ["1", "if x:"], ["2", "  y"]]),
    "all of it indented": ("id,text\n1,  x\n", [["id", "text"], ["1", "  x"]]),
    "a space after each comma": ('id, text\n1, "a, b"\n', [["id", "text"], ["1", "a, b"]]),
    "a sparse column": (
        "text,note\n" + "a b,\n" * 5 + "c,check\n",
        [["text", "note"], *[["a b", ""]] * 5, ["c", "check"]],
    ),
    "short rows": ("text,note\na\nb\nc,d\n", [["text", "note"], ["a", ""], ["b", ""], ["c", "d"]]),
    "one column with commas": ("text\nHi, you\nNo, sir\n", [["text"], ["Hi, you"], ["No, sir"]]),
    "one column of sums": ("text\n1,000 a\n2,000 b\n", [["text"], ["1,000 a"], ["2,000 b"]]),
    "one quoted column": ('text\n"Hi, you"\nNo\n', [["text"], ["Hi, you"], ["No"]]),
    "empty columns": (",a,,b,\n,x,,y,\n", [["a", "b"], ["x", "y"]]),
    "two rows of header": (
        "Who,,What\nid,by,text\n1,me,x\n",
        [["id", "by", "text"], ["1", "me", "x"]],
    ),
    "pandas' index": (",text\n0,a\n1,b\n", [["column 1", "text"], ["0", "a"], ["1", "b"]]),
    "no header": ("1,a\n2,b\n", [["column 1", "column 2"], ["1", "a"], ["2", "b"]]),
    "sentences and no header": (
        "It rains.\tLlueve.\n",
        [["column 1", "column 2"], ["It rains.", "Llueve."]],
    ),
    "a name used twice": ("a,A\nx,y\n", [["a", "A (column 2)"], ["x", "y"]]),
    "Excel's hint": ("sep=;\na,b;c\nx,y;z\n", [["a,b", "c"], ["x,y", "z"]]),
    "JSON strings": ('["a", "b"]', [["text"], ["a"], ["b"]]),
    "JSON under a key": ('{"v": 1,\n"data": [{"t": "a"}, {"t": "b"}]}', [["t"], ["a"], ["b"]]),
    "JSON by column": (
        '{"en": ["a", "b"], "es": ["c", "d"]}',
        [["en", "es"], ["a", "c"], ["b", "d"]],
    ),
    "nested JSON Lines": ('{"t": {"en": "a"}}\n{"t": {"en": "b"}}', [["t.en"], ["a"], ["b"]]),
}


@pytest.mark.parametrize("case", AS_PEOPLE_SAVE_THEM)
def test_a_table_as_people_save_it(case):
    text, expected = AS_PEOPLE_SAVE_THEM[case]
    assert cells(text) == expected


def test_the_account_names_every_guess():
    assert read_table('My list\n\nid;text\n1;"a\nb"\n').account == (
        "Separator: semicolon. Header: line 3; what stands above it is left out. "
        "Quotation marks: around cells. A cell runs over several lines, first on line 4. "
        "1 row; 2 columns: “id”, “text”."
    )


def test_every_guess_can_be_overruled():
    assert len(cells(SPEECH, quotes="cells")) == 2
    assert cells("a,b\nc,d\n", header=0)[1] == ["a", "b"]
    assert cells("a,b\nc,d\ne,f\n", header=2) == [["c", "d"], ["e", "f"]]
    assert cells("a,b\nc,d\n", separator="none") == [["a,b"], ["c,d"]]
    assert cells("a, b\nc, d\n", separator="comma")[1] == ["c", " d"]


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("id,text\n1,a\n2,b, c\n", "Line 3 has 3 cells, but the header has 2"),
        ("Survey\n\nid,text\n1,a\n2,b, c\n3,d\n", "Line 5 has 3 cells"),
        ('id,text\n1,"a, b"\n2,"c\n3,d\n', "Line 3 opens a quotation mark"),
        ('{"a": 1}\n{"a": }\n', "Line 2 is not valid JSON"),
        ('[\n{"a": 1},\n{"a": }\n]', "Line 3 is not valid JSON"),
        (" \n", "empty"),
    ],
)
def test_a_fault_is_named_with_its_line(text, cause):
    with pytest.raises(BPEError, match=cause):
        read_table(text)


PIECES = ["low", "é", "世", " ", "  ", '"', '""', ",", ", ", ";", "|", "'", "\\", ".", "7"]


def random_table(rng, pieces, fewest_columns=1):
    """Its last column is mostly empty."""
    header = ["text", "English (US)", "note"][: rng.randint(fewest_columns, 3)]
    rows = [
        [
            "".join(rng.sample([*rng.choices(pieces, k=4), "word"], 5))
            if name != "note" or rng.random() < 0.2
            else ""
            for name in header
        ]
        for _ in range(rng.randint(3, 12))
    ]
    return [header, *rows]


def by_csv(table, **dialect):
    csv.writer(text := io.StringIO(), **dialect).writerows(table)
    return text.getvalue()


def frame(table):
    return pd.DataFrame(table[1:], columns=table[0])


WRITERS = {
    "csv": by_csv,
    "csv, tabs": lambda table: by_csv(table, dialect="excel-tab"),
    "csv, all quoted": lambda table: by_csv(table, dialect="unix"),
    "csv, bars": lambda table: by_csv(table, delimiter="|"),
    "pandas": lambda table: frame(table).to_csv(index=False),
    "pandas, semicolons": lambda table: frame(table).to_csv(index=False, sep=";"),
    "pandas, quoted tabs": lambda table: frame(table).to_csv(index=False, sep="\t", quoting=2),
    "pandas, records": lambda table: frame(table).to_json(orient="records"),
    "pandas, lines": lambda table: frame(table).to_json(orient="records", lines=True),
    "pandas, columns": lambda table: frame(table).to_json(),
    "pandas, split": lambda table: frame(table).to_json(orient="split"),
    "json, columns": lambda table: json.dumps(frame(table).to_dict("list")),
}


@pytest.mark.parametrize("writer", WRITERS)
def test_what_a_library_writes_comes_back(writer):
    for seed in range(100):
        table = random_table(random.Random(seed), [*PIECES, "\n", "\t"])
        assert cells(WRITERS[writer](table)) == table, seed


def test_cells_joined_with_tabs_come_back():
    for seed in range(300):
        table = random_table(random.Random(seed), PIECES, fewest_columns=2)
        assert cells("\n".join(map("\t".join, table))) == table, seed


def test_any_text_gives_a_table_or_a_fault():
    rng = random.Random(0)
    for _ in range(2000):
        text = "".join(rng.choices([*PIECES, *"\n\n\r\t\0[]{}:", "sep=;"], k=rng.randint(0, 14)))
        table = survey_table(text, given=Layout(header=rng.choice([None, None, 0, 2])))
        assert table.fault or {len(row) for _, row in table.rows} <= {len(table.header)}, text


def test_ntrex_joined_with_tabs_reads_whole(reference):
    paths = sorted((reference / "corpora" / "ntrex").iterdir())
    columns = [path.read_text("utf-8").removesuffix("\n").split("\n") for path in paths]
    rows = [list(row) for row in zip(*columns, strict=True)]
    assert cells("\n".join(map("\t".join, rows)))[1:] == rows
    table = [[path.stem.split(".")[1] for path in paths], *rows]
    assert cells("\n".join(map("\t".join, table))) == table
