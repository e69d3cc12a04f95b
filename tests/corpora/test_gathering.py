from bpe.corpora.gathering import FULLEST, gather


def test_a_ragged_table_keeps_its_columns_and_offers_no_text():
    gathered = gather([("a.csv", b"id,text\n1,a\n2,b, c\n")], column=FULLEST)
    assert (gathered.text, gathered.columns) == ("", ("text", "id"))
    assert gathered.problem.startswith("a.csv: Line 3 has 3 cells")


def test_files_with_different_headers_each_give_their_fullest_column():
    files = [("a.csv", b"id,text\n1,one\n"), ("b.csv", b"review,stars\ntwo,5\n")]
    gathered = gather(files, column=FULLEST)
    assert (gathered.text, gathered.columns) == ("one\ntwo", ("text", "id", "review", "stars"))
    assert "different name" in gathered.notes[0]
    assert "b.csv: There is no column 'text'" in gather(files, column="text").problem


def test_the_fullest_column_is_neither_dates_nor_a_group_above_the_names():
    data = b"Details,,Values\nwhen,text,n\n2024-01-01T10:00:00,hi,1\n2024-01-02T10:00:00,,2\n"
    gathered = gather([("a.csv", data)], column=FULLEST)
    assert gathered.text == "hi"
    assert "The text is “text”, without its 1 empty cell" in gathered.accounts[0]


def test_a_named_column_shows_where_the_header_is():
    assert gather([("a.csv", b"2023,2024\nlow,lower\n")], column="2024").text == "lower"
