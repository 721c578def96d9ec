"""Play behind a proxy that lets no WebSocket through."""

import pytest
from playwright.sync_api import expect

from tests.browser.harness.relay import Relay
from tests.browser.harness.tab import play_together
from tests.server.routes.test_proxies import WARNING
from tests.servers import until


@pytest.fixture
def proxied(new_server, tmp_path):
    with new_server(tmp_path) as server, Relay(server.port) as relay:
        yield server, relay


def behind(open_tab, relay, hands="mouse"):
    tab = open_tab(hands, url=relay.url)
    tab.expect_error("WebSocket")
    tab.expect_error("net::ERR_")
    return tab


def test_friends_meet_chat_and_finish_a_game_with_no_socket(open_tab, proxied):
    server, relay = proxied
    relay.websockets = "refused"
    host, friend = behind(open_tab, relay), behind(open_tab, relay, "touch")
    table = host.sit("ascension", ["me", "open", "open"], options={"turn_limit": 5}, clock=600)
    friend.join(table, "Bo")
    expect(host.page.get_by_role("listitem").filter(has_text="Bo").first).to_contain_text("Here")
    friend.page.get_by_label("Say something").fill("Can you hear me?")
    friend.press(friend.button("Send"))
    expect(host.page.get_by_role("log")).to_contain_text("Can you hear me?")
    host.page.get_by_label("Fill seat 3").select_option("easy")
    expect(friend.page.get_by_role("timer")).to_contain_text("9:")
    for tab in (host, friend):
        expect(tab.page.get_by_text("Offline")).to_have_count(0)
    until(lambda: WARNING in server.log)
    for tab in (host, friend, host, friend):
        assert tab.await_turn()
        while tab.page.locator("[data-turn=mine]").count():
            tab.play("ascension", steps=1)
    for tab in (host, friend):
        expect(tab.page.locator("[data-result]")).to_be_visible()
        tab.page.close()
    assert server.log.count(WARNING) == 1


@pytest.mark.parametrize("fate", ["stripped", "ignored"])
def test_the_page_goes_back_to_a_socket_once_one_works(open_tab, proxied, fate):
    server, relay = proxied
    relay.websockets = fate
    host, friend = open_tab(url=server.url), behind(open_tab, relay)
    friend.join(host.sit("ascension", ["me", "open"], options={"turn_limit": 4}), "Bo")
    while host.answer()["to_move"] == 0:
        host.play("ascension", steps=1)
    assert friend.await_turn()
    assert host.answer()["seats"][1]["connected"]

    def is_last_poll(request):
        return request.url.endswith("/poll") and request.post_data_json.get("leaving", False)

    with friend.page.expect_request(is_last_poll):
        relay.websockets = "carried"
    later = []
    friend.page.on("request", lambda request: later.append(request.url))
    play_together([host, friend], "ascension")
    assert not [url for url in later if url.endswith("/poll")]
    host.page.close()
    friend.page.close()


def test_a_restart_is_not_taken_for_a_proxys_fault(open_tab, proxied):
    server, _ = proxied
    tab = behind(open_tab, server)
    tab.sit("ascension")
    server.kill()
    expect(tab.page.get_by_role("alert")).to_contain_text("Offline")
    server.start()
    expect(tab.page.get_by_text("Offline")).to_have_count(0)
    tab.page.close()
    assert WARNING not in server.log
