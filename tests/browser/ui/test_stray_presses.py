"""A press counts only if it was aimed at what is on show."""

import pytest
from playwright.sync_api import expect

from tests.browser.arkadia.staging import StagedTable
from tests.browser.ascension.player import card
from tests.browser.ascension.staging import Stage, deck
from tests.browser.harness.person import Person
from tests.browser.ludwig.staging import closets, own, past_the_discard


def at_ludwig(open_tab):
    tab = open_tab("touch")
    tab.sit("ludwig", ["me"], components=closets("living"))
    past_the_discard(tab, "turn")
    person = Person(tab)
    person.press(tab.page.locator(".market [data-room][data-choice]").first)
    return tab, person


def watchtowers_after_a_pass(open_tab, hands):
    """A table at which a pass is followed at once by the Watchtowers' question."""
    tab = open_tab(hands)
    stage = Stage(tab, deck("watchtower"))
    stage.make(0, "play watchtower", "play watchtower")
    stage.open("pass")
    return tab, Person(tab)


def test_a_burst_of_taps_on_buy_does_not_take_the_money(open_tab):
    tab, person = at_ludwig(open_tab)
    person.press(tab.page.locator("[data-build]"))
    version = tab.answer()["version"]
    assert person.is_over("[data-plain=bank]")
    for _ in range(3):
        person.after(250).press()
    assert (tab.answer()["version"], len(own(tab)["castle"]["tiles"])) == (version, 2)

    person.press(tab.page.locator("[data-plain=bank]"))
    assert tab.answer()["version"] > version


def test_a_tap_made_for_want_of_an_answer_does_not_press_the_answer(open_tab):
    tab, person = at_ludwig(open_tab)
    held = []
    tab.page.route("**/moves*", lambda route: held.append(route), times=1)
    person.press(tab.page.locator("[data-build]"), wait=False)
    while not held:
        tab.page.wait_for_timeout(50)
    person.look()
    held[0].continue_()
    tab.settle()
    version = tab.answer()["version"]
    assert person.is_over("[data-plain=bank]")
    person.after(450).press()
    assert tab.answer()["version"] == version


@pytest.mark.parametrize("hands", ["touch", "mouse"])
def test_a_double_tap_on_pass_leaves_the_watchtowers_question_open(open_tab, hands):
    tab, person = watchtowers_after_a_pass(open_tab, hands)
    person.press(tab.page.locator("[data-skip]"))
    assert person.is_over("[data-skip]")
    person.after(250).press()
    expect(tab.page.locator("[data-step=look]")).to_be_visible()


@pytest.mark.parametrize("key", ["p", "Enter"])
def test_the_watchtowers_question_starts_on_a_rival_and_ignores_the_passs_echo(open_tab, key):
    tab, person = watchtowers_after_a_pass(open_tab, "keys")
    tab.tab_to(tab.page.locator("[data-skip]"))
    person.look()
    person.key(key)
    expect(tab.page.locator("[data-target='look 1']")).to_be_focused()
    person.after(250).key(key)
    expect(tab.page.locator("[data-step=look]")).to_be_visible()


def test_a_double_tap_on_place_does_not_end_the_deployment(open_tab, server):
    tab, table = open_tab("touch"), StagedTable(server.url)
    table.play_until(lambda now: any(choice["kind"] == "worker" for choice in now["choices"]))
    table.show(tab)
    page, person = tab.page, Person(tab)
    person.press(page.locator("[data-figure=worker]"))
    person.press(page.locator("[data-target]").first)
    person.press(page.locator("[data-step=place]"))
    assert person.is_over("[data-step=done]")
    person.after(250).press()
    expect(page.locator("[data-phase]")).to_have_attribute("data-phase", "deploy")


def test_a_double_click_on_a_square_places_one_worker(open_tab, server):
    tab, table = open_tab(), StagedTable(server.url)
    table.play_until(lambda now: any(choice["kind"] == "worker" for choice in now["choices"]))
    table.show(tab)
    page, person = tab.page, Person(tab)
    workers = page.locator("[data-figure=worker]")
    count = int(workers.get_attribute("data-count"))
    person.press(workers)
    person.press(page.locator("[data-target]").first)
    person.after(250).press()
    expect(workers).to_have_attribute("data-count", str(count - 1))
    expect(page.locator(".prompt .fault")).to_have_count(0)

    person.point_at(page.locator("[data-target]").last).after(100).press()
    expect(workers).to_have_attribute("data-count", str(count - 2))
    person.point_at(tab.button("Back")).after(100).press()
    person.after(100).press()
    expect(workers).to_have_attribute("data-count", str(count))


