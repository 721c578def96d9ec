"""Hint and Review, as a player uses them."""

import re

import pytest
from playwright.sync_api import expect

import crenel
from crenel.records.record import Record
from tests.browser.harness.legibility import check_legible
from tests.browser.harness.replaying import Script, Seats
from tests.playing import decisions

TINY = ["--limit", "hint_simulations=16", "--limit", "review_simulations=8"]


@pytest.fixture(scope="module")
def server(new_server, tmp_path_factory):
    with new_server(tmp_path_factory.mktemp("coach"), *TINY) as running:
        yield running


def alternatives(tab):
    return tab.page.locator("[data-alternatives] [aria-pressed]")


def ask_for_hint(tab):
    tab.await_turn()
    tab.press(tab.button("Hint"))
    expect(alternatives(tab).first).to_have_attribute("aria-pressed", "true")
    expect(alternatives(tab).first).to_contain_text(re.compile(r"Best.*\d+% to win.*\w[.!]", re.S))


def open_costliest_turn(tab):
    expect(tab.page.locator("[data-review=done]")).to_be_visible()
    tab.press(tab.page.locator("[data-mistake]").first)
    tab.press(tab.button("Show answer"))
    expect(alternatives(tab).last).to_have_attribute("aria-pressed", "true")


def test_a_hint_waits_for_confirmation_and_a_review_leads_to_practice(open_tab):
    tab = open_tab("touch")
    page = tab.page
    tab.visit("/new/ascension")
    expect(page.get_by_label("Allow hints")).to_be_checked()
    page.get_by_label("Seat 2", exact=True).select_option("open")
    expect(page.get_by_label("Allow hints")).not_to_be_checked()

    table = tab.sit("ascension", ["me", "random"], hints=True, options={"turn_limit": 14})
    before = tab.answer()["version"]
    ask_for_hint(tab)
    tab.check_accessible()
    assert tab.answer()["version"] == before
    tab.press(page.locator("[data-confirm]"))
    assert tab.answer()["version"] > before
    expect(alternatives(tab)).to_have_count(0)

    tab._ask(f"/tables/{table['id']}/seats/0/leave", {"bot": "random"}, table["token"])
    tab.press(page.get_by_role("link", name="Review"))
    expect(page.locator("[data-review=done]")).to_be_visible()
    chart = page.get_by_role("slider", name="Chance of winning")
    expect(chart).to_have_attribute("aria-valuetext", re.compile(r"Round 1: .*all secrets \d+%"))
    tab.check_accessible()
    tab.press(tab.button("Close"))
    tab.press(tab.button("Next turn"))
    tab.press(tab.button("Play from here"))
    expect(page.get_by_text("Practice", exact=True)).to_be_visible()
    assert tab.await_turn()


@pytest.mark.parametrize("game", crenel.GAMES)
def test_an_uploaded_record_shows_the_better_turn_and_plays_on_with_hints(open_tab, tmp_path, game):
    state = crenel.load(game, 2).new(5)
    for count, _ in enumerate(decisions(state, seed=1)):
        if count == 30:
            break
    path = tmp_path / "record.json"
    tab = open_tab()
    page = tab.page
    tab.expect_error("status of 422")
    tab.visit("/")
    tab.press(page.get_by_role("link", name="Review a recorded game"))
    path.write_text("no record", encoding="utf-8")
    page.get_by_label("Choose a record").set_input_files(path)
    expect(page.get_by_role("alert")).to_contain_text("not a game’s record")
    path.write_text(Record.of(state).to_json(), encoding="utf-16")
    page.get_by_label("Choose a record").set_input_files(path)

    open_costliest_turn(tab)
    expect(alternatives(tab).last).to_contain_text(
        re.compile(r"Coach’s.*\d+% to win.*\w[.!]", re.S)
    )
    if game == next(iter(crenel.GAMES)):  # axe is slow, and the coach looks alike in all
        tab.check_accessible()
    tab.press(alternatives(tab).first)
    expect(alternatives(tab).first).to_have_attribute("aria-pressed", "true")
    tab.press(tab.button("Play from here"))
    expect(page.get_by_text("Practice", exact=True)).to_be_visible()
    ask_for_hint(tab)
    tab.press(alternatives(tab).last)
    expect(alternatives(tab).last).to_have_attribute("aria-pressed", "true")
    expect(tab.button("Back")).to_be_visible()


@pytest.mark.parametrize("game", crenel.GAMES)
def test_a_hint_leaves_a_small_phone_its_table(open_tab, game):
    tab = open_tab("touch", viewport={"width": 360, "height": 600})
    tab.sit(game, hints=True)
    table = tab.page.locator("[data-turn]")
    height = table.bounding_box()["height"]
    ask_for_hint(tab)
    assert table.bounding_box()["height"] > 0.9 * height
    check_legible(tab, [(360, 600)])
    expect(alternatives(tab).first.get_by_text("to win")).to_be_visible()
    facts = tab.page.locator("[data-alternatives] p").first
    expect(facts).to_be_hidden()
    tab.press(tab.button("What this turn does"))
    expect(facts).to_be_visible()

    tab.page.set_viewport_size({"width": 360, "height": 660})
    expect(facts).to_be_visible()
    assert facts.evaluate("text => text.scrollHeight <= text.clientHeight")
    assert facts.bounding_box()["y"] + facts.bounding_box()["height"] <= table.bounding_box()["y"]


def test_replay_and_review_open_at_ones_own_seat_and_name_everyone(open_tab, request):
    tab = open_tab()
    page = tab.page
    game = crenel.load("ascension", 2, turn_limit=4)
    script = Script(game, request.config.getoption("seed_offset"))
    seats = Seats(tab, script, ["Ada", "Bo"])
    seats.play_up_to(len(script.moves))
    seats.open(1)
    with page.expect_download() as download:
        page.get_by_role("link", name="Record").click()

    tab.press(page.get_by_role("link", name="Replay"))
    expect(page.get_by_label("Whose view").locator(":checked")).to_have_text("As Bo")
    expect(page.locator(".seat", has_text="Bo")).to_contain_text("you")
    whose = page.get_by_label("Whose turns")
    tab.visit(f"/review/{seats.id}")
    expect(whose.locator(":checked")).to_have_text("Bo")
    page.get_by_label("Whose view").select_option(label="As Ada")
    expect(whose.locator(":checked")).to_have_text("Ada")
    with page.expect_request("**/practice") as asked:
        tab.press(tab.button("Play from here"))
    assert asked.value.post_data_json["seat"] == 0
    expect(page.get_by_text("Practice", exact=True)).to_be_visible()

    tab.visit("/review")
    page.get_by_label("Choose a record").set_input_files(download.value.path())
    expect(whose.locator("option")).to_have_text(["Ada", "Bo"])
