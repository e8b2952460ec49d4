import os

import pytest
from playwright.sync_api import expect, sync_playwright
from servers import QUIET, Host, find_chromium, serve
from tab import Tab

expect.set_options(timeout=30_000)


@pytest.fixture(scope="session")
def browser():
    if not find_chromium():
        why = "Chromium was not found. Install it, or set DICELAB_CHROMIUM to its path."
        (pytest.fail if os.environ.get("CI") else pytest.skip)(why)
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=find_chromium(), args=QUIET)


@pytest.fixture(scope="session")
def server(browser, request):
    """Voila, or with --site, that site on a plain file server."""
    site = request.config.option.site
    with Host(site) if site else serve("dicelab", "present") as running:
        yield running


@pytest.fixture
def new_tab(browser, server):
    """Opens pages. Any request to another host, or script error, fails the test."""
    tabs = []

    def open_tab(name=None, **options):
        tabs.append(Tab(browser, **options))
        return tabs[-1].open(server.page(name)) if name else tabs[-1]

    yield open_tab
    for tab in tabs:
        tab.close()
    assert [fault for tab in tabs for fault in tab.faults] == []
