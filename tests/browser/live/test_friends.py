"""Several browsers at one table."""

import pytest
from playwright.sync_api import expect

from tests.browser.harness.chromium import HOME_NAME
from tests.browser.harness.relay import Relay
from tests.browser.harness.tab import play_together
from tests.browser.ludwig.staging import short_game
from tests.postgres import Postgres

MARKUP = "<img src=x onerror=a()>"


def test_the_waiting_room_seats_friends_and_bots_and_keeps_text_as_text(open_tab):
    host, friend, watcher = open_tab(), open_tab("touch"), open_tab()
    table = host.sit("ascension", ["me", "open", "open"], name="Ada")
    invitation = host.page.get_by_label("Invitation link")
    expect(invitation).to_have_value(f"{host.url}/t/{table['id']}")
    friend.join(table, MARKUP)
    expect(host.page.get_by_role("listitem").filter(has_text=MARKUP)).to_contain_text("Here")
    friend.page.get_by_label("Say something").fill(f"{MARKUP} {{name}}")
    friend.press(friend.button("Send"))
    expect(host.page.get_by_role("log")).to_contain_text(f"{MARKUP} {{name}}")
    host.check_accessible()
    friend.check_accessible()

    host.page.get_by_label("Who starts").select_option("1")
    expect(friend.page.get_by_label("Who starts")).to_have_value("1")
    host.page.get_by_label("Fill seat 3").select_option("easy")
    assert friend.await_turn()
    watcher.visit(f"/t/{table['id']}")
    for tab in (host, watcher):
        expect(tab.page.get_by_text(f"{MARKUP} to play")).to_be_visible()
        expect(tab.page.locator("img[src=x]")).to_have_count(0)
    expect(watcher.page.get_by_text("Watching", exact=True)).to_be_visible()


def test_a_choice_made_while_a_name_is_on_its_way_is_not_lost(open_tab):
    host = open_tab()
    host.sit("ascension", ["me", "open"])
    held = []
    host.page.route("**/name", lambda route: held.append(route))
    with host.page.expect_request("**/name"):
        host.page.get_by_label("Name at seat 1").fill("Ada")
        host.page.keyboard.press("Tab")
    host.page.get_by_label("Fill seat 2").select_option("easy")
    held[0].continue_()
    assert host.await_turn()
    assert host.answer()["seats"][0]["name"] == "Ada"


def test_a_reissued_link_moves_the_seat_and_is_announced(open_tab):
    host, old_phone, new_phone = open_tab(), open_tab("touch"), open_tab("touch")
    old_phone.expect_error("status of 403")
    old_phone.join(host.sit("ascension", ["open", "me"]), "Bo")
    host.press(host.button("Players"))
    host.press(host.button("Replace a lost link"))
    host.press(host.button("Make a new link"))
    new_phone.visit(host.page.get_by_label("New link, for Bo only").input_value())
    assert new_phone.await_turn()
    assert "#" not in new_phone.page.url
    expect(old_phone.page.get_by_title("Watching")).to_be_visible()
    expect(host.page.get_by_role("log")).to_contain_text("The host made a new link")


def test_a_sent_move_that_revealed_nothing_can_be_undone(open_tab):
    host, friend = open_tab(), open_tab()
    friend.join(host.sit("ludwig", ["me", "open"]), "Bo")
    host.await_turn()
    before = host.answer()["view"]
    while host.answer()["to_move"] == 0:
        host.play("ludwig", steps=1)
    assert friend.await_turn()
    host.press(host.button("Undo"))
    assert host.await_turn()
    assert host.answer()["view"] == before
    expect(friend.page.locator("[data-turn=theirs]")).to_be_visible()
    expect(friend.page.get_by_role("log")).to_contain_text("took back a move")


def test_the_clock_counts_down_on_the_table(open_tab):
    tab = open_tab()
    tab.sit("ascension", clock=600)
    expect(tab.page.get_by_role("timer")).to_contain_text("9:")


@pytest.fixture(params=["sqlite", "postgresql"])
def two_doors(request, server, new_server, tmp_path):
    """The servers that two people reach: one on SQLite, or two that share PostgreSQL."""
    if request.param == "sqlite":
        yield server, server
        return
    with Postgres() as postgres:
        database = postgres.new_database()
        one, two = (new_server(tmp_path, database=database) for _ in range(2))
        with one, two:
            yield one, two


def test_two_browsers_converge_after_a_dropped_link(open_tab, two_doors):
    with Relay(two_doors[1].port) as relay:
        host, friend = open_tab(url=two_doors[0].url), open_tab(url=relay.url)
        friend.expect_error("WebSocket connection")
        friend.expect_error("net::ERR_")  # the cut may catch a picture on its way
        friend.join(host.sit("ascension", ["me", "open"], options={"turn_limit": 4}), "Bo")
        friend.page.locator("[data-turn=theirs]").wait_for()
        friend.page.evaluate("window.neverReloaded = true")

        relay.cut()
        expect(friend.page.get_by_role("alert")).to_contain_text("Offline")
        while host.answer()["to_move"] == 0:
            host.play("ascension", steps=1)
        expect(friend.page.locator("[data-turn=theirs]")).to_be_visible()
        relay.mend()

        play_together([host, friend], "ascension")
        scores = host.page.locator("[data-result]").text_content()
        expect(friend.page.locator("[data-result]")).to_have_text(scores)
        assert friend.page.evaluate("window.neverReloaded")
        host.page.close()
        friend.page.close()


def test_four_phones_finish_ludwig_over_plain_http_at_home(open_tab, new_server, tmp_path):
    with new_server(tmp_path, "--public-url", f"http://{HOME_NAME}:{{port}}") as server:
        url = f"http://{HOME_NAME}:{server.port}"
        host, *guests = phones = [open_tab("touch", url=url) for _ in range(4)]
        table = host.sit("ludwig", ["me", "open", "open", "open"], components=short_game(10))
        lacks = "[navigator.clipboard, crypto.randomUUID].every(each => each === undefined)"
        assert host.page.evaluate(lacks)
        expect(host.page.get_by_label("Invitation link")).to_have_value(f"{url}/t/{table['id']}")
        host.press(host.button("Copy link"))
        expect(host.button("Copied")).to_be_visible()
        for guest, name in zip(guests, ["Bo", "Cy", "Di"], strict=True):
            guest.join(table, name)
        play_together(phones, "ludwig")
        assert host.answer()["outcome"]["reason"] == "deck"
        for phone in phones:
            phone.page.close()
