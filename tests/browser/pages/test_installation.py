"""The page as an installed app: its manifest, being offline, and upgrades."""

import shutil
from io import BytesIO

import pytest
from PIL import Image
from playwright.sync_api import expect

from crenel.server.routes.pages import CLIENT
from tests.browser.harness.chromium import HOME_NAME
from tests.server.site import QuickServer
from tests.servers import until

CONTROLLED = "() => navigator.serviceWorker.controller"


@pytest.fixture
def own_server(tmp_path):
    """It serves a copy of the client, for a test to upgrade."""
    server = QuickServer(tmp_path)
    server.client = shutil.copytree(CLIENT, tmp_path / "client")
    server.prepare = ["tests.server.routes.test_pages", "serve_from", str(server.client)]
    with server:
        yield server


def installed(open_tab, server, **settings):
    tab = open_tab(url=server.url, service_workers="allow", **settings)
    tab.visit("/")
    tab.page.wait_for_function(CONTROLLED)
    return tab


def upgrade(client):
    """Every script gets a new name, as when its content has changed."""
    scripts = list(client.glob("assets/*.js"))
    for file in [client / "index.html", *scripts]:
        text = file.read_text("utf-8").replace("<html", "<html data-upgraded")
        for script in scripts:
            text = text.replace(script.name, f"new-{script.name}")
        file.write_text(text, "utf-8")
    for script in scripts:
        script.rename(script.with_name(f"new-{script.name}"))


def test_the_manifest_and_its_icons_are_what_a_browser_needs(open_tab, server):
    tab = installed(open_tab, server, theme="dark")
    read = tab.context.new_cdp_session(tab.page).send("Page.getAppManifest")
    assert (read["errors"], read["manifest"]["scope"]) == ([], f"{server.url}/")
    answer = tab.page.request.get(read["url"])
    assert answer.headers["content-type"] == "application/manifest+json"
    apple = tab.page.locator("link[rel=apple-touch-icon]").get_attribute("href")
    for icon in [*answer.json()["icons"], {"src": apple, "sizes": "180x180", "purpose": "apple"}]:
        picture = Image.open(BytesIO(tab.page.request.get(icon["src"]).body())).convert("RGBA")
        assert "{}x{}".format(*picture.size) == icon["sizes"]
        assert (picture.getpixel((0, 0))[3] == 255) == ("purpose" in icon)
    expect(tab.page.locator("meta[name=theme-color]").last).to_have_attribute("content", "#1f2430")


def test_offline_there_is_a_page_that_comes_back_by_itself(open_tab, own_server):
    tab = installed(open_tab, own_server, hands="touch", language="ja")
    for error in ("status of 503", "ERR_CONNECTION", "ERR_EMPTY"):
        tab.expect_error(error)
    own_server.kill()
    tab.visit("/rules/ludwig")
    expect(tab.page.get_by_role("heading")).to_have_text("跳ね橋が上がっています")
    tab.check_accessible()
    upgrade(own_server.client)
    own_server.start()
    expect(tab.page.locator("html[data-upgraded] nav").first).to_be_visible()
    assert tab.page.url.endswith("/rules/ludwig")
    assert tab.page.evaluate("caches.keys()") == []


def test_a_page_left_open_over_an_upgrade_recovers_but_never_loops(open_tab, own_server):
    tab = installed(open_tab, own_server)
    for error in ("status of 404", "dynamically imported module"):
        tab.expect_error(error)
    upgrade(own_server.client)
    tab.press(tab.page.get_by_role("link", name="Club"))
    expect(tab.page.locator("html[data-upgraded]").get_by_text("Play now").first).to_be_visible()

    next(own_server.client.glob("assets/new-Account-*.js")).unlink()
    tab.page.evaluate("window.same = true")
    with tab.page.expect_request_finished(lambda request: request.url == f"{own_server.url}/"):
        tab.press(tab.page.get_by_role("link", name="Your account").first)
    expect(tab.button("Try again")).to_be_visible()
    assert tab.page.evaluate("window.same")


def test_the_released_worker_gives_way(open_tab, own_server):
    (own_server.client / "assets/notification-worker-1.js").touch()
    tab = installed(open_tab, own_server)
    tab.page.evaluate("navigator.serviceWorker.register('/assets/notification-worker-1.js')")
    tab.visit("/")
    scopes = "async () => (await navigator.serviceWorker.getRegistrations()).map((r) => r.scope)"
    until(lambda: tab.page.evaluate(scopes) == [f"{own_server.url}/"])


def test_plain_http_offers_none_of_it(open_tab, new_server, tmp_path):
    with new_server(tmp_path, "--allow-host", HOME_NAME) as server:
        tab = open_tab(url=server.url.replace("127.0.0.1", HOME_NAME), service_workers="allow")
        tab.visit("/")
        tab.press(tab.button("Settings"))
        expect(tab.page.get_by_label("Notify me when it is my turn")).to_be_disabled()
        expect(tab.page.get_by_text("can’t notify from this address")).to_be_visible()
        assert not tab.context.service_workers
