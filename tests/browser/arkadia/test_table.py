"""What the table shows, checked against what the server says."""

import re

import pytest
from playwright.sync_api import expect

from tests.browser.arkadia.player import aim, look, place, use
from tests.browser.arkadia.staging import StagedTable
from tests.browser.harness.legibility import check_legible
from tests.browser.harness.person import Person
from tests.browser.harness.tab import thorough

FOUR = ("Ada", "Bruno", "Chiara", "Domenico")
PHONES = [(360, 600), (360, 740)]
SMALLEST_TEXT = """() => Math.min(...[...document.querySelectorAll('.arkadia *')]
  .filter((e) => [...e.childNodes].some((n) => n.nodeType === 3 && n.data.trim()))
  .filter((e) => e.checkVisibility())
  .map((e) => parseFloat(getComputedStyle(e).fontSize) * (e.getScreenCTM?.().a ?? 1)))"""


def at_phase(phase, turn=0):
    return lambda table: table["view"]["phase"] == phase and table["view"]["turn"] >= turn


def offered(table, kind):
    return [choice for choice in table["choices"] if choice["kind"] == kind]


def name_of(square):
    return f"{chr(ord('a') + square[0])}{square[1] + 1}"


def middle_of(locator):
    box = locator.bounding_box()
    return box["x"] + box["width"] / 2, box["y"] + box["height"] / 2


def prompt(tab):
    return tab.page.locator(".prompt")


@pytest.fixture
def seated(open_tab, server):
    """Opens a tab on a game that was played until `wanted`. Returns it and the server's table."""

    def seat(wanted, hands="mouse", names=FOUR[:2], rules="returning", body=(), **settings):
        for _ in range(10):  # a table's seed cannot be chosen, and a rare deal may end first
            staged = StagedTable(server.url, names, **{"options": {"rules": rules}, **dict(body)})
            table = staged.play_until(wanted)
            if not table["outcome"]:
                tab = open_tab(hands, **settings)
                staged.show(tab)
                return tab, table
        raise AssertionError("no game reached the position")

    return seat


@pytest.mark.parametrize(
    ("hands", "theme", "language"), [("touch", "dark", "ja"), thorough("mouse", "light", "en")]
)
def test_a_game_in_full_swing_is_legible_and_accessible(seated, hands, theme, language):
    tab, table = seated(
        at_phase("action", 13), hands, FOUR, "rulebook", theme=theme, language=language
    )
    page, view = tab.page, table["view"]
    needs = page.locator("[data-building=unfinished] [data-needs]")
    expect(needs).to_have_text([str(len(b["needs"])) for b in view["buildings"] if b["needs"]])
    expect(page.locator("[data-camp]")).to_have_count(len(view["board"]["camps"]))
    expect(page.locator("[data-worker]")).to_have_count(len(view["workers"]))
    expect(page.locator("[data-price]")).to_have_text([str(p) for p in view["prices"].values()])
    for seat, player in enumerate(view["players"]):
        spent = page.locator(f"[data-seat='{seat}'] [data-spent]")
        expect(spent).to_have_count(player["banners_spent"])
    for part in (prompt(tab), page.locator("[data-card]").last):
        expect(part).to_be_in_viewport(ratio=1)
    assert page.evaluate(SMALLEST_TEXT) >= 12
    tab.check_accessible()


def test_a_tap_far_away_snaps_and_can_be_corrected_before_it_counts(seated):
    tab, table = seated(at_phase("action"), "touch")
    page, ghost = tab.page, tab.page.locator("[data-ghost]")
    expect(page.locator("[data-caption]")).to_contain_text("Camps and the spare workers play no")
    expect(page.locator("[data-camp]")).to_have_count(0)
    board = page.locator("[data-board]").bounding_box()

    tab.press(page.locator("[data-card]").first)
    card = page.locator("[data-card]").first.get_attribute("data-card")
    (choice,) = (choice for choice in table["choices"] if choice["text"] == card)
    legal = {name_of(square) for square in choice["orientations"][0]["squares"]}
    # A busy browser serves a tap before a timer that is due, so no tap may wait on one.
    page.evaluate("{ const real = setTimeout; setTimeout = (act, ms) => real(act, ms ?? 5000); 0 }")
    visited = set()
    for x in (board["x"] + 8, board["x"] + board["width"] - 8):
        aim(tab, (x, board["y"] + board["height"] - 8))
        visited.add(ghost.get_attribute("data-ghost"))
    assert len(visited) == 2
    assert visited <= legal
    expect(page.locator("[data-building]")).to_have_count(0)

    last = ghost.get_attribute("data-ghost")
    page.touchscreen.tap(x, board["y"] + board["height"] - 8)
    expect(page.locator("[data-building]")).to_have_count(1)
    assert page.locator("[data-board]").bounding_box() == board
    tab.press(page.get_by_role("button", name="Back"))
    expect(ghost).to_have_attribute("data-ghost", last)
    assert tab.answer()["version"] == table["version"]


