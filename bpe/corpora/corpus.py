"""A text to train or measure on."""

import hashlib
from dataclasses import dataclass, field


@dataclass(frozen=True)
class Corpus:
    """It compares by a digest, so that a long one is a cheap key for a cache."""

    text: str = field(compare=False, repr=False)
    held_out: str = ""  # a text of its own to measure on; the corpus then trains whole
    digest: str = field(init=False)
    size: int = field(init=False)  # in bytes

    def __post_init__(self) -> None:
        data = self.text.encode()
        object.__setattr__(self, "digest", hashlib.sha256(data).hexdigest())
        object.__setattr__(self, "size", len(data))
