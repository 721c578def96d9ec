"""Coming back to tables: rematches, lost answers, missed turns, hiding and abandoning."""

import re

import pytest
from playwright.sync_api import expect

from tests.browser.harness.legibility import check_legible
from tests.browser.pages.test_legibility import NAMES
from tests.server.site import sql
from tests.servers import until

SHORT = {"turn_limit": 2}


def lines(tab):
    return tab.page.get_by_role("region", name="Your tables").get_by_role("link")


def kinds(host):
    return [seat["kind"] for seat in host.answer()["seats"]]


def post(host, path, **body):
    """As the host would on another device."""
    headers = {"Authorization": f"Bearer {host.table['token']}"}
    url = f"/api/v1/tables/{host.table['id']}{path}"
    return host.page.request.post(url, data=body, headers=headers).json()


def lose_answers(tab, pattern, times=None):
    """The server gets these requests, and the page hears nothing of it."""
    tab.expect_error("net::ERR_")

    def lose(route):
        route.fetch()
        route.abort()

    tab.page.route(pattern, lose, times=times)


@pytest.mark.parametrize("way", ["home", "link"])
def test_a_rival_who_left_the_score_screen_has_their_seat_at_the_rematch(open_tab, way):
    host, rival = open_tab(), open_tab("touch")
    rival.join(host.sit("ascension", ["me", "open"], options=SHORT, clock=600), "Bo")
    rival.visit("/about")
    for seat in (0, 1):
        post(host, f"/seats/{seat}/leave", bot="random")
    host.press(host.button("Rematch"))
    expect(host.page.get_by_text("Bo hasn’t come to the rematch yet")).to_be_visible()
    expect(host.page.get_by_role("timer")).to_have_count(0)
    expect(host.button("Take my seat back")).to_have_count(0)

    if way == "home":
        rival.visit("/")
        rival.press(lines(rival).filter(has_text="Your turn"))
    else:
        rival.visit(host.page.url)
    assert rival.await_turn()
    expect(host.page.get_by_role("timer")).to_be_visible()
    expect(host.page.get_by_text("Bo hasn’t come")).to_have_count(0)


def test_the_page_repeats_requests_whose_answers_are_lost(open_tab, new_server, tmp_path):
    database = tmp_path / "tables.db"
    with new_server(tmp_path, database=database) as server:
        tab = open_tab(url=server.url)
        lose_answers(tab, "**/api/v1/tables", times=3)
        for _ in ("before a reload", "after it"):
            tab.visit("/new/ascension")
            tab.page.get_by_label("Seat 2", exact=True).select_option("open")
            with tab.page.expect_event("requestfailed", lambda request: request.method == "POST"):
                tab.button("Open the table").click()
        tab.page.get_by_label("Invitation link").wait_for()
        lose_answers(tab, "**/chat", times=1)
        for _ in range(2):
            tab.page.get_by_label("Say something").fill("hello")
            tab.press(tab.button("Send"))
            expect(tab.page.get_by_label("Say something")).to_have_value("")
        expect(tab.page.get_by_role("log").get_by_text("hello")).to_have_count(2)
        assert sql(database, "SELECT count(*) FROM tables") == [(1,)]
        tab.page.close()


@pytest.mark.parametrize("seats", [["me", "open", "open"], ["open", "me"]])
def test_a_join_whose_answer_is_lost_has_its_one_seat_after_a_reload(open_tab, seats):
    host, friend = open_tab(), open_tab("touch")
    friend.visit(f"/t/{host.sit('ascension', seats)['id']}")
    lose_answers(friend, "**/join")
    friend.page.get_by_label("Your name").fill("Bo")
    friend.button("Take a seat").tap()
    expect(host.page.get_by_role("log")).to_contain_text("Bo took a seat")
    friend.page.goto("about:blank")
    friend.page.unroute_all(behavior="ignoreErrors")
    friend.visit(f"/t/{host.table['id']}")
    if len(seats) == 2:
        assert friend.await_turn()
    else:
        expect(friend.page.get_by_label("Name at seat 2")).to_have_value("Bo")
    assert kinds(host).count("person") == 2


def test_two_tabs_are_one_player_with_one_seat(open_tab):
    host, friend = open_tab(), open_tab()
    table = host.sit("ascension", ["me", "open", "open", "open"])
    other = friend.context.new_page()
    other.goto(f"/t/{table['id']}")
    other.get_by_label("Your name").wait_for()
    friend.join(table, "Bo")
    expect(other.get_by_label("Name at seat 2")).to_have_value("Bo")
    assert kinds(host).count("person") == 2


