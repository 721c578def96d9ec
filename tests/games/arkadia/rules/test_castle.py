import pytest

import crenel
from tests.games.arkadia.kit import each
from tests.games.arkadia.positions import (
    BOTH_RULE_SETS,
    first_move,
    offered,
    phase,
    placing_a_piece,
    refusal,
    seals,
)
from tests.playing import decisions, play

FIRST_FLOOR = ["cloth"] * 3 + ["spice"] * 3 + ["carpenters"] * 3 + ["silversmiths"]


def prices(state):
    return list(state.view(None)["prices"].values())


@BOTH_RULE_SETS
def test_the_finisher_places_any_piece_of_the_pool_on_any_rim_square(rules):
    state = placing_a_piece(rules)
    assert (state.seat, len(state.legal_moves())) == (0, 4 * 10)
    assert refusal(state, "castle cloth d4") == refusal(state, "castle cloth a1") == "not_on_rim"
    assert refusal(state, "end") == "wrong_phase"


def test_a_piece_comes_from_the_floors_pool_and_goes_where_that_floor_has_none():
    state = placing_a_piece(pieces=FIRST_FLOOR[:9])
    assert offered(state, "castle") == ["silversmiths f5"]
    assert refusal(state, "castle cloth f5") == "not_in_pool"
    assert refusal(state, "castle silversmiths c3") == "floor_taken"


def test_a_full_floors_spare_pieces_join_the_third_pool():
    state = first_move(placing_a_piece(pieces=FIRST_FLOOR[:9]))
    castle = state.view(None)["castle"]
    assert (castle["floor"], castle["floor_left"], castle["pieces_left"]) == (2, 10, 18)
    assert castle["pools"] == [each(0), each(3), each(1) | {"silversmiths": 3}]
    assert state.events(None)[-1] == {"kind": "floor_full", "seat": 0, "floor": 1}


def test_the_third_floor_has_eight_pieces():
    castle = first_move(placing_a_piece(pieces=19)).view(None)["castle"]
    assert (castle["floor"], [sum(pool.values()) for pool in castle["pools"]]) == (3, [0, 0, 8])


def test_a_piece_hides_the_piece_below():
    state = placing_a_piece(pieces=FIRST_FLOOR)
    assert prices(state) == [3, 3, 3, 1]
    assert prices(play(state, "castle silversmiths c3")) == [2, 3, 3, 2]
    assert state.view(None)["castle"]["squares"][0] == {
        "at": [2, 2],
        "printed": None,
        "pieces": ["cloth", "silversmiths"],
        "shows": "silversmiths",
    }


@pytest.mark.parametrize(
    ("rules", "square", "after"),
    [
        ("rulebook", "c3", [1, 3, 2, 2]),
        ("rulebook", "c4", [2, 3, 2, 2]),
        ("returning", "c3", [0, 1, 0, 0]),
    ],
)
def test_a_piece_hides_what_the_lot_shows(rules, square, after):
    assert prices(play(placing_a_piece(rules), f"castle spice {square}")) == after


def test_with_no_piece_left_the_seals_are_still_paid():
    state = placing_a_piece("rulebook", pieces=28)
    assert (seals(state), phase(state)) == ([3, 1], "banner")


@BOTH_RULE_SETS
def test_prices_add_up_to_ten_and_the_twentieth_building_fills_the_second_floor(rules):
    state = crenel.load("arkadia", 4, rules=rules).new(2)
    for _ in decisions(state, "easy"):
        view = state.view(None)
        castle = view["castle"]
        assert castle["floor"] == 1 or sum(view["prices"].values()) == 10
        paid_for = sum(building["finished"] for building in view["buildings"])
        assert (castle["floor"] == 3) == (paid_for - castle["pieces_due"] >= 20)
    assert state.outcome.reason == "second_floor"
