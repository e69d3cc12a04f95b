"""A process can run only one Playwright, so every folder of browser tests shares this fixture."""

import pytest
from playwright.sync_api import sync_playwright

from bench.launch import BROWSER_FLAGS, browser_path
from tests.support import missing


@pytest.fixture(scope="session")
def browser():
    if not browser_path():
        missing("the browser tests need Chromium or Chrome on PATH")
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=browser_path(), args=BROWSER_FLAGS)
