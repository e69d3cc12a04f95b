"""Quirks: failures that start in the tokenizer, each as a small experiment."""

import streamlit as st

from bpe.ui import keys, roster, widgets
from bpe.ui.sections.quirks import code, glitches, numbers, special, words
from bpe.ui.toolbar import toolbar

SECTIONS = {
    "spelling": ("Spelling", words.spelling),
    "numbers": ("Numbers", numbers.show),
    "indentation": ("Indentation", code.indentation),
    "partial": ("Trailing space", words.partial_tokens),
    "unicode": ("Look-alikes", words.look_alikes),
    "formats": ("Formats", code.formats),
    "glitch": ("Glitch tokens", glitches.show),
    "special": ("Special tokens", special.show),
}
VIEW = keys.choice("view", SECTIONS)

bench = toolbar("Blame the tokenizer", model=VIEW.get() == "special")
with st.container(horizontal=True, vertical_alignment="center", key="subbar"):
    view = widgets.sections(VIEW, {name: title for name, (title, _) in SECTIONS.items()})
    name = roster.OWN if view == "glitch" else roster.choose_one("r50k_base")
SECTIONS[view][1](bench, roster.require(name, bench))
