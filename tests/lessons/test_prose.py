import pytest

from bpe.views.prose import prose


def node(tag, *children, **attributes):
    return {"tag": tag, **attributes, "children": list(children)}


def test_a_paragraph_is_whole_across_source_lines():
    assert prose("A language\nmodel reads **tokens**, like `a*b*`.") == [
        node(
            "p",
            *["A language model reads ", node("strong", "tokens")],
            *[", like ", node("code", "a*b*"), "."],
        )
    ]


def test_a_list_keeps_its_first_number():
    assert prose("3. a\n4. b") == [node("ol", node("li", "a"), node("li", "b"), start=3)]


@pytest.mark.parametrize("text", ["<script>alert(1)</script>", "<|endoftext|> costs $1 or $2"])
def test_html_and_prices_stay_text(text):
    assert prose(text) == [node("p", text)]


def test_a_picture_is_not_fetched():
    assert prose("![a tree](https://example.org/tree.png)") == [node("p", "a tree")]


@pytest.mark.parametrize(
    "href", ["https://example.org/a", "mailto:a@example.org", "steps?text=a:b"]
)
def test_a_link_to_a_page_or_an_address_is_kept(href):
    assert prose(f"[here]({href})") == [node("p", node("a", "here", href=href))]


@pytest.mark.parametrize(
    "href", ["javascript:alert(1)", "JaVaScript&colon;x", "data:image/png;base64,AA", "ms-word:x"]
)
def test_any_other_link_is_only_text(href):
    [paragraph] = prose(f"[here]({href})")
    assert [type(child) for child in paragraph["children"]] == [str]
