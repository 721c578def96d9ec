"""From visitor to guest to named player, on several devices, and away again."""

import json
import re
import secrets

import pytest
from playwright.sync_api import expect

from crenel.server.storage import admin
from crenel.server.storage.club import codes
from tests.browser.harness.chromium import HOME_NAME
from tests.browser.harness.legibility import check_legible
from tests.browser.lobby.test_your_tables import lines, lose_answers
from tests.servers import until

PASSWORD = "correct horse"


def card(tab, title):
    return tab.page.get_by_role("region", name=title, exact=True)


def take_name(tab, password=None):
    name = f"Ada {secrets.token_hex(3)}"
    tab.visit("/account")
    tab.page.get_by_label("Your name").fill(name)
    tab.press(tab.button("Take this name"))
    expect(tab.page.get_by_role("heading", level=1)).to_have_text(name)
    if password:
        tab.page.get_by_label("New password").fill(password)
        tab.press(tab.button("Set a password"))
        expect(tab.page.get_by_text("Your password is saved")).to_be_visible()
    return name


def sign_in(tab, name, password):
    tab.visit("/account")
    form = card(tab, "Played here before?")
    form.get_by_label("Name").fill(name)
    form.get_by_label("Password").fill(password)
    tab.press(tab.button("Sign in"))


def play_a_bot(tab):
    tab.visit("/new/ascension")
    tab.press(tab.button("Start the game"))
    assert tab.await_turn()
    return tab.page.url


def storage(tab):
    return tab.page.evaluate("JSON.stringify(localStorage) + document.cookie")


def test_a_guests_games_outlive_the_pages_storage_and_include_its_earlier_seats(open_tab):
    tab = open_tab("touch")
    earlier = tab.sit("ludwig")
    play_a_bot(tab)
    tab.visit("/")
    expect(lines(tab).filter(has_text="Your turn")).to_have_count(2)
    assert earlier["token"] not in storage(tab)
    assert "player." not in storage(tab)
    tab.page.evaluate("localStorage.clear()")
    tab.visit(f"/t/{earlier['id']}")
    assert tab.await_turn()
    assert tab.answer()["seats"][0]["player"]


@pytest.mark.parametrize("way", ["name", "invitation"])
def test_earlier_seats_are_a_new_players_without_a_visit_to_the_home_page(open_tab, way):
    tab = open_tab()
    tab.sit("ascension")
    if way == "name":
        take_name(tab)
    else:
        table = open_tab().sit("ascension", ("me", "open"))
        tab.join(table, "Bo")
    until(lambda: tab.answer()["seats"][0]["player"])


def test_a_player_is_known_over_plain_http_on_a_home_network(open_tab, new_server, tmp_path):
    with new_server(tmp_path, "--allow-host", HOME_NAME) as server:
        tab = open_tab(url=server.url.replace("127.0.0.1", HOME_NAME))
        tab.visit(play_a_bot(tab))
        assert tab.await_turn()
        take_name(tab)
        tab.page.close()


def test_a_password_brings_the_games_to_another_device_which_can_be_signed_out(open_tab):
    desk, phone = open_tab(), open_tab("touch")
    table, name = play_a_bot(desk), take_name(desk, PASSWORD)
    play_a_bot(phone)
    phone.expect_error("status of 403")
    sign_in(phone, name, "a wrong one")
    expect(phone.page.get_by_role("alert")).to_have_text("The name or the password is wrong.")
    sign_in(phone, name.upper(), PASSWORD)
    expect(lines(phone).filter(has_text="Your turn")).to_have_count(2)
    assert PASSWORD not in storage(phone) + storage(desk)
    phone.visit(table)
    assert phone.await_turn()

    other = card(desk, "Devices").get_by_role("listitem").filter(has_text="Last used")
    desk.press(other.get_by_role("button"))
    desk.check_accessible()
    desk.press(desk.button("Sign it out"))
    expect(phone.page.get_by_title("Watching")).to_be_visible()
    expect(phone.page.locator("[data-turn=mine]")).to_have_count(0)
    phone.visit("/account")
    expect(card(phone, "Played here before?")).to_be_visible()


def test_a_link_from_the_table_adds_one_device_once(open_tab):
    desk, phone, late = open_tab(), open_tab("touch"), open_tab("touch")
    play_a_bot(desk)
    for name in ("Players", "Play on another device"):
        desk.press(desk.button(name))
    link = desk.page.get_by_label("Signs one device in").input_value()
    expect(desk.page.get_by_role("img", name="The link as a QR code")).to_be_visible()
    phone.visit(link)
    phone.check_accessible()
    lose_answers(phone, "**/links/use", times=1)
    phone.press(phone.button("Sign in"))
    phone.press(lines(phone).filter(has_text="Your turn"))
    assert phone.await_turn()
    late.expect_error("status of 403")
    late.visit(link)
    expect(late.page.get_by_role("alert")).to_contain_text("has been used")


def test_a_taken_name_is_refused_in_words(open_tab):
    first, second = open_tab(), open_tab("touch", language="ja")
    second.expect_error("status of 409")
    second.visit("/account")
    second.page.get_by_label("あなたの名前").fill(take_name(first).lower())
    second.press(second.button("この名前にする"))
    expect(second.page.get_by_role("alert")).to_contain_text("ほかのプレイヤーが使っています")


def test_a_player_downloads_their_data_and_leaves_no_name_behind(open_tab):
    host, leaver = open_tab(), open_tab("touch")
    name = take_name(leaver, PASSWORD)
    table = host.sit("ascension", ["me", "open"])
    leaver.join(table, name)
    expect(host.page.get_by_role("log")).to_contain_text(name)
    leaver.visit("/account")
    with leaver.page.expect_download() as saved:
        leaver.press(leaver.button("Download my data"))
    assert [t["id"] for t in json.loads(saved.value.path().read_bytes())["tables"]] == [table["id"]]
    leaver.press(leaver.button("Delete my account"))
    leaver.page.get_by_label("Your password").fill(PASSWORD)
    leaver.press(leaver.button("Delete it for good"))
    expect(card(leaver, "Played here before?")).to_be_visible()
    expect(host.page.get_by_role("log")).to_contain_text("Player 2 has left the game")
    expect(host.page.locator("body")).not_to_contain_text(name)


def test_a_closed_club_takes_the_invited_and_lets_anyone_play_a_bot(open_tab, new_server, tmp_path):
    with new_server(tmp_path, "--sign-up", "invited") as server:
        tab = open_tab("touch", url=server.url)
        tab.visit(play_a_bot(tab))
        assert tab.await_turn()
        tab.visit("/account")
        expect(tab.page.get_by_text("by invitation only")).to_be_visible()
        with admin.connected(server.database) as connection:
            tab.visit(codes.link(server.url, codes.issue(connection, "invitation", None, 600)))
        tab.press(tab.button("Join the club"))
        expect(tab.page).to_have_url(re.compile("/account$"))
        take_name(tab)
        tab.visit("/")
        expect(lines(tab).filter(has_text="Your turn")).to_have_count(1)
        tab.page.close()


@pytest.mark.parametrize("language", ["en", "ja"])
def test_the_account_page_can_be_read(open_tab, language):
    tab = open_tab("touch", language=language, theme="dark" if language == "ja" else "light")
    for name in (None, f"{'W' * 34}{secrets.token_hex(3)}"):
        if name:
            tab.page.request.post("/api/v1/players", data={"name": name})
        tab.visit("/account")
        tab.check_accessible()
        check_legible(tab, [(320, 568), (768, 1024), (1280, 800)])
