"""No tap or key makes a move that the player did not mean, and a reload loses none."""

import re

import pytest
from playwright.sync_api import expect

from tests.browser.ludwig.staging import (
    closets,
    first_move,
    hint,
    market,
    own,
    past_the_discard,
    send,
    solo,
)

ROOMS = ".market [data-room]"


def confirms(tab, words):
    expect(tab.page.locator("[data-confirm]")).to_have_accessible_description(words)


def pricing(open_tab, hands="mouse", **table):
    tab = open_tab(hands)
    tab.sit("ludwig", ["me", "easy"], **table)
    past_the_discard(tab, "price")
    return tab, tab.page.locator(ROOMS)


def test_a_room_is_never_on_the_plan_while_confirm_would_take_money(open_tab):
    tab = solo(open_tab, hints=True)
    page = tab.page
    tab.press(page.locator("[data-corridor=Stairs]"))
    expect(page.locator("[data-ghost]")).to_be_visible()
    hint(tab, "bank")
    confirms(tab, "Take 5,000 Marks?")
    expect(page.locator("[data-ghost], .in-hand")).to_have_count(0)

    tab.press(page.locator("[data-corridor=Stairs]"))
    expect(page.locator("[data-ghost]")).to_be_visible()
    expect(page.locator("[data-confirm]")).to_have_count(0)
    tab.press(page.locator("[data-build]"))
    assert (own(tab)["money"], own(tab)["castle"]["tiles"][1]["name"]) == (12_000, "Stairs")


@pytest.mark.parametrize(
    ("room_type", "before", "move", "words"),
    [
        ("living", [], "buy Closet, place", r"Build Closet \d+ for 2,000\?"),
        (
            "food",
            [],
            "buy Closet, place, buy Closet, place, bank",
            r"Build Closet \d+ and Closet \d+ for 6,000\? Take 5,000 Marks\?",
        ),
        ("corridor", ["buy Closet", "place"], "free Stairs, place", r"Build Stairs\?"),
        ("corridor", ["buy Closet", "place"], "decline", r"Decline the free Hallway or Stairs\?"),
        ("utility", ["buy Closet", "place"], "keep", r"Keep the card for .+\?"),
        ("sleeping", ["buy Closet", "place"], "look 200", r"Look through the 200 sq ft stack\?"),
        ("sleeping", ["buy Closet", "place", "look"], "pick, pick", r"Pick Closet \d+\?"),
        ("sleeping", ["buy Closet", "place", "look"], "done", r"Pick no more rooms\?"),
    ],
)
def test_confirm_names_a_hint_of_any_kind(open_tab, room_type, before, move, words):
    tab = solo(open_tab, components=closets(room_type), hints=True)
    for start in before:
        send(tab, first_move(tab.answer(), start)["text"])
    expect(tab.page.locator("[data-phase]")).to_have_attribute(
        "data-phase", tab.answer()["view"]["phase"]
    )
    hint(tab, *move.split(", "))
    confirms(tab, re.compile(f"^{words}$"))


def test_confirm_names_the_discard(open_tab):
    tab = open_tab()
    tab.sit("ludwig", ["me", "easy"])
    card = tab.page.locator("[data-decision] [data-card]").first
    title = card.locator("b").text_content()
    tab.press(card)
    confirms(tab, f"Give up the card for {title}?")


def test_confirm_names_the_reward_that_is_chosen(open_tab):
    tab = solo(open_tab, components=closets("downstairs"))
    page = tab.page
    for start in ["buy Stairs", "place", "buy Closet", "place"]:
        send(tab, first_move(tab.answer(), start)["text"])
    tab.press(page.locator("[data-decision=reward] [data-reward=corridor]"))
    tab.press(page.locator("[data-plain=decline]"))
    tab.press(page.locator("[data-decision=choose] [data-reward=outdoor]"))
    confirms(tab, "Take the Outdoor reward?")


