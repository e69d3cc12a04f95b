"""What a person types, and how fast. Faster typing, or `fill`, hides races with the server."""

import math

WORDS = [
    "the",
    "quick",
    "brown",
    "fox",
    "jumps",
    "over",
    "it",
    "lowest",
    "newer",
    "nation",
    "peace",
]


def pause(random):
    """Seconds from one key to the next."""
    return random.uniform(0.11, 0.23)


def sentence(random, keys):
    return " ".join(random.choices(WORDS, k=keys))[:keys].strip()


def long_text(random):
    """Too long for an address."""
    return sentence(random, 700)


def something_for(box, random, keys):
    """A value that `box` accepts, and does not hold yet."""
    while True:
        value = _number(box, random) if box.kind == "number" else sentence(random, keys)
        if not box.shows(value):
            return value


def _number(box, random):
    least, most = box.least or 0, 999 if box.most is None else box.most
    if most - least <= 1:
        return f"{random.uniform(least, most):.1f}".removesuffix(".0")
    # Large values would only spend the run on training.
    most = min(most, least + 999)
    return str(random.randint(math.ceil(least), math.floor(most)))
