"""Whole games, and the tutorial, by each way of playing."""

import pytest
from playwright.sync_api import expect

import crenel
from tests.browser.arkadia.player import place, use
from tests.browser.harness.tab import thorough


def small_castle():
    """Three pieces fill a floor, so the game ends on the sixth building, not the twentieth."""
    components = crenel.load("arkadia").components
    components["lot"]["rows"] = ["R##S", "####", "#B##"]
    components["pools"] = [dict.fromkeys(components["pools"][0], count) for count in (1, 1, 0)]
    return components


@pytest.mark.parametrize(
    ("hands", "options"),
    [
        ("touch", {"lot": "anywhere"}),
        ("keys", {"rules": "rulebook"}),
        thorough("mouse", {}),
        thorough("touch", {"rules_version": 1}),
    ],
)
def test_a_game_is_played_to_its_scores(open_tab, hands, options):
    tab = open_tab(hands)
    # The mouse's game is full length; the others have the same decisions.
    components = None if hands == "mouse" else small_castle()
    tab.sit("arkadia", options=options, components=components)
    tab.play_to_the_end("arkadia")
    scores = tab.answer()["outcome"]["scores"]
    expect(tab.page.locator("[data-gold]")).to_have_attribute("data-gold", str(scores[0]))


def test_the_tutorial_is_finished_by_following_what_glows(open_tab):
    tab = open_tab("touch")
    page = tab.page
    page.goto("/learn/arkadia")
    glowing = page.locator(".beckon, [data-lesson] [data-next]:enabled")
    gold = page.locator("[data-gold]")
    for _ in range(40):
        if gold.get_attribute("data-gold") != "0":
            break
        box = glowing.first.bounding_box()
        if glowing.first.get_attribute("data-beckoned"):
            place(tab, (box["x"] + box["width"] / 2, box["y"] + box["height"] / 2))
        elif page.locator("[data-confirm]").count():
            tab.press(page.locator("[data-confirm]"))
        else:
            tab.press(glowing.first)
    expect(gold).to_have_attribute("data-gold", "8")
    use(tab, "Enter", "[data-next]")
    expect(page.locator("[data-lesson]")).to_contain_text("all you need for a first game")
