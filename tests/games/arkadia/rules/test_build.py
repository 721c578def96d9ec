import pytest

import crenel
from crenel.games.arkadia.geometry.outlines import next_to
from tests.games.arkadia.positions import (
    BOTH_RULE_SETS,
    offered,
    phase,
    position,
    refusal,
    screen,
)
from tests.playing import decisions, legal_texts, play, truth

TOWN = """
    AA1....^^
    .......^.
    .........
    .....####
    .....####
    .....####
"""


def holding(rules, **settings):
    return play(position(TOWN, rules, **settings), "card cloth residence", "turn 0")


@BOTH_RULE_SETS
def test_a_tile_lies_next_to_a_building_or_the_lot(rules):
    assert {"a2", "b2", "d4", "e3", "h3"} <= set(offered(holding(rules), "lay"))


@pytest.mark.parametrize(
    ("rules", "code"), [("returning", "tile_not_touching"), ("rulebook", "tile_alone")]
)
def test_touching_at_a_corner_is_not_next_to(rules, code):
    assert refusal(holding(rules), "lay d3") == code


def test_only_by_the_book_may_a_tile_lie_next_to_a_worker_alone():
    assert "d1" in offered(holding("rulebook"), "lay")
    assert refusal(holding("returning"), "lay d1") == "tile_not_touching"


@BOTH_RULE_SETS
@pytest.mark.parametrize(
    ("square", "code"),
    [
        ("b1", "on_building"),
        ("c1", "on_worker"),
        ("e4", "on_lot"),
        ("i3", "off_board"),
        ("j1", "off_board"),
        ("a7", "off_board"),
        ("a0", "off_board"),
    ],
)
def test_a_tile_covers_only_free_squares_of_the_board(rules, square, code):
    assert refusal(holding(rules), f"lay {square}") == code


@pytest.mark.parametrize(
    ("building", "count"),
    {
        "residence": 2,
        "farm": 2,
        "tavern": 4,
        "mill": 4,
        "smithy": 4,
        "trade_centre": 8,
        "monastery": 1,
    }.items(),
)
def test_a_tile_may_be_turned_and_flipped(building, count):
    state = play(position(TOWN, cards=[f"spice {building}"]), f"card spice {building}")
    assert len(offered(state, "turn")) == count


def test_a_tile_is_flipped_first_then_turned_clockwise_and_keeps_its_cards_family():
    state = position(TOWN, cards=["spice trade_centre"])
    play(state, "card spice trade_centre", "turn 90 flipped", "lay a2")
    assert truth(state)["buildings"][-1] == {
        "card": "spice trade_centre",
        "squares": ["b2", "b3", "a4", "b4"],
        "finished": False,
    }


def test_only_cards_and_turns_that_fit_are_offered():
    state = position(
        ".#### .#### .####", cards=["cloth farm", "cloth monastery", "spice farm", "spice farm"]
    )
    assert offered(state, "card") == ["cloth farm", "spice farm"]
    assert refusal(state, "card cloth monastery") == "no_room"
    assert refusal(state, "card cloth residence") == "card_not_held"
    play(state, "card cloth farm")
    assert legal_texts(state) == ["turn 90"]
    assert refusal(state, "turn 0") == "no_room"


CAMPS = """
    ..^^..
    .^####
    ..####
    ..####
"""


@pytest.mark.parametrize(
    ("rules", "pool", "gained"), [("rulebook", 24, 2), ("rulebook", 1, 1), ("returning", 24, 0)]
)
def test_by_the_book_each_covered_camp_brings_a_neutral_worker(rules, pool, gained):
    state = position(CAMPS, rules, neutral_pool=pool)
    play(state, "card cloth residence", "turn 0", "lay c1")
    assert (screen(state)["neutrals"], state.view(0)["neutral_pool"]) == (gained, pool - gained)
    assert state.view(0)["board"]["camps"] == ([[1, 1]] if rules == "rulebook" else [])


def drawing(stack, open_cards):
    return play(holding("returning", stack=stack, open_cards=open_cards), "lay b2")


def test_after_building_a_card_must_be_drawn():
    state = drawing(["cloth mill"], ["spice farm", "cloth farm", "spice farm"])
    assert legal_texts(state) == ["draw", "take cloth farm", "take spice farm"]
    assert refusal(state, "end") == "wrong_phase"
    assert refusal(state, "take cloth mill") == "card_not_open"


def test_the_top_of_the_stack_may_be_drawn():
    whole = truth(play(drawing(["cloth mill", "spice mill"], ["spice farm"]), "draw"))
    assert (whole["players"][0]["cards"], whole["stack"]) == (["cloth mill"], ["spice mill"])


def test_an_open_card_is_replaced_at_once():
    state = drawing(["cloth mill", "spice mill"], ["cloth farm", "spice farm", "spice farm"])
    whole = truth(play(state, "take spice farm"))
    assert whole["players"][0]["cards"] == ["spice farm"]
    assert whole["open_cards"] == ["cloth farm", "cloth mill", "spice farm"]


def test_without_a_stack_the_open_cards_dwindle():
    state = drawing([], ["cloth farm", "spice farm"])
    assert refusal(state, "draw") == "stack_empty"
    assert truth(play(state, "take cloth farm"))["open_cards"] == ["spice farm"]


def test_with_nothing_to_draw_hands_shrink():
    state = drawing([], [])
    assert (phase(state), screen(state)["cards"]) == ("banner", [])


@BOTH_RULE_SETS
def test_the_offered_squares_agree_with_plain_set_arithmetic(rules):
    state, checked = crenel.load("arkadia", 3, rules=rules).new(4), 0
    board = {(x, y) for x in range(16) for y in range(12)}
    lot = {(x, y) for x in range(6, 10) for y in range(4, 7)}
    for _ in decisions(state):
        view = state.view(state.seat)
        if view["phase"] != "orient":
            continue
        built = lot | {(x, y) for building in view["buildings"] for x, y in building["cells"]}
        taken = built | {tuple(worker["at"]) for worker in view["workers"]}
        anchors = taken if rules == "rulebook" else built
        free, beside = board - taken, {near for cell in anchors for near in next_to(cell)}
        for turn in view["tile"]["orientations"]:
            covers = {at: {(at[0] + x, at[1] + y) for x, y in turn["cells"]} for at in board}
            fitting = {at for at, cells in covers.items() if cells <= free and cells & beside}
            assert {(x, y) for x, y in turn["squares"]} == fitting
            checked += 1
    assert checked > 50
