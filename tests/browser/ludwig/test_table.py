"""What the table shows, and the ways to handle the plan and the market."""

import pytest
from playwright.sync_api import expect

from tests.browser.harness.tab import thorough
from tests.browser.ludwig.player import point_at
from tests.browser.ludwig.staging import market, own, past_the_discard, send, short_game, solo

FOYER_BOX = "document.querySelector('[data-tile]').getBoundingClientRect()"
SMALLEST_TEXT = """() => Math.min(...[...document.querySelectorAll('[data-phase] *')]
    .filter(e => e.checkVisibility()
        && [...e.childNodes].some(n => n.nodeType === 3 && n.data.trim()))
    .map(e => parseFloat(getComputedStyle(e).fontSize) * (e.getScreenCTM?.().a ?? 1)))"""


def middle(locator):
    box = locator.bounding_box()
    return box["x"] + box["width"] / 2, box["y"] + box["height"] / 2


def drag(tab, start, end):
    tab.page.mouse.move(*start)
    tab.page.mouse.down()
    tab.page.mouse.move(*end, steps=4)
    tab.page.mouse.up()


@pytest.mark.parametrize(("hands", "theme"), [("touch", "light"), thorough("mouse", "dark")])
def test_the_middle_of_a_game_is_accessible_and_legible(open_tab, hands, theme):
    tab = open_tab(hands, theme=theme)
    tab.sit("ludwig", ["me", "easy", "easy", "easy"])
    tab.check_accessible()
    tab.play("ludwig", steps=5)
    tab.await_turn()
    for _ in range(2):
        tab.check_accessible()
        assert tab.page.evaluate(SMALLEST_TEXT) > 11.99
        tab.play("ludwig", steps=1)
        tab.await_turn()


def test_rooms_are_priced_by_drag_and_by_tap(open_tab):
    tab = open_tab("mouse")
    tab.sit("ludwig", ["me", "easy"])
    past_the_discard(tab, "price")
    a, b, c, d, e = market(tab)
    rooms = tab.page.locator(".market [data-room]")
    drag(tab, middle(rooms.nth(0)), middle(rooms.nth(4)))
    tab.press(rooms.nth(1))
    tab.press(rooms.nth(2))
    assert market(tab) == [e, c, b, d, a]
    tab.press(tab.page.locator("[data-prices]"))
    prices = [(x["room"], x["price"]) for x in tab.answer()["events"] if x["kind"] == "price"]
    assert prices == [(e, 4000), (c, 6000), (b, 8000), (d, 10000), (a, 15000)]


def test_a_tile_is_tried_privately_when_it_cannot_be_bought(open_tab):
    tab = open_tab("touch")
    tab.sit("ludwig", ["me", "easy"])
    version = tab.answer()["version"]
    tab.press(tab.page.locator("[data-corridor=Hallway]"))
    expect(tab.page.locator("[data-door]")).to_have_count(3)
    expect(tab.page.locator(".prompt")).to_contain_text("You are trying Hallway")
    expect(tab.page.locator("[data-build]")).to_have_count(0)
    assert tab.answer()["version"] == version


def test_the_ghost_snaps_turns_steps_and_is_built_where_it_stands(open_tab):
    tab = solo(open_tab, "touch")
    tab.press(tab.page.locator("[data-corridor=Stairs]"))
    ghost = tab.page.locator("[data-ghost]")
    places = set()
    for _ in range(3):
        places.add(ghost.get_attribute("data-ghost"))
        tab.press(tab.page.get_by_role("button", name="Next place"))
    assert places == {"3,1,2", "1,3,3", "-3,1,0"}
    tab.press(tab.page.get_by_role("button", name="Turn", exact=True))
    expect(ghost).not_to_have_attribute("data-ghost", "3,1,2")
    doors = tab.page.locator("[data-door]").all()
    point_at(tab, min(doors, key=lambda door: middle(door)[0]))
    expect(ghost).to_have_attribute("data-ghost", "-3,1,0")
    tab.press(tab.page.locator("[data-build]"))
    built = own(tab)["castle"]["tiles"][1]
    assert [built[key] for key in ("name", "x", "y", "turns")] == ["Stairs", -3, 1, 0]


