"""The Lab is one view, so that all of it can follow the slider with no trip to the server."""

from bpe.errors import BPEError, PassingError
from bpe.tokenizers.openai import SPECS, Encoding
from bpe.ui.state import browser, jobs
from bpe.ui.state.run import current_run
from bpe.ui.state.visit import link
from bpe.views.lab import lab
from bpe.workers import loaded


def show() -> None:
    study = current_run().study
    encodings: dict[str, Encoding | str | None] = {}
    can_retry = False
    for name in SPECS:
        try:
            encodings[name] = jobs.load_or_go_on(loaded.encodings(), name)
        except jobs.StillLoadingError:
            encodings[name] = None
        except BPEError as error:
            encodings[name] = str(error)
            can_retry |= isinstance(error, PassingError)
    browser.draw("lab", "lab", lab(link(), study, encodings) | {"canRetry": can_retry})
