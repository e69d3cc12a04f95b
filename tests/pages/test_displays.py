from bpe.ui.components import displays
from bpe.ui.sections.quirks import words
from tests.pages.conftest import views
from tests.pages.prose import said


def test_words_and_a_subtitle_reach_the_views(open_page, monkeypatch):
    suspect = words.suspect

    def with_words():
        displays.prose("Said **twice**.")
        displays.caption("Said **twice**.")
        return suspect()

    monkeypatch.setattr(words, "suspect", with_words)
    app = open_page("quirks", view="spelling")
    assert said(app).count("Said twice.") == 2
    assert {each["subtitle"] for each in views(app, "strips")} == {"Cut by GPT-2 (r50k_base)"}