def test_trying_rooms_swaps_no_prices(open_tab):
    tab, rooms = pricing(open_tab)
    dealt = market(tab)
    tab.press(rooms.nth(0))
    tab.press(tab.button("Try it"))
    tab.press(rooms.nth(2))
    expect(tab.page.locator(".in-hand h2")).to_have_text(dealt[2].replace("'", "’"))
    tab.press(tab.button("Back"))
    tab.press(rooms.nth(1))
    tab.press(tab.page.locator("[data-corridor=Stairs]"))
    tab.press(tab.button("Back"))
    tab.press(rooms.nth(3))
    assert market(tab) == dealt


def test_swaps_outlast_a_reload_and_a_hint_and_back_takes_back_one(open_tab):
    tab, rooms = pricing(open_tab, "touch", hints=True)
    a, b, c, d, e = market(tab)
    for index in (0, 1, 4, 4, 2, 3):
        tab.press(rooms.nth(index))
    tab.page.reload()
    tab.await_turn()
    assert market(tab) == [b, a, d, c, e]
    hint(tab, *["price"] * 4)
    confirms(tab, "Set the prices that the market shows?")
    for order in ([b, a, d, c, e], [b, a, c, d, e], [a, b, c, d, e]):
        tab.press(tab.button("Back"))
        assert market(tab) == order
    expect(tab.button("Back")).to_have_count(0)


@pytest.mark.parametrize("then", [None, "Next place", "Zoom in", "the plan"])
def test_enter_builds_a_tile_that_was_chosen_by_mouse(open_tab, then):
    tab = solo(open_tab)
    tab.press(tab.page.locator("[data-corridor=Stairs]"))
    ghost = tab.page.locator("[data-ghost]")
    ghost.wait_for()
    if then:
        tab.press(ghost if then == "the plan" else tab.button(then))
    place = ghost.get_attribute("data-ghost")
    tab.page.keyboard.press("Enter")
    expect(tab.page.locator("[data-tile=Stairs]")).to_be_visible()
    tab.settle()
    assert "{x},{y},{turns}".format(**own(tab)["castle"]["tiles"][1]) == place


def test_enter_is_neither_promised_nor_a_way_back_when_a_tile_is_only_tried(open_tab):
    tab, _ = pricing(open_tab)
    tab.press(tab.page.locator("[data-corridor=Stairs]"))
    tab.page.keyboard.press("Enter")
    expect(tab.page.locator("[data-ghost]")).to_be_visible()
    expect(tab.page.locator(".in-hand")).not_to_contain_text("Enter")


def test_a_reload_in_a_food_turn_keeps_the_purchase_that_earned_it(open_tab):
    tab = solo(open_tab, "touch", components=closets("food"))
    page, room = tab.page, market(tab)[0]
    tab.press(page.locator(ROOMS).first)
    tab.press(page.locator("[data-build]"))
    page.reload()
    expect(page.locator(".prompt")).to_contain_text("An extra turn")
    expect(page.locator(f"[data-tile='{room}']")).to_be_visible()
    tab.press(page.locator("[data-plain=bank]"))
    assert (own(tab)["castle"]["tiles"][1]["name"], own(tab)["money"]) == (room, 93_000)


def test_taps_while_a_lesson_is_read_do_not_spoil_its_next_step(open_tab):
    tab = open_tab("touch")
    page = tab.page
    page.goto("/learn/ludwig")
    for selector in ["[data-next]", "[data-card=size_400]", "[data-confirm]"]:
        tab.press(page.locator(selector))
    page.locator("[data-lesson=cards]").wait_for()
    dealt = market(tab)
    dining = page.locator("[data-room='Dining Room']")
    tab.press(page.locator(ROOMS).last)
    tab.press(dining)
    expect(page.get_by_role("tooltip")).to_contain_text("+3 for each Living room joined to it")
    # The lesson's words about the room are those of its card.
    expect(page.get_by_role("tooltip")).to_contain_text("Food · 300 sq ft · 1 point")
    tab.press(page.locator("[data-next]"))
    page.locator("[data-lesson=price]").wait_for()
    assert market(tab) == dealt
    tab.press(dining)
    tab.press(page.locator(ROOMS).first)
    tab.press(page.locator("[data-prices]"))
    expect(page.locator("[data-lesson=build]")).to_be_visible()

    tab.press(dining)
    mark = page.locator("[data-wanted]")
    expect(mark).to_have_css("filter", "none")
    expect(mark.locator("path").first).to_have_css("stroke-width", "12px")
