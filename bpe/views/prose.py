"""The lab's own words, from Markdown to what web/components/prose.js draws.

A node is a text, or `{"tag": ..., "children": [...]}` with an `href` for a link and a `start` for
a numbered list. HTML in the source stays text, and a picture gives way to its description.
"""

import re
from dataclasses import asdict
from functools import cache, lru_cache

from markdown_it import MarkdownIt
from markdown_it.tree import SyntaxTreeNode

from bpe.lessons.glossary import glossary
from bpe.views.data import Data

Prose = list[str | Data]

_PARSER = MarkdownIt("commonmark", {"html": False}).enable(["table", "strikethrough"])
_SAFE_LINK = re.compile(r"https?://|mailto:|[^:]*(?:[/?#]|$)", re.IGNORECASE)  # or a relative one


@lru_cache(maxsize=1024)
def prose(markdown: str) -> Prose:
    """The result is shared between callers, so do not change it."""
    return _children(SyntaxTreeNode(_PARSER.parse(markdown)))


@cache
def glossary_entries() -> Data:
    return {key: asdict(entry) for key, entry in glossary().items()}


def _children(parent: SyntaxTreeNode) -> Prose:
    """Neighbouring texts are joined, so that a term is found across the end of a source line."""
    joined: Prose = []
    for node in (node for child in parent.children for node in _nodes(child)):
        if isinstance(node, str) and joined and isinstance(joined[-1], str):
            joined[-1] += node
        elif node:
            joined.append(node)
    return joined


def _nodes(node: SyntaxTreeNode) -> Prose:
    match node.type:
        case "text":
            return [node.content]
        case "softbreak":
            return [" "]
        case "code_inline":
            return [{"tag": "code", "children": [node.content]}]
        case "fence" | "code_block":
            return [{"tag": "pre", "children": [node.content.removesuffix("\n")]}]
        case "link" if _SAFE_LINK.match(href := str(node.attrs["href"])):
            return [{"tag": "a", "href": href, "children": _children(node)}]
        case "inline" | "image" | "link":
            return _children(node)
        case "paragraph" if node.hidden:  # an item of a list with no blank lines
            return _children(node)
    start = {"start": node.attrs["start"]} if "start" in node.attrs else {}
    return [{"tag": node.tag, **start, "children": _children(node)}]
