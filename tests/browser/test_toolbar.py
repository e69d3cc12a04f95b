"""The toolbar and the column of controls, on a laptop."""

import pytest
from playwright.sync_api import expect

from tests.browser.conftest import choose, keys_of, open_section


@pytest.mark.parametrize("width", [1000, 1235, 1325])
def test_it_is_one_row_at_its_fullest(visit, width):
    page = visit("/learn?view=quiz&corpus=udhr-jpn", viewport={"width": width, "height": 768})
    expect(page.get_by_role("spinbutton", name="Merges", exact=True)).to_be_visible()
    expect(page.get_by_role("button", name="Model", exact=True)).to_be_visible()
    assert page.locator(".toolbar").bounding_box()["height"] < 40


@pytest.mark.parametrize("width", [900, 1366])
def test_training_goes_where_it_changes_nothing_and_nothing_else_moves(visit, width):
    page = visit(
        "/learn?view=quiz&corpus=toy&tie=greatest", viewport={"width": width, "height": 768}
    )
    training = [
        page.get_by_role("combobox", name="Corpus"),
        page.get_by_role("spinbutton", name="Merges", exact=True),
        *(
            page.get_by_role("button", name=name)
            for name in ("own text", "Settings", "Remove Ties")
        ),
    ]
    staying = [page.get_by_role("button", name="Share"), page.get_by_role("radio", name="Glossary")]
    before = [each.bounding_box() for each in staying]
    assert all(each.is_visible() for each in training)
    open_section(page, "glossary")
    assert not any(each.is_visible() for each in training)
    assert [each.bounding_box() for each in staying] == before


def test_the_languages_are_behind_one_entry(visit):
    page = visit("/?corpus=udhr-hin")
    language = page.get_by_role("combobox", name="Language", exact=True)
    expect(language).to_have_value("udhr-hin")
    choose(page, "Corpus", "Arithmetic")
    expect(language).to_be_hidden()
    expect(page.get_by_role("combobox", name="Corpus").locator("[value^=udhr]")).to_have_count(1)
    choose(page, "Corpus", "Other languages…")
    choose(page, "Language", "Thai")
    assert keys_of(page) == {"corpus": "udhr-tha"}


@pytest.mark.parametrize(
    ("link", "is_open"),
    [("corpus=toy", False), ("corpus=toy&min_count=1", True), ("preset=cs336", True)],
)
def test_the_textbook_switches_are_folded_unless_one_is_in_effect(visit, link, is_open):
    page = visit(f"/?{link}")
    page.get_by_role("button", name="Settings").click()
    expect(page.get_by_role("combobox", name="Split rule")).to_be_visible()
    expect(page.get_by_role("combobox", name="Ties go to")).to_be_visible(visible=is_open)


def test_the_controls_stay_in_sight_while_a_long_result_scrolls(visit):
    page = visit("/algorithms?corpus=story", viewport={"width": 1366, "height": 500})
    panel = page.locator(".st-key-panel")
    expect(panel).to_be_in_viewport(ratio=1)
    page.get_by_test_id("stMain").evaluate("main => main.scrollTo(0, main.scrollHeight)")
    expect(page.get_by_role("radiogroup", name="Section")).not_to_be_in_viewport()
    expect(panel).to_be_in_viewport(ratio=1)
