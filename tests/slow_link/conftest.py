from contextlib import closing

import pytest

from bench.launch import serve
from bench.relay import Relay
from tests.slow_link.tab import Tab
from tests.slow_link.witness import Witness


@pytest.fixture(scope="package")
def server(vocab_dir):
    with serve() as running:
        yield running


@pytest.fixture(scope="package")
def open_relay(server):
    with Relay(server.port) as relay:
        yield relay


@pytest.fixture
def relay(open_relay):
    yield open_relay
    open_relay.mend()


@pytest.fixture(scope="package")
def contexts(browser):
    """Two browsers. A new tab in either starts with nothing but a warm cache."""
    with browser.new_context() as first, browser.new_context() as second:
        yield first, second


@pytest.fixture
def tab(contexts, relay):
    with closing(Tab(contexts[0], relay.url)) as opened:
        yield opened
        assert not opened.errors


@pytest.fixture
def witness(contexts, server):
    with closing(Witness(contexts[1], server.url)) as opened:
        yield opened
