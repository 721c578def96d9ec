"""Each of the eight rewards can be taken on the table."""

import pytest
from playwright.sync_api import expect

from tests.browser.ludwig.staging import closets, components, own, send, solo


def seated(open_tab, room_type, box=None):
    return solo(open_tab, "touch", components=box or closets(room_type))


def build(tab, selector=".market [data-room][data-choice]"):
    tab.await_turn()
    tab.press(tab.page.locator(selector).first)
    tab.press(tab.page.locator("[data-build]"))


def decide(tab, phase, selector="[data-choice]"):
    tab.press(tab.page.locator(f"[data-decision={phase}] {selector}").first)
    if tab.page.locator("[data-confirm]").count():
        tab.press(tab.page.locator("[data-confirm]"))


@pytest.mark.parametrize(
    ("room_type", "score", "money"),
    [("living", 4, "88,000"), ("activity", 7, "88,000"), ("outdoor", 2, "98,000")],
)
def test_a_reward_that_needs_no_choice_is_previewed_and_paid(open_tab, room_type, score, money):
    tab = seated(open_tab, room_type)
    tab.press(tab.page.locator(".market [data-room]").first)
    expect(tab.page.locator("[data-points]")).to_have_text(f"+{score}")
    expect(tab.page.locator(".in-hand")).to_contain_text("Completes Closet")
    tab.press(tab.page.locator("[data-build]"))
    expect(tab.page.locator("[data-seat] .score")).to_have_text(f"Points:{score}")
    expect(tab.page.locator("[data-seat] .money")).to_have_text(money)


def test_food_gives_another_turn(open_tab):
    tab = seated(open_tab, "food")
    build(tab)
    expect(tab.page.locator(".prompt")).to_contain_text("An extra turn")
    tab.press(tab.page.locator("[data-plain=bank]"))
    assert (tab.answer()["view"]["round"], own(tab)["money"]) == (2, 93_000)


def test_a_corridor_gives_a_free_hallway(open_tab):
    tab = seated(open_tab, "corridor")
    build(tab)
    build(tab, "[data-decision=corridor] [data-room=Hallway][data-choice]")
    assert own(tab)["castle"]["tiles"][2]["name"] == "Hallway"
    assert own(tab)["money"] == 88_000


def test_a_bedroom_puts_the_picked_room_in_the_next_market(open_tab):
    tab = seated(open_tab, "sleeping")
    build(tab)
    decide(tab, "look")
    room = tab.page.locator("[data-decision=pick] [data-room]").first.get_attribute("data-room")
    tab.check_accessible()
    decide(tab, "pick")
    tab.press(tab.page.locator("[data-plain=done]"))
    expect(tab.page.locator(".market [data-room]").first).to_have_attribute("data-room", room)


def test_a_utility_room_gives_a_card(open_tab):
    tab = seated(open_tab, "utility")
    build(tab)
    card = tab.page.locator("[data-decision=keep] [data-card]").first.get_attribute("data-card")
    decide(tab, "keep")
    assert card in [held["id"] for held in own(tab)["hand"]]


def test_a_downstairs_room_gives_the_reward_of_one_s_choice(open_tab):
    tab = seated(open_tab, "downstairs")
    tab.press(tab.page.locator(".market [data-room]").first)
    expect(tab.page.locator(".prompt")).to_contain_text("It fits nowhere")
    tab.press(tab.page.get_by_role("button", name="Put it back"))
    build(tab, "[data-corridor=Stairs]")
    build(tab)
    # The room completes the Stairs too.
    decide(tab, "reward", "[data-reward=corridor]")
    tab.press(tab.page.locator("[data-plain=decline]"))
    expect(tab.page.locator("[data-decision=choose] [data-reward]")).to_have_count(7)
    decide(tab, "choose", "[data-reward=activity]")
    assert own(tab)["score"] == 2 + 5


def test_the_player_orders_two_rewards(open_tab):
    box = closets("utility")
    box["foyer"]["doors"] = ["2:1:E", "0:1:W"]
    tab = seated(open_tab, "utility", box)
    send(tab, send(tab, "buy Hallway")["legal_moves"][0])
    expect(tab.page.locator("[data-tile]")).to_have_count(2)
    # The best place for a room is the Foyer's last door, which completes both.
    build(tab)
    expect(tab.page.locator("[data-decision=reward] [data-reward]")).to_have_count(2)
    decide(tab, "reward", "[data-reward=corridor]")
    tab.press(tab.page.locator("[data-plain=decline]"))
    decide(tab, "keep")
    assert own(tab)["bonus_cards"] == 3


def test_one_reward_for_two_downstairs_rooms_asks_for_no_order(open_tab):
    box = closets("downstairs")
    box["rewards"]["downstairs_every"] = 2
    printed = components()["rooms"]
    for room in box["rooms"][::2]:
        room["doors"] = printed[int(room["name"].split()[1])]["doors"][-2:]
    tab = seated(open_tab, "downstairs", box)

    def on_sale(doors):
        names = [room["name"] for room in box["rooms"] if len(room["doors"]) == doors]
        while not (found := [m["tile"] for m in tab.answer()["choices"] if m.get("tile") in names]):
            send(tab, "bank")
        return found[0]

    send(tab, send(tab, "buy Stairs")["legal_moves"][0])
    send(tab, send(tab, f"buy {on_sale(doors=2)}")["legal_moves"][0])
    send(tab, "decline")
    closet = on_sale(doors=1)
    tab.page.reload()
    build(tab, f".market [data-room='{closet}']")
    expect(tab.page.locator("[data-decision=choose] [data-reward]")).to_have_count(7)
