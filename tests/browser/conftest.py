import pytest
from playwright.sync_api import sync_playwright

from tests.browser.harness.chromium import launch
from tests.browser.harness.tab import Tab
from tests.server.site import QuickServer


@pytest.fixture(scope="session")
def new_server(request):
    """Makes servers whose games repeat from run to run. `--seed-offset` explores others."""

    def made(*arguments, **more):
        server = QuickServer(*arguments, **more)
        server.prepare = ["tests.server.rigging", "repeat", request.config.getoption("seed_offset")]
        return server

    return made


@pytest.fixture(scope="session")
def server(new_server, tmp_path_factory):
    with new_server(tmp_path_factory.mktemp("server")) as running:
        yield running


# Not for the whole session: Playwright's event loop would get in the way of other tests' own.
@pytest.fixture(scope="module")
def browser():
    with sync_playwright() as playwright:
        chromium = launch(playwright)
        yield chromium
        chromium.close()


@pytest.fixture
def open_tab(browser, server):
    """Opens a `Tab` of its own for one person. The test fails if it logs a console error."""
    tabs = []

    def opened(hands="mouse", url=None, **settings):
        tabs.append(Tab(browser, url or server.url, hands, **settings))
        tabs[-1].stop_painting()
        return tabs[-1]

    yield opened
    assert not [error for tab in tabs for error in tab.close()]
