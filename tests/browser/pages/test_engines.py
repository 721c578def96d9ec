"""A whole game of each in Firefox, by taps on a phone's page, and in WebKit, by mouse."""

import pytest

import crenel
from tests.browser.harness import engines
from tests.browser.harness.webdriver_tab import DrivenTab

ENGINES = {
    "firefox": (engines.firefox, engines.firefox_program, (390, 844)),
    "webkit": (engines.webkit, engines.has_webkit, (1280, 840)),
}


@pytest.fixture(scope="module", params=ENGINES)
def engine(request, tmp_path_factory):
    started, is_there, size = ENGINES[request.param]
    if not is_there():
        pytest.skip(f"no {request.param}: `make browser` installs it on Debian")
    with started(tmp_path_factory.mktemp(request.param)) as browser:
        yield browser, size


@pytest.mark.parametrize("game", crenel.GAMES)
def test_a_whole_game(engine, server, game):
    browser, size = engine
    tab = DrivenTab(browser, server.url, size)
    tab.sit(game)
    assert tab.play(game)
    tab.page.locator("[data-result]").wait_for()
    shown = tab.page.locator("[data-result]").evaluate("result => result.textContent")
    assert all(str(score) in shown for score in tab.answer()["outcome"]["scores"])
    assert tab.errors == []
