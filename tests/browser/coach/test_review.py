"""A review's figures, and its costly turns as puzzles."""

import re

import pytest
from playwright.sync_api import expect

import crenel
from crenel.records.record import Record
from tests.browser.coach.test_coach import TINY, alternatives
from tests.browser.harness.legibility import check_legible
from tests.browser.harness.tab import thorough
from tests.playing import decisions


@pytest.fixture(scope="module")
def server(new_server, tmp_path_factory):
    with new_server(tmp_path_factory.mktemp("review"), *TINY) as running:
        yield running


def upload(tab, folder, game, players=2):
    """Opens the review of 30 random moves."""
    state = crenel.load(game, players).new(5)
    for count, _ in enumerate(decisions(state, seed=1)):
        if count == 30:
            break
    path = folder / "record.json"
    path.write_text(Record.of(state).to_json(), encoding="utf-8")
    tab.visit("/review")
    tab.page.locator("input[type=file]").set_input_files(path)
    expect(tab.page.locator("[data-review=done]")).to_be_visible()


def figures(text):
    return [int(each.replace("−", "-")) for each in re.findall(r"[−+]?\d+(?=%)", text)]


def judge_harshly(route):
    """The driver may hit on the answer, which would end the puzzle."""
    judged = route.fetch().json()
    judged["played"]["chance"] = 0
    route.fulfill(json=judged)


def test_the_chart_agrees_with_its_marks_and_luck_and_choice_add_up(open_tab, tmp_path):
    tab = open_tab()
    page = tab.page
    upload(tab, tmp_path, "ludwig")
    accuracies = page.get_by_role("list", name="Accuracy").get_by_role("listitem")
    expect(accuracies).to_have_text([re.compile(rf"Player {n} (\d+%|little)") for n in (1, 2)])
    *parts, end = figures(page.locator("[data-ledger] dl").inner_text())
    assert (len(parts), sum(parts)) == (4, end)

    mistake = page.locator("[data-mistake]").first
    tab.press(mistake)
    tab.await_turn()
    could_be = figures(mistake.inner_text())[1]
    chart = page.get_by_role("slider", name="Chance of winning")
    assert f"As Player 1 could tell {could_be}%" in chart.get_attribute("aria-valuetext")
    named = re.search(r"Round \d+", mistake.inner_text()).group()
    expect(page.locator("[data-turn]")).to_contain_text(f"{named} ·")
    page.get_by_label("All secrets", exact=True).check()
    expect(chart).to_have_attribute("aria-valuetext", re.compile(r"Player 1 \d+%.*Player 2 \d+%"))

    tab.press(tab.button("Close"))
    expect(page.get_by_role("region", name="Replay")).to_contain_text(f"{named} of")
    expect(page.locator("[data-turn=theirs]")).to_be_visible()


@pytest.mark.parametrize(
    ("game", "players"),
    [("arkadia", 2), thorough("ascension", 2), thorough("ludwig", 2), thorough("ludwig", 1)],
)
def test_a_costly_turn_is_tried_before_its_answer_and_outlasts_reloads(
    open_tab, tmp_path, game, players
):
    tab = open_tab("touch")
    page = tab.page
    upload(tab, tmp_path, game, players)
    tab.press(page.locator("[data-mistake]").first)
    expect(page.get_by_role("heading", name="find a better turn")).to_be_visible()
    expect(alternatives(tab)).to_have_count(0)

    confirm = page.locator("[data-confirm]")
    # So that the driver stops short of sending.
    page.route("**/attempt", lambda route: route.abort())
    tab.expect_error("ERR_FAILED")
    while not confirm.count():
        tab.play(game, steps=1)
        tab.settle()
    page.unroute("**/attempt")
    page.route("**/attempt", judge_harshly)
    page.reload()
    tab.press(confirm)
    expect(alternatives(tab).nth(1)).to_have_attribute("aria-pressed", "true")
    expect(alternatives(tab).nth(1)).to_contain_text("Your try")
    expect(alternatives(tab)).to_have_count(2)
    check_legible(tab, [(360, 740)])

    page.reload()
    expect(page.locator("[data-puzzle]").get_by_role("status")).to_contain_text("Your try is")
    tab.press(tab.button("Try again"))
    # A try that won shows a finished game until the position is back.
    expect(page.locator("[data-turn=mine]")).to_be_visible()
    tab.press(tab.button("Show answer"))
    expect(alternatives(tab).last).to_contain_text("Coach’s")
    expect(alternatives(tab)).to_have_count(3)
    tab.check_accessible()


def test_the_coachs_own_turn_solves_the_puzzle(open_tab, tmp_path):
    tab = open_tab()
    page = tab.page
    upload(tab, tmp_path, "ludwig")
    tab.press(page.locator("[data-mistake]").first)
    tab.await_turn()
    # The answer is drafted as a reload would bring it back.
    page.evaluate("""() => {
        const place = JSON.parse(sessionStorage['crenel.review.']);
        place.puzzle.unsent.steps = place.puzzle.mistake.better.moves.map(({ text }) => [text]);
        sessionStorage['crenel.review.'] = JSON.stringify(place);
    }""")
    page.reload()
    tries = []
    page.on("request", lambda request: request.url.endswith("/attempt") and tries.append(request))
    page.locator("[data-confirm]").wait_for()
    page.evaluate("window.inRealTime = true")
    page.wait_for_timeout(500)
    page.locator("[data-confirm]").dblclick()
    expect(page.locator("[data-puzzle]")).to_contain_text("Solved!")
    expect(alternatives(tab)).to_have_count(3)
    assert len(tries) == 1
    assert "/review" in page.url
