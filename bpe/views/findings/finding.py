"""A sentence about a result and, where the result shows nothing, a way to one that does."""

from collections.abc import Mapping
from typing import Literal, NamedTuple


class Offer(NamedTuple):
    label: str
    changes: Mapping[str, str | None]  # to the link's keys; None gives the default


class Finding(NamedTuple):
    message: str
    offer: Offer | None = None
    kind: Literal["info", "good", "problem"] = "info"


def gpt2_example(*keys: str) -> Offer:
    """Each text box of Quirks opens on an example that shows its quirk under GPT-2's tokenizer."""
    return Offer("Show GPT-2's example", {"encoder": "r50k_base", **dict.fromkeys(keys)})
