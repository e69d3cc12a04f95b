"""Reading what `displays.prose` and `displays.caption` have drawn."""

from tests.pages.conftest import views


def said(app):
    """The text of each paragraph and caption on the page, without its Markdown."""
    return ["\n".join(map(_text, each["blocks"])) for each in views(app, "prose")]


def _text(node):
    return node if isinstance(node, str) else "".join(map(_text, node["children"]))