def test_a_variant_tile_is_named_turned_and_flipped(seated, server):
    components = StagedTable(server.url).http.get("/games/arkadia/components").json()
    cards = dict.fromkeys(components["buildings"][0]["cards"], 5)
    guild = {"id": "guild", "name": "Guild <b>", "outline": ["####", "#..."], "cards": cards}
    body = {"components": {**components, "buildings": [guild]}}
    tab, _ = seated(at_phase("action"), "keys", body=body)
    expect(tab.page.locator("[data-card]").first).to_have_text("Guild <b>")
    tab.page.keyboard.press("1")
    expect(tab.page.locator("[data-keys]")).to_be_visible()
    outlines = []
    for key in "rrrrfrrr":
        tab.page.keyboard.press(key)
        outlines.append(tab.page.locator("[data-ghost] .halo").get_attribute("d"))
    assert len(set(outlines)) == 8


@pytest.mark.parametrize(
    ("version", "key", "words"), [(1, "finishes", "Finishes"), (2, "surrounds", "the next build")]
)
def test_a_workers_preview_tells_who_earns_and_when(seated, version, key, words):
    def finishing(table):
        return [c for c in offered(table, "worker") if any(f["seals"][0] for f in c.get(key, []))]

    tab, table = seated(finishing, body={"options": {"rules_version": version}})
    choice = finishing(table)[0]
    use(tab, "w", "[data-figure=worker]")
    expect(tab.page.locator(f"[data-finishing={name_of(choice['at'])}]")).to_be_attached()
    aim(tab, middle_of(tab.page.locator(f"[data-target={name_of(choice['at'])}]")))
    expect(tab.page.locator("[data-preview]")).to_have_count(len(choice[key]))
    earned = choice[key][0]["seals"][0]
    expect(tab.page.locator("[data-caption]")).to_have_text(re.compile(rf"{words}.*Ada \+{earned}"))


def test_a_waiting_building_looks_and_reads_so_and_any_tile_previews_its_pay(seated):
    tab, table = seated(lambda table: offered(table, "card") and table["view"]["waiting"])
    page, waiting = tab.page, table["view"]["waiting"]
    expect(page.locator("[data-waiting]")).to_have_count(len(waiting))
    squares = [f"at {name_of(each['cells'][0])} is surrounded and waits" for each in waiting]
    expect(page.locator("[data-waits]")).to_contain_text(squares)
    page.mouse.move(*middle_of(page.locator("[data-waiting] circle").last))
    expect(page.locator("[data-caption]")).to_contain_text("At the next build")
    use(tab, "1", "[data-card^=card]")
    expect(page.locator("[data-caption]")).to_contain_text("Finishes")
    assert page.locator("[data-finishing]").count() < page.locator("[data-target]").count() / 2


def test_a_castle_piece_shows_the_prices_it_would_make(seated):
    def covering(table):
        return [c for c in offered(table, "castle") if min(c["changes"].values()) < 0]

    tab, table = seated(covering, "touch", rules="rulebook")
    choice = covering(table)[0]
    tab.press(tab.page.locator(f"[data-family={choice['family']}]"))
    aim(tab, middle_of(tab.page.locator(f"[data-target={name_of(choice['at'])}]")))
    prices = [str(price) for price in choice["prices"].values()]
    expect(tab.page.locator("[data-price]")).to_have_text(prices)
    expect(tab.page.locator("[data-change='-1']")).to_have_count(1)
    held = table["view"]["players"][0]["screen"]["seals"].values()
    expect(tab.page.locator("[data-held]")).to_have_text([f"You hold {count}" for count in held])
    check_legible(tab, PHONES)
    tab.press(tab.page.locator("[data-castle]"))
    expect(tab.page.get_by_role("dialog")).to_contain_text("Pieces left in each pool")
    tab.check_accessible()


