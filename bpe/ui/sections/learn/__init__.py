"""Learn: a guided path through the lab, with questions, a glossary and a checklist."""

from bpe.ui.components.page import Page, Section
from bpe.ui.sections.learn import guided_path, quiz, reading

PAGE = Page(
    "Learn how text becomes tokens",
    (
        Section("path", "Guided path", guided_path.show, has_merges=False, trains=False),
        Section("quiz", "Check yourself", quiz.show, has_model=True),
        Section("glossary", "Glossary", reading.show_glossary, has_merges=False, trains=False),
        Section("checklist", "Checklist", reading.show_checklist, has_merges=False, trains=False),
        Section("sources", "Sources", reading.show_sources, has_merges=False, trains=False),
    ),
    "A guided path through how text becomes tokens, with questions and a glossary.",
)
