"""Where a section's controls go. The result comes first, and they stand beside it.

So a result that grows or shrinks never moves a control. On a phone they are in the settings sheet.
"""

import streamlit as st
from streamlit.delta_generator import DeltaGenerator

from bpe.ui.state import browser
from bpe.ui.state.visit import visit


def lay_out(section: str) -> DeltaGenerator:
    """Makes the places that web/frame.css arranges, and returns the one for the result."""
    areas = visit().areas
    with st.container(horizontal=True, wrap=False, key="body"):
        result = st.container(key=f"section-{section}")
        with st.container(key="aside"), st.container(key="panel"):
            areas["typing"] = st.container(key="typing")
            with st.container(key="sheet"):
                browser.draw("sheet", "sheet-head", {"part": "head"})
                areas["controls"] = st.container(key="controls")
                browser.draw("sheet", "sheet-rest", {"part": "rest"})
    return result


def typing() -> DeltaGenerator:
    """For the section's one main text box, which stays in sight on a phone."""
    return visit().areas["typing"]


def aside() -> DeltaGenerator:
    """For its other controls, and its downloads."""
    return visit().areas["controls"]
