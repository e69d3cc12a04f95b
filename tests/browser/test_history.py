"""The screen, the address and the history agree, over a slow link."""

from urllib.parse import urlsplit

import pytest
from playwright.sync_api import expect

import bpe
from tests.browser.conftest import choose, keys_of, open_page, open_section, settle, slider, upload

LONG = "Far too long for an address. " * 30


def entries(page):
    return page.evaluate("history.length")


def back(page):
    page.go_back()
    settle(page)


def test_back_undoes_one_action_and_passes_over_typing(visit_slowly):
    page = visit_slowly()
    before = entries(page)
    choose(page, "Corpus", "Python code")
    page.get_by_label("Merge count", exact=True).fill("1048")
    page.get_by_label("Your own sample text").press_sequentially("abc", delay=120)
    open_page(page, "steps")
    assert entries(page) == before + 2
    assert page.url.endswith("/steps?corpus=python&merges=1048")
    back(page)
    assert page.url.endswith("/?corpus=python&merges=1048&text=abc")
    expect(slider(page)).to_have_value("1048")
    expect(page.get_by_test_id("tokens")).to_have_text("abc")
    back(page)
    expect(page.locator(".credit")).to_contain_text("State of the Union")


def test_back_before_the_page_has_come_leaves_the_history_whole(visit_slowly):
    page = visit_slowly("/?corpus=story")
    page.get_by_role("link", name="Budget").click()
    page.evaluate("history.back()")
    page.wait_for_url("**/?corpus=story")
    settle(page)
    expect(page.get_by_test_id("tokens")).to_be_visible()
    page.go_forward()
    settle(page)
    expect(page.locator(".figures").first).to_be_visible()
    assert urlsplit(page.url).path == "/budget"


def test_arrowing_through_a_menu_is_one_action(visit):
    page = visit("/?corpus=toy")
    before = entries(page)
    page.get_by_role("combobox", name="Corpus").focus()
    for _ in range(3):
        page.keyboard.press("ArrowDown")
    settle(page)
    assert (keys_of(page), entries(page)) == ({"corpus": "arithmetic"}, before + 1)


def test_a_link_to_a_preset_is_one_entry(visit):
    page = visit("/steps?preset=toy")
    assert keys_of(page) == {"preset": "toy"}
    page.go_back()
    assert page.url == "about:blank"


def test_a_move_during_training_holds(visit_slowly):
    page = visit_slowly("/?corpus=python")
    page.get_by_role("button", name="Settings").click()
    page.get_by_role("combobox", name="Split rule").select_option("none")
    page.keyboard.press("Escape")
    box = slider(page).bounding_box()
    page.mouse.click(box["x"] + 0.8 * box["width"], box["y"] + 10)
    moved = slider(page).input_value()
    settle(page)
    expect(slider(page)).to_have_value(moved)
    assert keys_of(page)["merges"] == moved != "200"


def test_a_new_default_does_not_overwrite_a_box_in_use(visit_slowly):
    page = visit_slowly("/budget")
    page.get_by_role("combobox", name="Model").select_option("gpt2")
    page.get_by_role("spinbutton", name="width d").focus()
    page.keyboard.press("ControlOrMeta+a")
    settle(page)
    page.keyboard.type("64")
    page.wait_for_url("**?d=64&model=gpt2")


def test_a_message_that_gets_no_answer_is_sent_again(visit):
    page = visit("/?corpus=toy")
    page.evaluate(
        "() => { const { send } = WebSocket.prototype;"
        "WebSocket.prototype.send = () => { WebSocket.prototype.send = send } }"
    )
    page.get_by_label("Your own sample text").fill("lost once")
    expect(page.get_by_test_id("tokens")).to_have_text("lost once")


def test_the_merge_count_holds_from_section_to_section(visit):
    page = visit("/steps")
    page.get_by_label("Merge count", exact=True).fill("7")
    for view in ("trace", "merges", "vocabulary", "merges"):
        open_section(page, view)
    expect(page.get_by_test_id("step")).to_contain_text("Merge 7")
    assert keys_of(page)["merges"] == "7"


