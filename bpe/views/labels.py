"""A user's text, made safe to stand in a label."""

import html


def visible(text: str, keep: str = "") -> str:
    """`text` with control and direction characters spelled out, so that they cannot act."""
    return "".join(c if c.isprintable() or c in keep else ascii(c)[1:-1] for c in text)


def literal(text: str) -> str:
    """`text` for a Plotly label, which would otherwise read `<b>` as markup."""
    return html.escape(visible(text), quote=False).replace("$", "&#36;").replace("%{", "%&#123;")
