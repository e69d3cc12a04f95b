"""Texts, numbers and names, made fit to stand in a label or a sentence."""

import html
from collections.abc import Sequence
from decimal import Decimal

from bpe.analysis.parameters import MODELS, Model
from bpe.errors import plural


def visible(text: str, keep: str = "") -> str:
    """`text` with control and direction characters spelled out, so that they cannot act."""
    return "".join(c if c.isprintable() or c in keep else ascii(c)[1:-1] for c in text)


def literal(text: str) -> str:
    """`text` for a Plotly label, which would otherwise read `<b>` as markup."""
    return html.escape(visible(text), quote=False).replace("$", "&#36;").replace("%{", "%&#123;")


def percent(share: float) -> str:
    """Rounding never makes some into none, or most into all."""
    if 0 < share < 0.0005:
        return "under 0.1%"
    return "over 99.9%" if 0.9995 <= share < 1 else f"{share:,.1%}"


def exact(number: float) -> str:
    """With every digit that was typed, and no exponent."""
    return f"{Decimal(repr(number)).normalize():,f}"


def listed(items: Sequence[str], word: str = "and") -> str:
    """`a, b and c`."""
    return f" {word} ".join(filter(None, [", ".join(items[:-1]), *items[-1:]]))


def model_name(model: Model) -> str:
    """To stand in a sentence, with what its parameter counts depend on."""
    titles = {preset: f"the {title} model" for title, preset in MODELS.values()}
    head = "tied" if model.tied else "untied"
    sizes = f"width {model.width:,}, {plural(model.layers, 'layer')}, {head} head"
    return f"{titles.get(model, 'your model')} ({sizes})"
