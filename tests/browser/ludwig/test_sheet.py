"""Scoring a whole cardboard game, on one phone and on several."""

import re

from playwright.sync_api import expect

from tests.browser.harness.legibility import check_legible
from tests.browser.ludwig.test_scorer import CASTLE, KEPT, has_total, open_file

SAVING = "**/sheets/*/parts/*"


def started(tab, players=2):
    """The new sheet's address."""
    tab.page.goto("/scorer")
    tab.press(tab.page.get_by_role("link", name="A whole game"))
    tab.page.get_by_role("radio", name=str(players)).check()
    tab.press(tab.button("Start a score sheet"))
    return tab.page.get_by_label("The link for everyone").input_value()


def press(tab, *selectors):
    for selector in selectors:
        tab.press(tab.page.locator(selector))


def pick(tab, *ids):
    press(tab, *(f"[data-pick='{each}']" for each in ids))


def field(tab, label):
    return tab.page.get_by_role("textbox", name=label)


def enter(tab, values):
    for label, value in values.items():
        field(tab, label).fill(str(value))


def totals(tab, *scores):
    expect(tab.page.locator("nav .seat b")).to_have_text([str(score) for score in scores])


def heading(tab):
    return tab.page.locator("[data-result] header")


def test_two_phones_score_a_game_with_one_castle_counted_and_one_laid_out(open_tab):
    host, guest = open_tab("touch"), open_tab("touch", theme="dark")
    link = started(host)
    pick(host, "utility_area", "money", "200")
    host.check_accessible()
    press(host, "[data-next]")
    enter(host, {"Name": "Red <b>", "Score on the track": 10, "Marks left": "21,000"})
    pick(host, "size_200", "all_types")
    press(host, "[data-cards]")
    expect(host.page.locator("[data-count]")).to_have_count(3)
    for size in ("+100", "+100", "+300"):
        host.press(host.button(size))
    host.press(host.button("One more"))
    host.press(host.button("No"))
    expect(field(host, "sq ft of Utility rooms")).to_have_value("500")
    host.check_accessible()
    check_legible(host)

    guest.page.goto("/about")
    guest.page.evaluate("text => localStorage['crenel.ludwig.scorer'] = text", KEPT)
    guest.page.goto(link)
    expect(guest.page.locator("[data-seat='0']")).to_contain_text("All entered")
    press(guest, "[data-seat='1']")
    guest.page.get_by_role("radio", name="Tile by tile").check()
    press(guest, "[data-bring]")
    expect(guest.page.locator("[data-layout]")).to_have_text("4 tiles, worth 9 points")
    # Track, Favors, Bonus cards, money and empty stacks.
    totals(host, 10 + 8 + 4 + 2 + 2 + 2, 1 + 9 + 8 + 2 + 2 + 0)
    enter(guest, {"Score on the track": 20})
    expect(guest.page.locator("[data-differs]")).to_contain_text("comes to 10")
    guest.check_accessible()
    for tab in (host, guest):
        press(tab, "[data-tab=result]")
        expect(heading(tab)).to_have_text("Player 2 wins")
    host.page.reload()
    expect(host.page.locator("[data-standing]").last).to_contain_text("Red <b>")
    expect(host.page.locator("[data-part=favor-money] b")).to_have_text(["4", "8"])
    host.check_accessible()
    check_legible(host)
    assert guest.page.evaluate("localStorage['crenel.ludwig.scorer']") == KEPT


def test_one_screen_does_it_all_down_to_the_tie_break_and_deletes_it(open_tab):
    tab = open_tab()
    link = started(tab)
    pick(tab, "money", "round")
    for card in ("food", "stairs"):
        press(tab, "[data-next]")
        enter(tab, {"Score on the track": 50, "Marks left": 5000})
        pick(tab, card)
        enter(tab, {"round rooms": 1, card: 0})
    expect(heading(tab)).to_have_text("The scores so far")
    for seat, area in enumerate((3000, 2975)):
        press(tab, f"[data-tab='{seat}']")
        enter(tab, {"sq ft of tiles": area})
    expect(heading(tab)).to_contain_text(re.compile("Player 1 wins.*larger castle: 3,000 sq ft"))

    enter(tab, {"Marks left": "5.5"})
    field(tab, "Marks left").blur()
    expect(tab.page.get_by_role("alert")).to_contain_text("whole number")
    enter(tab, {"Marks left": 5})
    expect(tab.page.locator("[data-warnings]").first).to_contain_text("thousands")

    tab.page.goto("/scorer/game")
    tab.press(tab.page.get_by_role("link", name="Player 1 and Player 2"))
    tab.press(tab.button("Delete this sheet"))
    tab.press(tab.button("Delete it"))
    expect(tab.button("Start a score sheet")).to_be_visible()
    tab.expect_error("status of 404")
    tab.page.goto(link)
    expect(tab.page.get_by_role("alert")).to_contain_text("no such score sheet")


def test_entries_outlast_a_lost_connection_and_clash_only_over_one_field(open_tab):
    one, other = open_tab(), open_tab("touch")
    link = started(one)
    one.expect_error("ERR_FAILED")
    one.expect_error("status of 409")
    for tab in (one, other):
        tab.page.goto(f"{link}/1")
    one.page.route(SAVING, lambda route: route.abort())
    enter(one, {"Name": "Red", "Score on the track": 61})
    expect(one.page.locator("[data-trouble]")).to_contain_text("kept here")
    one.page.reload()
    expect(field(one, "Score on the track")).to_have_value("61")
    enter(other, {"Score on the track": 16, "Marks left": 30000})
    totals(other, 19, 0)
    one.page.unroute(SAVING)
    expect(one.page.locator("[data-clash]")).to_contain_text("entered 16 while you entered 61")
    totals(other, 19, 0)
    one.press(one.button("Keep mine"))
    totals(other, 64, 0)
    expect(field(other, "Name")).to_have_value("Red")

    one.page.route(SAVING, lambda route: (route.fetch(), route.abort()))
    enter(one, {"Score on the track": 70})
    expect(one.page.locator("[data-trouble]")).to_be_visible()
    enter(one, {"Score on the track": 71})
    one.page.unroute(SAVING)
    totals(one, 74, 0)
    expect(one.page.locator("[data-clash]")).to_have_count(0)


def test_a_castle_is_laid_out_in_the_sheet_where_another_phone_follows(open_tab):
    one, other = open_tab("touch"), open_tab()
    link = started(one)
    press(one, "[data-seat='1']")
    one.page.get_by_role("radio", name="Tile by tile").check()
    one.press(one.page.get_by_role("link", name="Lay out the tiles"))
    other.page.goto(f"{link}/2/castle")
    for tab in (one, other):
        has_total(tab, "0 points")
    open_file(one, CASTLE)
    has_total(other, "6 points")
    other.page.get_by_role("searchbox").fill("pink 100")
    press(other, "[data-room='Pink Cabinet']", "[data-build]")
    has_total(one, "11 points")
    one.check_accessible()
    one.press(one.page.get_by_role("link", name="Back to the sheet"))
    totals(one, 0, 12)
    expect(field(one, "Marks left")).to_have_value("12000")
    assert one.page.evaluate("localStorage['crenel.ludwig.scorer']") is None
