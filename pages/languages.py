"""Languages: who pays for a vocabulary that was fitted to someone else's text."""

import streamlit as st

from bpe.ui import keys, widgets
from bpe.ui.sections.languages import costs, mixing, sources
from bpe.ui.toolbar import toolbar

SECTIONS = {"costs": ("Who pays", costs.show), "mix": ("Choose the mix", mixing.show)}
VIEW = keys.choice("view", SECTIONS)

bench = toolbar("Languages pay unequally", merges=VIEW.get() == "costs")
with st.container(horizontal=True, vertical_alignment="center", key="subbar"):
    view = widgets.sections(VIEW, {name: title for name, (title, _) in SECTIONS.items()})
    sources.choose_source()
SECTIONS[view][1](bench, sources.open_source())
