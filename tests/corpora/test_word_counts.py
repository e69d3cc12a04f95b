import pytest

from bpe.corpora.word_counts import expand, read_word_list
from bpe.errors import BPEError


@pytest.mark.parametrize(
    "table",
    [
        "low 2\nnew 1",
        "2 low\n\n1 new\n",
        "WORD,Count\nlow,2\n,\nnew,1",
        "My homework words\n\nword;count\nlow;2\nnew;1",
        "Title,\nword\tcount\nlow\t2\nnew\t1",
        "```\nlow ２\nnew 1\n```",
        "low: 2\nnew: 1",
        "rank,count,word\n1,2.0,low\n2,1.00E+00,new",
        "word,count\nlow,2\nnew,1\nTotal,3",
        '"word","count"\n"low","2"\n"new","1"',
    ],
)
def test_a_word_list_however_it_is_laid_out(table):
    assert expand(table, 100) == "low low new"


@pytest.mark.parametrize(
    ("table", "cause"),
    [
        ("", "empty"),
        ("low 2\nnew x", "Line 2"),
        ("low two\nnew 1", "Line 1"),
        ("a 999", "limit"),
        ("word,count\nlow,\nnew,1\nold,2", "Line 2"),
    ],
)
def test_a_bad_word_list_names_its_cause(table, cause):
    with pytest.raises(BPEError, match=cause):
        expand(table, 100)


@pytest.mark.parametrize(
    ("table", "entries"),
    [
        ('the 5\n, 4\n" 3\n: 2', [("the", 5), (",", 4), ('"', 3), (":", 2)]),
        ('"\t5\nthe\t4\n"\t3', [('"', 5), ("the", 4), ('"', 3)]),
        ('the,5\n,,4\n",3', [("the", 5), (",", 4), ('"', 3)]),
        ('the,5\n",",4\n"""",3', [("the", 5), (",", 4), ('"', 3)]),
        ('"the" 5\n"of" 4', [("the", 5), ("of", 4)]),
        ("the 12,345\nof 6,789", [("the", 12345), ("of", 6789)]),
        ("the 12 345\nof 789", [("the", 12345), ("of", 789)]),
        ('the,"12,345"\nof,6', [("the", 12345), ("of", 6)]),
        ("     50 1\n      7 the", [("1", 50), ("the", 7)]),
        ("end. 5\nend, 4", [("end.", 5), ("end,", 4)]),
    ],
)
def test_signs_can_be_words_and_counts_can_have_thousands(table, entries):
    assert read_word_list(table).entries == entries


def test_what_is_left_out_of_a_word_list_is_said():
    notes = read_word_list("My words\nword,count\nlow,2\nnew,1\nTotal,3").notes
    assert ["as a title" in notes[0], "as the sum" in notes[1]] == [True, True]
