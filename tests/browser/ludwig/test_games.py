"""Whole games of Castles of Mad King Ludwig, and its tutorial."""

import pytest
from playwright.sync_api import expect

from tests.browser.harness.tab import thorough
from tests.browser.ludwig.player import point_at
from tests.browser.ludwig.staging import short_game


@pytest.mark.parametrize(
    ("hands", "seats", "language"),
    [("touch", ["me", "easy"], "en"), ("keys", ["me", "easy"], "en"), ("mouse", ["me"], "ja")],
)
def test_a_game_is_played_to_its_end(open_tab, hands, seats, language):
    tab = open_tab(hands, language=language)
    # The touch game is full length; the others' shorter deck has the same decisions.
    tab.sit("ludwig", seats, **({} if hands == "touch" else {"components": short_game()}))
    tab.play_to_the_end("ludwig")
    answer = tab.answer()
    assert answer["outcome"]["reason"] == "deck"
    tiles = answer["view"]["seats"][answer["seat"]]["castle"]["tiles"]
    assert len(tiles) > 2
    expect(tab.page.locator("[data-tile]")).to_have_count(len(tiles))


@pytest.mark.parametrize("hands", ["touch", thorough("keys")])
def test_the_tutorial_is_finished_by_following_its_marks(open_tab, hands):
    tab = open_tab(hands)
    tab.page.goto("/learn/ludwig")
    for _ in range(60):
        target = tab.page.locator("[data-next], .beckon, [data-lesson=done]").first
        if target.get_attribute("data-lesson"):
            break
        if hands == "touch" and target.get_attribute("data-wanted") is not None:
            point_at(tab, target)
            expect(tab.page.locator("[data-wanted]")).to_have_count(0)
        else:
            tab.press(target)
    expect(tab.page.locator("[data-lesson=done]")).to_be_visible()
    # 1 for the Dining Room, 5 and 3 for the Pink Cabinet, and 5 for the 9 Pin Alley.
    expect(tab.page.locator("[data-seat='0'] .score")).to_have_text("Points:14")
