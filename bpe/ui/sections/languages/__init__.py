"""Languages: who pays for a vocabulary that was fitted to someone else's text."""

from bpe.ui.components.page import Page, Section
from bpe.ui.sections.languages import costs, mixing
from bpe.ui.sections.languages.sources import choose_source

PAGE = Page(
    "Languages pay unequally",
    (
        Section("costs", "Who pays", costs.show, choose_source),
        Section("mix", "Choose the mix", mixing.show, choose_source, has_merges=False),
    ),
)
