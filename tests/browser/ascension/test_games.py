"""Whole games and the tutorial, by each kind of hands."""

import pytest
from playwright.sync_api import expect

from tests.browser.harness.tab import thorough


@pytest.mark.parametrize(
    ("hands", "theme", "language"),
    [("touch", "light", "ja"), ("keys", "dark", "en"), thorough("mouse", "light", "en")],
)
def test_a_game_is_played_to_its_end(open_tab, hands, theme, language):
    tab = open_tab(hands, theme=theme, language=language)
    # The limit keeps a rare long game from slowing the suite.
    tab.sit("ascension", options={"turn_limit": 30})
    tab.play_to_the_end("ascension")
    table = tab.answer()
    assert table["outcome"]["winners"]
    for seat, player in enumerate(table["view"]["players"]):
        drawn = tab.page.locator(f"[data-village='{seat}'] [data-structure].castle")
        expect(drawn).to_have_count(len(player["castle"]))


def test_the_tutorial_is_finished_by_pressing_what_beckons(open_tab):
    tab = open_tab("touch")
    page = tab.page
    page.goto("/learn/ascension")
    done = page.locator("[data-lesson=done]")
    wanted = page.locator("[data-next], .beckon")
    for _ in range(40):
        done.or_(wanted).first.wait_for()
        if done.count():
            break
        tab.press(wanted.first)
    expect(done).to_be_visible()
    expect(page.locator("[data-village='0'] .base")).to_contain_text("Height 4 of 4")
    expect(page.locator("[data-turn=over]")).to_be_visible()


def test_the_authors_game_starts_with_an_empty_hand(open_tab):
    tab = open_tab("touch")
    tab.sit("ascension", ["me", "easy"], options={"starting_hand": 0, "hand_limit": 0})
    tab.await_turn()
    expect(tab.page.get_by_text("No cards in hand")).to_be_visible()
    tab.press(tab.page.get_by_role("button", name="Pass"))
    expect(tab.page.locator("[data-card]")).to_have_count(1)
