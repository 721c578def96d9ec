"""Building a card from menus, and trying it."""

import pytest
from playwright.sync_api import expect

from tests.browser.harness.legibility import check_legible
from tests.browser.lab.test_variants import SMALL_PHONE, choose, press


def step(page, number):
    return page.get_by_role("group", name=f"Step {number}")


def expect_steps(page, *steps):
    expect(page.get_by_role("dialog").get_by_role("listitem")).to_have_count(len(steps))
    for number, values in enumerate(steps, 1):
        for label, value in zip(("Verb", "Count", "Target"), values, strict=True):
            expect(step(page, number).get_by_label(label)).to_have_value(str(value))


def test_a_card_is_built_from_menus_played_at_once_and_found_again(open_tab):
    tab = open_tab("touch")
    page = tab.page
    tab.visit("/lab/ascension")
    press(page, "Invent a card")
    builder = page.get_by_role("dialog")
    builder.get_by_label("Name").fill("<b>Sling")
    step(page, 1).get_by_label("Count").select_option("2")
    expect(step(page, 1).get_by_label("Target")).not_to_contain_text("attacker")
    press(page, "Add a step")
    step(page, 2).get_by_label("Count").select_option("3")
    press(page, "Move this step up")
    expect(builder.get_by_label("as text")).to_have_value("draw 3 me; hit 2 a rival")
    expect(builder.locator(".face")).to_contain_text("Draw 3 cards. Then aim 2 hits")
    tab.check_accessible()

    press(page, "Try it now")
    assert tab.await_turn()
    expect(page.get_by_text("Trying <b>Sling.")).to_be_visible()
    expect(page.locator("[data-card=b_sling][data-choice]")).to_be_visible()
    page.reload()
    tab.await_turn()
    check_legible(tab, [(360, 600), (1280, 800)])
    tab.press(page.get_by_role("link", name="Back to the draft"))
    expect_steps(page, ("draw", 3, "me"), ("hit", 2, "a rival"))

    tab.expect_error("status of 422")
    builder.get_by_role("spinbutton", name="2 players").fill("0")
    press(page, "Try it now")
    expect(builder.get_by_role("alert")).to_contain_text("no copies of this card")
    press(page, "Done")
    expect(page).to_have_url("/lab/ascension")
    expect(page.get_by_role("group", name="<b>Sling")).to_contain_text("Draw 3 cards")


def test_text_opens_in_the_menus_and_its_mistakes_are_mended(open_tab):
    tab = open_tab()
    page = tab.page
    tab.visit("/lab/ascension")
    press(page, "Open")
    choose(page, b"name,does,when,copies\nTower,,,9\nRoof,,,3\nMoat,Block 2; draw,attacked,3")
    press(page, "Edit and try")
    expect_steps(page, ("block", 2, "me"), ("draw", 1, "me"))
    text, alert = page.get_by_label("as text"), page.get_by_role("alert")

    text.fill("block 1; Hti 2 attacker")
    expect(alert).to_contain_text("Step 2: “hti” does not fit here. Did you mean “hit”?")
    expect(tab.button("Try it now")).to_be_disabled()
    page.reload()
    press(page, "Use “hit”")
    expect_steps(page, ("block", 1, "me"), ("hit", 2, "attacker"))

    page.get_by_label("It works").select_option("When played")
    press(page, "Use “a rival”")
    expect_steps(page, ("block", 1, "me"), ("hit", 2, "a rival"))
    step(page, 2).get_by_label("Verb").select_option("Build")
    expect(alert).to_contain_text("Step 2: “build” lays the card")
    step(page, 1).get_by_role("button", name="Remove this step").click()
    page.get_by_label("Copies needed").select_option("2")
    press(page, "Use “1”")
    expect(alert).to_have_count(0)
    expect(text).to_have_value("build 2 me")

    text.fill("")
    expect(alert).to_contain_text("Write a step")
    tab.expect_error("ERR_FAILED")
    page.route("**/questions/card", lambda route: route.abort(), times=1)
    text.fill("skip 1 leader")
    press(page, "Try again")
    expect_steps(page, ("skip", 1, "leader"))


def test_the_expansion_is_a_starting_point(open_tab):
    tab = open_tab()
    page = tab.page
    tab.visit("/lab/ascension")
    press(page, "Open")
    tab.press(page.get_by_role("button", name="Siege and Market"))
    expect(tab.button("Edit and try")).to_have_count(8)
    press(page, "Invent a card")
    page.get_by_label("Start from an example").select_option("Moat")
    expect(page.get_by_role("dialog").get_by_label("Name")).to_have_value("Moat 2")
    expect(page.get_by_label("It works")).to_have_value("attacked")
    press(page, "Done")
    expect(page.get_by_role("group", name="Moat 2")).to_contain_text("When you are attacked")
    expect(page.get_by_text("Playable", exact=True)).to_be_visible()


@pytest.mark.parametrize(("language", "invent"), [("en", "Invent a card"), ("ja", "カードを考案")])
def test_the_builder_fits_a_small_phone(open_tab, language, invent):
    tab = open_tab("touch", language=language)
    tab.visit("/lab/ascension")
    press(tab.page, invent)
    tab.page.locator(".does").fill("discard 1 each rival; play 1 any rivals")
    expect(tab.page.get_by_role("dialog").get_by_role("listitem")).to_have_count(2)
    check_legible(tab, [*SMALL_PHONE, (768, 1024)])
