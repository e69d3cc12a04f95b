"""The Lab: drag the merge slider, and the tokens, numbers and charts follow."""

from bpe.ui.components.page import Page, Section
from bpe.ui.sections.lab import slider

PAGE = Page(
    "Watch a tokenizer learn",
    (Section("", "Lab", slider.show, has_merges=False, has_model=True),),
    "A language model reads text in pieces called tokens: drag a slider, and watch "
    "byte-pair encoding (BPE) learn them.",
)