@pytest.mark.parametrize("how", ["tap", "Enter", "Space", "held Enter"])
def test_confirming_twice_shows_no_other_hand(open_tab, how):
    tab = open_tab("touch" if how == "tap" else "keys")
    tab.sit("ascension", ["me", "me"], components=deck(), names=["Ada", "Bo"])
    page, person = tab.page, Person(tab)

    def press_hard(locator):
        if how == "tap":
            person.press(locator)
        else:
            tab.tab_to(locator)
            person.look()
        for _ in range(4):
            if how == "tap":
                person.after(150).press()
            elif how == "held Enter":
                page.keyboard.down("Enter")
                tab.settle()
                person.after(400)
            else:
                person.key(how)
                person.after(150)
        page.keyboard.up("Enter")

    person.press(tab.button("Lift the curtain"))
    person.press(card(tab, "tower"))
    press_hard(page.locator("[data-confirm]"))
    assert tab.answer()["to_move"] == 1
    press_hard(tab.button("Pass the device"))
    expect(page.locator("[data-curtain] h1")).to_have_text("Pass to Bo")
    version = tab.answer()["version"]
    press_hard(tab.button("Lift the curtain"))
    assert tab.await_turn()
    expect(page.locator("[data-card][aria-pressed=true]")).to_have_count(0)
    assert tab.answer()["version"] == version


def test_a_tap_that_lands_as_the_turn_arrives_is_not_a_move(open_tab):
    tab = open_tab("touch")
    stage, person = Stage(tab, deck()), Person(tab)
    stage.open("pass")
    person.point_at(tab.page.locator("[data-skip]"))
    stage.make(0, "pass")
    expect(tab.page.locator("[data-turn=theirs]")).to_be_visible()
    person.look()
    stage.make(1, "pass")
    assert tab.await_turn()
    assert person.is_over("[data-skip]")
    person.after(200).press()
    person.after(450).press()
    assert stage.seen_by(0)["to_move"] == 0

    # A screen reader's click comes from no pointer, and is always meant.
    tab.page.locator("[data-skip]").evaluate("button => button.click()")
    expect(tab.page.locator("[data-turn=theirs]")).to_be_visible()


def test_choosing_a_card_twice_in_a_moment_plays_it(open_tab):
    tab = open_tab("touch")
    stage, person = Stage(tab, deck()), Person(tab)
    stage.open("play tower")
    person.press(card(tab, "tower"))
    person.after(150).press()
    assert stage.seen_by(0)["to_move"] == 1


@pytest.mark.parametrize("hands", ["mouse", "touch"])
def test_typing_goes_on_in_the_chat_as_the_game_begins(open_tab, hands):
    tab = open_tab(hands)
    page, box = tab.page, tab.page.get_by_label("Say something")
    table = tab.sit("ascension", ["me", "open"])
    held = []
    page.route("**/components*", lambda route: held.append(route), times=1)
    box.click()
    Person(tab).look()
    page.keyboard.type("who ")
    tab._ask(f"/tables/{table['id']}/join", {"name": "Bo"})
    box.wait_for(state="detached")
    page.evaluate("pressedAt = 0")
    page.keyboard.type("wilx")
    page.keyboard.press("Backspace")
    held[0].continue_()
    assert tab.await_turn()
    page.keyboard.type("l play 1st")
    expect(box).to_have_value("who will play 1st")
    expect(box).to_be_focused()
    assert tab.answer()["to_move"] == 0
    expect(page.locator("[data-card][aria-pressed=true]")).to_have_count(0)

    page.reload()
    if hands == "touch":
        for name in ("Chat", "Close", "Chat"):
            tab.press(tab.button(name))
    expect(box).to_have_value("who will play 1st")
    box.press("Enter")
    expect(page.get_by_role("log")).to_contain_text("who will play 1st")
    expect(box).to_have_value("")


def test_typing_is_not_turned_on_the_scores_when_they_open(open_tab):
    tab = open_tab()
    page, box = tab.page, tab.page.get_by_label("Say something")
    stage = Stage(tab, deck(), turn_limit=2)
    stage.open("pass")
    box.click()
    Person(tab).look()
    page.keyboard.type("good")
    stage.make(0, "pass")
    stage.make(1, "pass")
    expect(page.locator("[data-result]")).to_be_visible()
    page.keyboard.type(" game")
    expect(page.locator("[data-result]")).to_be_visible()
    expect(box).to_have_value("good game")
