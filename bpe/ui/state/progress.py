"""One progress bar for the whole page. It floats, so that nothing moves when it comes and goes.

Drawing it also lets Streamlit end a waiting run as soon as the student moves on.
"""

from bpe.ui.state.visit import visit


def show(share: float, text: str) -> None:
    visit().progress_slot.progress(min(share, 1.0), text=text)


def hide() -> None:
    visit().progress_slot.empty()
