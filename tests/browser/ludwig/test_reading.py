"""What a player needs in order to decide is on show, and true."""

import pytest
from playwright.sync_api import expect

from tests.browser.harness.legibility import check_legible
from tests.browser.ludwig.staging import (
    closets,
    components,
    hint,
    past_the_discard,
    send,
    short_game,
    solo,
)

SMALL_PHONE = {"viewport": {"width": 360, "height": 600}}
LAPTOP = {"viewport": {"width": 1280, "height": 800}}


def round_of_taking_money(tab):
    """Every seat is this device's."""
    answer = tab.answer()
    number = answer["view"]["round"]
    while answer["view"]["round"] == number and not answer["outcome"]:
        moves = answer["legal_moves"]
        answer = send(tab, "bank" if "bank" in moves else moves[0])


def until_a_turn(tab):
    """Makes the first legal moves up to a turn, and opens the table as its mover."""
    while (answer := tab.answer())["view"]["phase"] != "turn":
        send(tab, answer["legal_moves"][0])
    tab.page.reload()
    tab.page.locator("[data-curtain], [data-turn]").wait_for()
    if tab.page.locator("[data-curtain]").count():
        tab.press(tab.page.locator("[data-curtain] button").first)
    tab.page.locator("[data-turn=mine] [data-phase=turn]").wait_for()


@pytest.mark.parametrize(("hands", "size"), [("touch", SMALL_PHONE), ("mouse", LAPTOP)])
def test_the_preview_shows_what_is_completed_and_counts_the_coins(open_tab, hands, size):
    tab = open_tab(hands, **size)
    page, box = tab.page, closets("activity")
    box["money"]["unsold"] = 5000
    tab.sit("ludwig", ["me", "me"], components=box)
    round_of_taking_money(tab)
    until_a_turn(tab)
    build = page.locator("[data-build]")
    for index, terms, button in [
        (0, "Costs 4,000, less the 5,000 on it. Leaves you 96,000.", "Buy, gain 1,000"),
        (2, "Costs 8,000, less the 5,000 on it. Leaves you 92,000.", "Buy for 3,000"),
    ]:
        page.keyboard.press("Escape")
        tab.press(page.locator(".market [data-room]").nth(index))
        expect(page.locator("[data-terms]")).to_have_text(terms)
        expect(build).to_contain_text(button)
        expect(page.locator(".in-hand .completes")).to_be_in_viewport(ratio=1)
    mover = tab.answer()["seat"]
    tab.press(build)
    assert tab.answer()["view"]["seats"][mover]["money"] == 92_000


@pytest.mark.parametrize("language", ["en", "ja"])
def test_the_largest_scores_and_purses_do_not_collide(open_tab, language):
    tab = open_tab("touch", language=language)
    box = components()
    box["money"]["start"] = 188_000
    box["scoring"]["seat_points"] = 100
    tab.sit("ludwig", ["me", "easy", "easy", "easy"], components=box)
    check_legible(tab, [(320, 568), (360, 600), (390, 844), (768, 1024), (1280, 800), (1440, 900)])


@pytest.mark.parametrize(
    ("phase", "moves"), [("price", ["price"] * 4), ("turn", ["bank"]), ("turn", ["buy", "place"])]
)
def test_a_hint_leaves_the_castle_room_on_a_small_phone(open_tab, phase, moves):
    tab = open_tab("touch", **SMALL_PHONE)
    tab.sit("ludwig", ["me", "easy"] if phase == "price" else ["me"], hints=True)
    past_the_discard(tab, phase)
    hint(tab, *moves)
    assert tab.page.locator("[data-plan]").bounding_box()["height"] >= 160
    check_legible(tab, [(360, 600)])


def test_the_tutorial_leaves_the_castle_room_on_a_small_phone(open_tab):
    tab = open_tab("touch", **SMALL_PHONE)
    tab.page.goto("/learn/ludwig")
    while not tab.page.locator(".in-hand").count():
        tab.press(tab.page.locator("[data-next], .beckon").first)
    assert tab.page.locator("[data-plan]").bounding_box()["height"] >= 140
    check_legible(tab, [(360, 600)])


@pytest.mark.parametrize("version", [1, 2])
def test_a_solo_result_lists_only_what_a_solo_game_scores(open_tab, version):
    tab = solo(open_tab, components=short_game(cards=3), options={"rules_version": version})
    tab.press(tab.page.locator("[data-plain=bank]"))
    expect(tab.page.locator("[data-result] tbody th")).to_have_text(
        ["Rooms", "Rewards", "Bonus cards", "Money", "Empty stacks"]
    )


def test_a_game_in_which_nobody_buys_gives_warning_and_says_why_it_ended(open_tab):
    tab = open_tab("touch")
    page = tab.page
    tab.sit("ludwig", ["me", "me"])
    while tab.answer()["view"]["idle_left"] > 2:
        round_of_taking_money(tab)
    for warning, chip in [("Ends in 2 rounds", "May end in 2"), ("Last round", "May end now")]:
        until_a_turn(tab)
        expect(page.locator(".prompt")).to_contain_text(f"{warning}, unless someone buys")
        expect(page.locator("[data-page=supply]")).to_have_text(chip)
        round_of_taking_money(tab)
    page.reload()
    expect(page.locator("[data-result]")).to_contain_text("Nobody bought a tile")


def test_a_table_of_the_first_rules_gives_no_such_warning(open_tab):
    tab = open_tab("touch")
    tab.sit("ludwig", ["me", "me"], options={"rules_version": 1})
    for _ in range(4):
        round_of_taking_money(tab)
    until_a_turn(tab)
    expect(tab.page.locator(".prompt")).to_contain_text("Choose a room to try")
