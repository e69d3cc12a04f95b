"""Compare: one text under any number of tokenizers."""

from bpe.ui.components.page import Page, Section
from bpe.ui.sections.compare import side_by_side

PAGE = Page(
    "One text, many tokenizers",
    (Section("", "Compare", side_by_side.show, has_model=True, trains=side_by_side.trains),),
    "See how GPT-2, GPT-4, GPT-4o and a tokenizer of your own cut the same text.",
)