def test_the_log_tells_the_price_that_fell(seated):
    def covered(table):
        pieces = [event for event in table["events"] if event["kind"] == "castle"]
        return [piece for piece in pieces if piece["covers"] not in (None, piece["family"])]

    tab, table = seated(covered, rules="rulebook")
    piece = covered(table)[0]
    words = f"{piece['covers'].title()} fell to {piece['prices'][piece['covers']]}"
    expect(tab.page.get_by_role("complementary")).to_contain_text(words)


def worth_selling(table):
    return any(choice["seals_worth"] >= 6 for choice in offered(table, "banner"))


def test_the_keyboard_starts_in_the_sales_counter_which_is_next_to_its_button(seated):
    tab, _ = seated(worth_selling, "keys")
    use(tab, "b", "[data-banner]")
    counter = tab.page.locator("[data-sale] button")
    expect(counter.first).to_be_focused()
    tab.page.locator("[data-step=sell]").focus()
    for _ in range(2):
        tab.page.keyboard.press("Shift+Tab")
    expect(counter.last).to_be_focused()


def test_a_sale_shows_its_gold_and_spends_a_banner(seated):
    tab, table = seated(worth_selling, "touch")
    page, view = tab.page, table["view"]
    screen, spent = view["players"][0]["screen"], view["players"][0]["banners_spent"]
    use(tab, "b", "[data-banner]")
    expect(page.locator("[data-step]")).to_have_text(f"Sell for {screen['seals_worth']}")
    tab.check_accessible()

    family = next(f for f, held in screen["seals"].items() if held and view["prices"][f])
    tab.press(page.locator(f"[data-selling={family}] [data-fewer]"))
    gold = screen["seals_worth"] - view["prices"][family]
    expect(page.locator("[data-sale]")).to_have_attribute("data-sale", str(gold))
    tab.press(page.locator("[data-step]"))
    after = tab.answer()["view"]["players"][0]["screen"]
    assert (after["gold"], after["seals"][family]) == (screen["gold"] + gold, 1)
    expect(page.locator("[data-seat='0'] [data-spent]")).to_have_count(spent + 1)


def test_what_cannot_be_done_says_why(seated):
    tab, _ = seated(at_phase("action"))
    tab.expect_error("status of 422")
    tab.press(tab.page.locator("[data-figure]").first)
    expect(prompt(tab)).to_contain_text("No square is open to a worker.")
    tab.press(tab.page.locator("[data-card]").first)
    board = tab.page.locator("[data-board]").bounding_box()
    place(tab, (board["x"] + 90, board["y"] + 90))
    expect(prompt(tab)).to_contain_text("must lie next to a building or the castle")
    assert look(tab)["tool"] == "tile"


def test_the_log_and_the_pointer_both_pick_out_a_building(seated):
    tab, table = seated(at_phase("action", 3))
    page = tab.page
    page.get_by_role("complementary").get_by_text(re.compile("Ada built")).hover()
    expect(page.locator("[data-spotlight]")).to_be_attached()
    page.mouse.move(*middle_of(page.locator("[data-building=unfinished] [data-needs]").first))
    needs = next(b["needs"] for b in table["view"]["buildings"] if b["needs"])
    expect(page.locator("[data-caption]")).to_contain_text(f"Needs {len(needs)} more")


def test_a_tapped_worker_can_be_put_down_to_stop_deploying(seated):
    def roomy(table):
        view = table["view"]
        ready = view["phase"] == "action" and view["players"][0]["screen"]["workers"] > 1
        return [b["needs"] for b in view["buildings"] if ready and len(b["needs"]) > 2]

    tab, table = seated(roomy, "touch")
    page, step = tab.page, tab.page.locator("[data-step]")
    needs = roomy(table)[0]
    use(tab, "w", "[data-figure=worker]")
    first, second = (page.locator(f"[data-target={name_of(at)}]") for at in needs[:2])
    place(tab, middle_of(first))
    expect(page.locator("[data-ghost]")).to_have_count(0)
    aim(tab, middle_of(second))
    expect(step).to_have_text("Place")
    tab.press(page.get_by_role("button", name="Back"))
    expect(step).to_have_text("Done")
    expect(page.locator("[data-worker]")).to_have_count(len(table["view"]["workers"]) + 1)


