"""The lessons, whole, so that going from stop to stop never waits for the server."""

from functools import cache

from bpe.hosting.config import config
from bpe.lessons.lesson import Stop
from bpe.links import keys
from bpe.links.lessons import destination, lessons
from bpe.views.data import Data, to_json
from bpe.views.prose import prose


@cache
def all_lessons() -> bytes:
    """Lists, since a browser would put names that are numbers first."""
    return to_json(
        [
            {
                "name": name,
                "title": lesson.title,
                "about": prose(lesson.about),
                "stops": [_stop(key, stop) for key, stop in lesson.stops.items()],
            }
            for name, lesson in lessons().items()
        ]
    )


def _stop(key: str, stop: Stop) -> Data:
    question = {
        "question": stop.predict,
        "options": stop.options,
        "answer": stop.answer,
        "explanation": stop.because,
    }
    data: Data = {"key": key, "title": stop.title, "idea": prose(stop.idea)}
    return data | {"question": question if stop.predict else None} | _view(stop)


def _view(stop: Stop) -> Data:
    page, values = destination(stop)
    if not stop.link or page not in config().pages:
        absent = f"This stop's view is on the {page.title()} page, which is switched off here."
        notice = prose(absent if stop.link else "")
        nothing: Data = {name: [] for name in ("explore", "merges", "controls", "displays")}
        return nothing | {"view": None, "notice": notice}
    merges = sorted({min(count, keys.MERGES.most()) for count in stop.merges})
    return {
        "view": {"page": page, "values": values},
        "notice": prose(stop.notice),
        "explore": prose(stop.explore),
        "merges": merges,
        "controls": stop.controls,
        "displays": stop.displays,
    }
