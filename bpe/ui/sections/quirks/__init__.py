"""Quirks: failures that start in the tokenizer, each as a small experiment."""

from bpe.ui.components.page import Page, Section
from bpe.ui.sections.quirks import code, glitches, numbers, special, words
from bpe.ui.sections.quirks.suspect import choose

PAGE = Page(
    "Blame the tokenizer",
    (
        Section("spelling", "Spelling", words.spelling, choose),
        Section("numbers", "Numbers", numbers.show, choose),
        Section("indentation", "Indentation", code.indentation, choose),
        Section("partial", "Trailing space", words.partial_tokens, choose),
        Section("unicode", "Look-alikes", words.look_alikes, choose),
        Section("formats", "Formats", code.formats, choose),
        Section("glitch", "Glitch tokens", glitches.show),
        Section("special", "Special tokens", special.show, choose, has_model=True),
    ),
)