def test_the_ghost_follows_arrows_and_a_drag(open_tab):
    tab = solo(open_tab)
    tab.press(tab.page.locator("[data-corridor=Stairs]"))
    ghost = tab.page.locator("[data-ghost]")
    expect(ghost).to_have_attribute("data-ghost", "3,1,2")
    tab.page.keyboard.press("ArrowDown")
    expect(ghost).to_have_attribute("data-ghost", "1,3,3")
    x, y = middle(tab.page.locator("[data-tile=Foyer]"))
    drag(tab, middle(ghost), (x - 150, y))
    expect(ghost).to_have_attribute("data-ghost", "-3,1,0")


def foyer(tab):
    return tab.page.evaluate(f"{FOYER_BOX}.toJSON()")


def is_drawn(tab, before, times, moved=0):
    """Waits for the Foyer to be so many times as wide as before, and moved so far to the right."""
    tab.page.wait_for_function(
        f"""([width, x]) => {{
            const box = {FOYER_BOX};
            return Math.abs(box.width - width) + Math.abs(box.x + box.width / 2 - x) < 3;
        }}""",
        arg=[before["width"] * times, before["x"] + before["width"] / 2 + moved],
    )


def test_the_plan_pans_zooms_and_fits(open_tab):
    tab = solo(open_tab)
    page, before, (x, y) = tab.page, foyer(tab), middle(tab.page.locator("[data-tile]"))
    drag(tab, (x, y), (x + 80, y))
    is_drawn(tab, before, 1, moved=80)
    page.keyboard.press("0")
    is_drawn(tab, before, 1)
    tab.press(page.get_by_role("button", name="Zoom in"))
    is_drawn(tab, before, 1.4)
    page.keyboard.press("-")
    is_drawn(tab, before, 1)
    page.mouse.move(x, y)
    page.mouse.wheel(0, 347)
    is_drawn(tab, before, 0.5)


def test_two_fingers_zoom_the_plan(open_tab):
    tab = solo(open_tab, "touch")
    before, (x, y) = foyer(tab), middle(tab.page.locator("[data-tile]"))
    screen = tab.context.new_cdp_session(tab.page)
    for kind, apart in [("touchStart", 40), ("touchMove", 120)]:
        fingers = [{"x": x, "y": y}, {"x": x + apart, "y": y}]
        screen.send("Input.dispatchTouchEvent", {"type": kind, "touchPoints": fingers})
    screen.send("Input.dispatchTouchEvent", {"type": "touchEnd", "touchPoints": []})
    is_drawn(tab, before, 3)


def test_the_last_round_is_announced(open_tab):
    tab = open_tab("touch")
    tab.sit("ludwig", ["me"], components=short_game(cards=6))
    past_the_discard(tab, "turn")
    expect(tab.page.locator("[data-page=supply]")).to_have_text("3 cards")
    send(tab, "bank")
    expect(tab.page.locator("[data-page=supply]")).to_have_text("Last round")


def test_favors_and_bonus_cards_show_what_they_are_worth(open_tab):
    tab = open_tab("mouse")
    tab.sit("ludwig", ["me", "easy"])
    past_the_discard(tab, "price")
    for favor in tab.answer()["view"]["favors"]:
        worth = tab.page.locator(f"[data-favor={favor['id']}] .worth")
        expect(worth).to_have_text([f"+{points}" for points in favor["points"]])
    hand = tab.page.locator("[data-card] .worth")
    expect(hand).to_have_text([f"+{card['points']}" for card in own(tab)["hand"]])


def test_a_spectator_follows_the_building_and_the_log_points_at_a_tile(open_tab):
    player = open_tab("mouse")
    table = player.sit("ludwig", ["me", "me"])
    watcher = open_tab("mouse", motion=True)
    watcher.page.goto(f"/t/{table['id']}")
    answer = player.answer()
    while answer["view"]["phase"] != "turn":
        answer = send(player, answer["legal_moves"][0])
    send(player, send(player, "buy Stairs")["legal_moves"][0])
    page = watcher.page
    expect(page.locator("[data-tile=Stairs]")).to_be_visible()
    expect(page.locator("[data-card]")).to_have_count(0)
    watcher.press(page.locator("[data-seat='0']"))
    expect(page.locator("[data-tile=Stairs]")).to_have_count(0)
    page.locator("aside").get_by_text("built Stairs").hover()
    expect(page.locator("[data-tile=Stairs]")).to_be_visible()
    expect(page.locator(".inspected")).to_have_count(1)
