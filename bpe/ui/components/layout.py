"""Where a section's controls go. The result comes first, and they stand beside it.

So a result that grows or shrinks never moves a control. On a phone they are in the settings sheet.
"""

from streamlit.delta_generator import DeltaGenerator

from bpe.ui.state.visit import visit


def typing() -> DeltaGenerator:
    """For the section's one main text box, which stays in sight on a phone."""
    return visit().areas["typing"]


def aside() -> DeltaGenerator:
    """For its other controls, and its downloads."""
    return visit().areas["controls"]
