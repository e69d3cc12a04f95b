"""Steps: why each merge happens, how a text is encoded, and files to take home."""

import streamlit as st

from bpe.ui import keys, widgets
from bpe.ui.sections.steps import checking, merging, saving, tracing, vocabulary
from bpe.ui.toolbar import toolbar

SECTIONS = {
    "merges": ("Merge by merge", merging.show),
    "trace": ("Encode", tracing.show),
    "vocabulary": ("Vocabulary", vocabulary.show),
    "files": ("Save and import", saving.show),
    "check": ("Check my merges", checking.show),
}
VIEW = keys.choice("view", SECTIONS)

bench = toolbar("One merge at a time", merges=VIEW.get() not in ("merges", "check"))
with st.container(horizontal=True, vertical_alignment="center", key="subbar"):
    view = widgets.sections(VIEW, {name: title for name, (title, _) in SECTIONS.items()})
    if view == "merges":
        merging.controls()
SECTIONS[view][1](bench)
