"""Every token of the student's tokenizer."""

from bpe.ui.components import displays
from bpe.ui.state import jobs
from bpe.ui.state.run import current_run
from bpe.views import vocabulary


def show() -> None:
    run = current_run()
    displays.prose(vocabulary.summary(run.tokenizer))
    rows = jobs.compute("Counting", run.lane, vocabulary.rows, run.recipe_so_far)
    displays.table("vocabulary", vocabulary.COLUMNS, rows, page_size=14)
    displays.caption(
        "The newest token is first. A token is used less once later merges make it part of longer "
        "ones. Held-out text was kept out of training. Bytes are written in base 16. "
        "The marks ·, ↵ and ⇥ stand for a space, a line break and a tab."
    )
