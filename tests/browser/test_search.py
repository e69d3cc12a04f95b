"""A search finds what the table shows, and puts the closest row first."""

from playwright.sync_api import expect


def first_row(page, query):
    page.get_by_role("searchbox").fill(query)
    return page.locator("tbody tr").first


def test_the_vocabulary_is_searched_by_id_and_by_its_marks(visit):
    page = visit("/steps?view=vocabulary")
    for query, token in {"65": 65, "id 65": 65, "↵": 10, "⇥": 9, "U+0000": 0, "E2": 226}.items():
        expect(first_row(page, query).locator("td").first).to_have_text(str(token))
    for query in ["0xE2", "<0xE2>", r"\xe2"]:
        expect(first_row(page, query).locator("td").first).to_have_text("226")
    for query in ["·the", " the"]:
        expect(first_row(page, query).locator("code")).to_have_text("20 74 68 65")


def test_the_glossary_puts_the_entry_first(visit):
    page = visit("/learn?view=glossary")
    entries = {
        "token": "Token",
        "held out": "Held-out text",
        "kneser ney": "Kneser-Ney smoothing",
        "utf8": "UTF-8",
        "out-of-vocabulary": "Out of vocabulary (OOV)",
        "BPE": "Byte-pair encoding (BPE)",
        "tie": "Tie",
        **dict.fromkeys(["pretoken", "pretokenizer", "pretokenization"], "Split rule"),
    }
    for query, term in entries.items():
        expect(first_row(page, query).locator("td").first).to_have_text(term)
    expect(first_row(page, "llama")).to_have_count(0)
    expect(page.locator(".table-tools")).to_contain_text("Nothing matches “llama”")
