"""The guided path, as listed in data/learn/path.toml."""

from dataclasses import dataclass, field
from functools import cache
from urllib.parse import parse_qsl, urlsplit

from bpe.errors import BPEError
from bpe.hosting.config import PAGES
from bpe.hosting.paths import DATA_DIR
from bpe.lessons.quiz import Question
from bpe.reading.toml import read_entries


@dataclass(frozen=True)
class Stop:
    title: str
    idea: str
    predict: str = ""
    options: list[str] = field(default_factory=list)
    answer: str = ""
    because: str = ""
    link: str = ""
    notice: str = ""

    def __post_init__(self) -> None:
        if self.link and self.destination[0] not in PAGES:
            raise BPEError(f"the link {self.link!r} names no page")
        self.questions()  # so that a mistake is reported with the entry's name

    def questions(self) -> list[Question]:
        return (
            [Question(self.predict, self.options, self.answer, self.because)]
            if self.predict
            else []
        )

    @property
    def destination(self) -> tuple[str, dict[str, str]]:
        return parse_link(self.link)


def parse_link(link: str) -> tuple[str, dict[str, str]]:
    """A link's page and keys."""
    url = urlsplit(link)
    return url.path.strip("/") or "lab", dict(parse_qsl(url.query))


@cache
def stops() -> dict[str, Stop]:
    return read_entries(DATA_DIR / "learn" / "path.toml", Stop)
