from urllib.parse import parse_qsl, urlsplit

import pytest
from playwright.sync_api import expect

from bench.launch import serve
from bench.relay import Relay

expect.set_options(timeout=20_000)


@pytest.fixture(scope="package")
def server(browser, vocab_dir):
    with serve() as running:
        yield running


@pytest.fixture
def visit(browser, server):
    """Opens a path in a new session. A script error, a traceback or another host fails the test."""
    pages, errors = [], []

    def open_path(path="/", base=server.url, **options):
        context = browser.new_context(**{"viewport": {"width": 1366, "height": 768}} | options)
        page = context.new_page()
        page.on("pageerror", lambda error: errors.append(error))
        page.on("dialog", lambda dialog: (errors.append(dialog.message), dialog.dismiss()))
        page.on("request", lambda sent: _is_ours(sent.url) or errors.append(sent.url))
        pages.append(page)
        page.goto(base + path)
        settle(page)
        return page

    yield open_path
    for page in pages:
        if not page.is_closed():
            errors += page.get_by_test_id("stException").all_inner_texts()
            errors += page.get_by_text("BidiComponent Error").all_inner_texts()
        page.context.close()
    assert not errors


@pytest.fixture
def relay(server):
    with Relay(server.port) as running:
        yield running


@pytest.fixture
def visit_slowly(relay, visit):
    """As `visit`, with 150 ms each way."""
    return lambda path="/", **options: visit(path, base=relay.url, **options)


def _is_ours(url):
    return url.startswith(("http://127.0.0.1:", "https://127.0.0.1:", "blob:", "data:"))


def settle(page):
    """Wait until the server has nothing more to say, and each view is drawn."""
    page.wait_for_selector("html[data-link=quiet]", state="attached", timeout=120_000)


def keys_of(page):
    return dict(parse_qsl(urlsplit(page.url).query, keep_blank_values=True))


def slider(page):
    return page.get_by_role("slider", name="Merges")


def open_page(page, name):
    page.get_by_role("link", name=name.title(), exact=True).click()
    settle(page)


def open_section(page, view):
    if not view:
        return
    if (menu := page.get_by_role("combobox", name="Section")).is_visible():  # on a phone
        menu.select_option(view)
    else:
        page.get_by_role("radiogroup", name="Section").locator(f"[data-value={view}]").click()
    settle(page)


def choose(page, label, option):
    """Pick `option` in the select box called `label`."""
    page.get_by_role("combobox", name=label, exact=True).select_option(label=option)
    settle(page)


def train_on(page, text):
    page.get_by_role("button", name="Your own text", exact=True).click()
    page.get_by_label("Or paste text").fill(text)
    page.get_by_role("button", name="Train on this").click()
    settle(page)


def upload(page, name, data):
    """To the open dialog, or else to the page."""
    dialog = page.get_by_role("dialog")
    box = (dialog if dialog.count() else page.locator(".control-file")).locator("input[type=file]")
    box.set_input_files({"name": name, "mimeType": "application/octet-stream", "buffer": data})
    told = page.get_by_role("button", name=f"Remove {name}").or_(page.get_by_role("alert"))
    expect(told.locator("visible=true").first).to_be_visible()
    settle(page)
