"""Real pages on a real server. Set STUDWISE_CLIENT to test a client that was built somewhere else."""

from contextlib import ExitStack

import pytest
from playwright.sync_api import expect

from tests.browser.pages import PATIENCE_MS, Browsers
from tests.server.running import Server

expect.set_options(timeout=PATIENCE_MS)


@pytest.fixture
def serve(tmp_path):
    """`serve("scrapyard")` starts `studwise play` with those arguments, until the test ends."""
    with ExitStack() as running:
        yield lambda *arguments: running.enter_context(Server(tmp_path / "data", *arguments))


@pytest.fixture
def browsers(chromium):
    """Opens pages. Any error on a page's console fails the test."""
    opened = Browsers(chromium)
    yield opened
    opened.close()
    assert opened.errors == []
