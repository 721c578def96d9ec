"""Finding a game, playing it rated, and resigning."""

import pytest
from playwright.sync_api import expect

import crenel
from tests.browser.harness.legibility import check_legible
from tests.browser.pages.test_legibility import NAMES


@pytest.fixture
def open_club_tab(open_tab, new_server, tmp_path):
    """On a server of its own, whose lobby holds no other test's tables."""
    tabs = []
    with new_server(tmp_path) as server:
        yield lambda *how, **more: tabs.append(open_tab(*how, url=server.url, **more)) or tabs[-1]
        for tab in tabs:
            tab.page.close()


def listed(tab, heading):
    return tab.page.get_by_role("region", name=heading).get_by_role("link")


def play_now(tab, name):
    tab.visit("/lobby")
    tab.page.get_by_label("Your name").fill(name)
    tab.button("Play now").dblclick()


def resign(tab):
    for name in ("Players", "Resign", "Resign now"):
        tab.press(tab.button(name))


def test_two_people_meet_by_play_now_while_a_third_watches(open_club_tab):
    ada, bo, watcher = open_club_tab(), open_club_tab("touch"), open_club_tab()
    watcher.visit("/lobby")
    play_now(ada, "Ada")
    expect(listed(watcher, "Open seats")).to_contain_text("Ada")
    play_now(bo, "Bo")
    expect(listed(watcher, "Open seats")).to_have_count(0)
    watcher.press(listed(watcher, "Games to watch"))
    expect(watcher.page.get_by_title("Watching")).to_be_visible()

    ada.press(ada.button("Players"))
    for absent in ("Let a bot play", "Replace a lost link", "Leave the game"):
        expect(ada.button(absent)).to_have_count(0)
    ada.page.keyboard.press("Escape")
    resign(bo)
    for tab in (ada, bo, watcher):
        expect(tab.page.get_by_role("dialog", name="Ada wins")).to_contain_text("Bo resigned")
    expect(ada.page.locator("[data-result]")).to_contain_text("+")
    expect(bo.page.locator("[data-result]")).to_contain_text("−")
    bo.check_accessible()
    ada.press(ada.button("Rematch"))
    bo.press(bo.button("Go to the rematch"))
    expect(ada.page.get_by_role("timer")).to_be_visible()


def test_bots_are_offered_after_a_wait(open_club_tab):
    tab = open_club_tab("touch")
    tab.page.clock.install()
    tab.visit("/lobby")
    tab.page.get_by_role("radio", name="3").check()
    tab.press(tab.button("Play now"))
    expect(tab.page.get_by_text("This table is in the lobby")).to_be_visible()
    tab.page.clock.fast_forward(21_000)
    tab.press(tab.page.get_by_role("button", name="Play the"))
    assert tab.await_turn()


def test_a_listed_rated_table_is_made_at_the_form_and_joined_from_the_lobby(open_club_tab):
    host, guest = open_club_tab(), open_club_tab("touch")
    host.visit("/new/arkadia")
    host.page.get_by_label("Seat 2", exact=True).select_option("open")
    for name in ("Rated", "List it in the lobby"):
        host.page.get_by_label(name).check()
    expect(host.page.get_by_label("Allow hints")).to_be_disabled()
    host.press(host.button("Open the table"))
    guest.visit("/lobby")
    guest.press(listed(guest, "Open seats").filter(has_text="Rated"))
    guest.press(guest.button("Take a seat"))
    assert host.await_turn()


@pytest.mark.parametrize("game", crenel.GAMES)
def test_each_game_shows_a_resignation_and_can_be_replayed(open_tab, game):
    tab = open_tab("touch")
    tab.visit(f"/new/{game}")
    tab.page.get_by_label("Rated").check()
    tab.press(tab.button("Start the game"))
    tab.play(game, steps=4)
    tab.await_turn()
    resign(tab)
    expect(tab.page.locator("[data-result]")).to_contain_text("Your rating")
    tab.press(tab.page.get_by_role("link", name="Replay"))
    tab.page.locator("[data-turn]").wait_for()


@pytest.mark.parametrize("language", ["en", "ja"])
def test_the_lobby_can_be_read(open_club_tab, language):
    tab = open_club_tab("touch", language=language, theme="dark" if language == "ja" else "light")
    for game, last in zip(crenel.GAMES, ["open", "open", "hard"], strict=True):
        seats, names = ["me"] * 3 + [last], [*NAMES[:3], None]
        body = {"game": game, "seats": seats, "names": names, "listed": True, "clock": 86400}
        tab.page.request.post("/api/v1/tables", data={**body, "hints": True})
    tab.visit("/lobby")
    expect(tab.page.locator(".tables li")).to_have_count(3)
    tab.check_accessible()
    check_legible(tab, [(320, 568), (768, 1024), (1280, 800)])