def test_someone_who_comes_back_is_told_that_a_bot_took_their_turns(open_tab, new_server, tmp_path):
    with new_server(tmp_path, "--limit", "clock_min=1") as server:
        tab = open_tab("touch", url=server.url)
        table = tab.sit("ascension", ["me", "random"], clock=2, options={"turn_limit": 6})
        expect(tab.page.get_by_text("Your time ran out, so a bot played your")).to_be_visible()
        tab.visit("/")
        until(lambda: tab.answer()["status"] == "over")
        tab.visit(f"/t/{table['id']}")
        count = tab.answer()["seats"][0]["timeouts"]
        expect(tab.page.locator("[data-result]")).to_contain_text(f"your last {count} turns")
        tab.page.close()


def test_tables_are_hidden_shown_again_and_abandoned_from_the_home_page(open_tab):
    tab = open_tab("touch")
    for _ in range(2):
        tab.sit("ascension", ["random", "random"], options=SHORT)
        until(lambda: tab.answer()["status"] == "over")
    tab.sit("ascension")
    tab.visit("/")
    expect(lines(tab)).to_have_count(3)
    tab.press(tab.button("Hide finished games"))
    tab.press(tab.button("Hide or abandon"))
    tab.check_accessible()
    tab.press(tab.button("Hide"))
    tab.visit("/")
    tab.press(tab.button("Hidden (3)"))
    tab.press(tab.button("Show again").first)
    tab.press(tab.button("Hidden (2)"))
    expect(lines(tab)).to_have_text([re.compile("Your turn")])

    tab.press(tab.button("Hide or abandon"))
    tab.press(tab.button("Abandon the game"))
    assert not tab.answer()["abandoned"]
    tab.press(tab.button("End it for good"))
    expect(tab.button("Hidden (3)")).to_be_visible()
    assert tab.answer()["abandoned"]
    tab.visit(f"/t/{tab.table['id']}")
    tab.press(tab.page.get_by_role("link", name="Replay"))
    tab.page.locator("[data-turn]").wait_for()


def test_the_others_are_told_when_someone_leaves_and_when_the_table_ends(open_tab):
    host, friend, watcher = open_tab(), open_tab("touch"), open_tab()
    friend.join(host.sit("ascension", ["me", "open"], name="Ada"), "Bo")
    watcher.visit(f"/t/{host.table['id']}")
    for name in ("Players", "Leave the game", "Leave now"):
        friend.press(friend.button(name))
    expect(friend.button("Hidden (1)")).to_be_visible()
    expect(host.page.get_by_role("log")).to_contain_text("Bo has left the game")
    for name in ("Players", "Abandon the game", "End it for good"):
        host.press(host.button(name))
    expect(host.button("Hidden (1)")).to_be_visible()
    expect(watcher.page.get_by_text("Ada ended this table")).to_be_visible()
    watcher.check_accessible()


def test_a_limit_is_kept_beforehand_and_else_explained_in_japanese(open_tab):
    tab = open_tab(language="ja")
    tab.expect_error("status of 422")
    tab.sit("ascension", ["me", "open"])
    expect(tab.page.get_by_label("席1の名前")).to_have_attribute("maxlength", "40")
    box = tab.page.locator(".chat input")
    expect(box).to_have_attribute("maxlength", "500")
    box.evaluate("box => box.removeAttribute('maxlength')")
    box.fill("あ" * 501)
    box.press("Enter")
    expect(tab.page.get_by_role("alert")).to_have_text("メッセージは500文字までです。")


@pytest.mark.parametrize("language", ["en", "ja"])
def test_long_names_fit_the_waiting_room_the_seats_and_the_home_page(open_tab, language):
    host, guest = (open_tab("touch", language=language) for _ in range(2))
    sizes = [(320, 568), (768, 1024)]
    table = host.sit("ludwig", ["me", "open", "open", "open"], name=NAMES[1], first=1)
    for name in (NAMES[0], NAMES[2]):
        url = f"/api/v1/tables/{table['id']}/join"
        token = host.page.request.post(url, data={"name": name}).json()["token"]
    guest.visit(f"/t/{table['id']}#{token}")
    for tab in (host, guest):
        check_legible(tab, sizes)
    post(host, "/seats/3/fill", **{"with": "easy"})
    host.page.locator("[data-turn]").wait_for()
    host.press(host.button({"en": "Players", "ja": "プレイヤー"}[language]))
    check_legible(host, sizes)
    host.visit("/")
    host.press(host.page.locator(".tables button"))
    check_legible(host, sizes)
    host.page.keyboard.press("Escape")
    check_legible(host, sizes)