def test_a_banner_that_would_bring_nothing_is_not_asked_about(seated):
    tab, _ = seated(at_phase("draw"))
    use(tab, "1", "[data-draw]")
    expect(prompt(tab)).not_to_contain_text("Build")  # that was sent already
    tab.press(tab.page.locator("[data-confirm]"))
    expect(prompt(tab)).to_contain_text("Bruno to play")


def test_a_phone_on_its_side_keeps_the_prices_clear_of_the_prompt(seated):
    tab, _ = seated(at_phase("action"), "touch", viewport={"width": 740, "height": 360})
    use(tab, "1", "[data-card]")
    expect(tab.page.locator("[data-step=place]")).to_be_in_viewport(ratio=1)
    price = tab.page.locator("[data-family]").first.bounding_box()
    assert price["y"] + price["height"] <= prompt(tab).bounding_box()["y"]


def spread_out(table):
    columns = [x for building in table["view"]["buildings"] for x, _ in building["cells"]]
    return offered(table, "card") and columns and max(columns) - min(columns) >= 9


def test_on_a_phone_a_tap_enlarges_the_squares_under_the_finger_and_the_rulers_follow(seated):
    tab, table = seated(spread_out, "touch")
    page, ghost = tab.page, tab.page.locator("[data-ghost]")
    use(tab, "1", "[data-card^=card]")
    point = middle_of(page.locator("[data-target]").first)
    aim(tab, point)
    expect(page.locator("[data-zoom=out]")).to_be_visible()
    assert page.locator("[data-target]").first.bounding_box()["width"] >= 34

    name, (left, top, *_) = ghost.get_attribute("data-ghost"), ghost.bounding_box().values()
    column, row = (page.locator(f"[data-name='{part}']") for part in (name[0], name[1:]))
    assert 0 < middle_of(column)[0] - left < 44
    assert 0 < middle_of(row)[1] - top < 44

    page.touchscreen.tap(*point)
    expect(page.locator("[data-building]")).to_have_count(len(table["view"]["buildings"]) + 1)
    use(tab, "1", "[data-draw]")
    expect(prompt(tab)).to_have_text(re.compile(r"Build at [a-p]\d+\. (Take this|Draw from)"))


def test_turning_the_phone_through_no_size_leaves_the_board_drawn(seated):
    tab, _ = seated(at_phase("action", 5), "touch", motion=True)
    for width, height in [(740, 360), (740, 120), (360, 200), (740, 360), (360, 740)]:
        tab.page.set_viewport_size({"width": width, "height": height})
        tab.page.evaluate("new Promise(requestAnimationFrame).then(() => {})")
    expect(tab.page.locator("[data-lot]")).to_be_in_viewport(ratio=1)
    assert not tab.errors


def test_a_hint_takes_the_place_of_what_is_in_hand_and_confirm_names_it(seated):
    tab, table = seated(spread_out, "touch", body={"hints": True})
    page = tab.page
    use(tab, "1", "[data-card^=card]")
    aim(tab, middle_of(page.locator("[data-target]").first))
    tab.press(tab.button("Hint"))
    expect(page.locator("[data-confirm]")).to_be_visible()
    expect(page.locator("[data-ghost], [data-zoom=out], [data-card].taken")).to_have_count(0)
    check_legible(tab, PHONES)

    named = prompt(tab).text_content()
    tab.press(page.locator("[data-confirm]"))
    after = tab.answer()
    made = after["events"][table["event_count"] - after["event_count"] :]
    squares = [each["at"] for each in made if each["kind"] == "deploy"]
    squares += [each["cells"][0] for each in made if each["kind"] == "build"]
    assert set(re.findall(r"[a-p]\d+", named)) == set(map(name_of, squares)) != set()


def test_a_double_click_places_one_worker(seated):
    tab, table = seated(lambda table: at_phase("action")(table) and offered(table, "worker"))
    use(tab, "w", "[data-figure=worker]")
    person = Person(tab)
    person.press(tab.page.locator("[data-target]").first)
    person.after(250).press()
    expect(tab.page.locator("[data-worker]")).to_have_count(len(table["view"]["workers"]) + 1)