def test_a_merge_count_beyond_the_end_is_lowered_but_not_while_the_limit_is_typed(visit):
    page = visit("/?merges=900")
    page.get_by_role("button", name="Settings").click()
    page.get_by_label("Most merges").fill("")
    for digit in "1000":
        page.keyboard.press(digit)
        settle(page)
    page.keyboard.press("Escape")
    expect(slider(page)).to_have_value("900")
    choose(page, "Corpus", "Toy: low lower lowest")
    assert keys_of(page)["merges"] == slider(page).input_value() == "4"


@pytest.mark.parametrize(("path", "box"), [("/", "Merge count"), ("/steps?view=files", "Merges")])
def test_enter_lowers_a_typed_count_to_the_last_merge(visit, path, box):
    page = visit(path)
    page.get_by_role("spinbutton", name=box, exact=True).fill("99999")
    page.keyboard.press("Enter")
    settle(page)
    assert keys_of(page)["merges"] == "4000"


def test_a_download_has_the_count_that_was_just_typed(visit_slowly, tmp_path):
    page = visit_slowly("/steps?view=files")
    page.get_by_role("spinbutton", name="Merges", exact=True).fill("50")
    with page.expect_download() as download:
        page.get_by_role("button", name="merges.txt").click()
    download.value.save_as(tmp_path / "merges.txt")
    assert len(bpe.load(tmp_path / "merges.txt", "gpt2").pairs) == 50


@pytest.mark.parametrize("mishap", ["reload", "cut", "restart", "back"])
def test_long_typed_text_outlasts(visit_slowly, relay, server, mishap):
    page = visit_slowly("/compare?tokenizers=r50k_base")
    box = page.get_by_label("Text", exact=True)
    box.fill(LONG)
    page.evaluate("window.isSameDocument = true")
    if mishap == "reload":
        page.reload()
    elif mishap == "back":
        open_page(page, "learn")
        page.go_back()
    else:
        relay.cut()
        expect(page.get_by_text("The server cannot be reached")).to_be_visible()
        if mishap == "restart":
            server.restart()
        relay.mend()
    settle(page)
    assert page.evaluate("Boolean(window.isSameDocument)") == (mishap != "reload")
    expect(box).to_have_value(LONG)
    expect(page.locator("[data-tokenizer=r50k_base] .tokens")).to_have_text(LONG)


def test_each_page_and_section_has_its_own_text(visit):
    page = visit("/steps?view=trace&text=Hello")
    open_page(page, "budget")
    open_section(page, "cost")
    expect(page.locator("textarea[data-key=text]")).not_to_have_value("Hello")
    open_page(page, "steps")
    assert keys_of(page) == {"view": "trace", "text": "Hello"}
    open_section(page, "vocabulary")
    assert keys_of(page) == {"view": "vocabulary"}


def test_a_bad_value_is_named_and_leaves_the_address(visit):
    page = visit("/?merges=abc&corpus=story&utm_source=course")
    expect(page.get_by_text("merges=abc")).to_be_visible()
    assert keys_of(page) == {"corpus": "story", "utm_source": "course"}


def test_skipping_to_the_content_keeps_long_text(visit):
    page = visit("/compare?tokenizers=r50k_base")
    page.get_by_label("Text", exact=True).fill(LONG)
    settle(page)
    page.evaluate("location.hash = 'stMain'")
    settle(page)
    expect(page.get_by_label("Text", exact=True)).to_have_value(LONG)


def test_a_table_and_its_weights_are_as_they_were_left(visit):
    page = visit("/languages?view=mix&source=own")
    upload(page, "mine.csv", b"English,Spanish\n" + b"the cat,el gato\n" * 20)
    page.get_by_role("slider", name="Weight of Spanish").fill("20")
    open_page(page, "learn")
    open_page(page, "languages")
    expect(page.get_by_role("slider", name="Weight of Spanish")).to_have_value("20")
    expect(page.get_by_role("button", name="Remove mine.csv")).to_be_visible()
