from playwright.sync_api import expect

from tests.browser.conftest import choose, open_section, settle, slider


def guess(page, pair):
    page.locator(".choices button", has_text=pair).click()


def test_predicts_score_outlasts_a_pick_a_section_and_a_reload(visit):
    page = visit("/steps?preset=toy&merges=0&predict=1")
    guess(page, "o+w")
    page.get_by_role("button", name="Pick o + w").click()
    settle(page)
    open_section(page, "trace")
    open_section(page, "merges")
    page.reload()
    expect(page.get_by_test_id("score")).to_have_text("Score: 1 of 1")
    page.get_by_role("button", name="Start again").click()
    expect(page.get_by_test_id("score")).to_have_text("Score: 0 of 0")


def test_looking_ahead_scores_nothing(visit):
    page = visit("/steps?preset=toy&merges=0&predict=1")
    page.keyboard.press("ArrowRight")
    page.keyboard.press("ArrowLeft")
    expect(page.get_by_test_id("contest")).to_contain_text("a guess will not count")
    guess(page, "l+o")
    expect(page.get_by_test_id("score")).to_have_text("Score: 0 of 0")


def test_a_textbook_example_opens_on_a_question_in_predict(visit):
    page = visit("/steps?predict=1")
    choose(page, "Textbook example", "Hugging Face course")
    expect(page.get_by_test_id("contest")).to_contain_text("Merge 1: which pair is next?")
    page = visit("/steps?preset=huggingface")
    expect(slider(page)).to_have_value("3")
    page.get_by_role("switch", name="Predict").click()
    expect(page.get_by_test_id("contest")).to_contain_text("Merge 1: which pair is next?")


def test_the_quiz_keeps_its_answers(visit):
    page = visit("/learn?view=quiz")
    for question in (page.locator(".question").first, page.locator(".question").last):
        question.get_by_role("button").first.click()
    open_section(page, "glossary")
    open_section(page, "quiz")
    page.reload()
    expect(page.locator(".question [aria-pressed=true]")).to_have_count(2)


def test_after_an_answer_a_clicker_asks_the_next_question(visit):
    page = visit("/steps?preset=toy&merges=0&predict=1&present=1")
    guess(page, "l+o")
    page.keyboard.press("PageDown")
    guess(page, "lo+w")
    expect(page.get_by_test_id("score")).to_have_text("Score: 2 of 2")
