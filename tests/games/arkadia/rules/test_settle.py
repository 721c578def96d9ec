"""What settling does. `test_waiting.py` tests when it happens."""

from functools import partial

import pytest

from tests.games.arkadia.positions import (
    BOTH_RULE_SETS,
    NOTHING_TO_DRAW,
    first_move,
    phase,
    position,
    screen,
    seals,
)
from tests.playing import play, truth

SHARED = """
    AA.BB0
    01.1n.
    ..####
    ..####
    ..####
"""

deploying = partial(position, **NOTHING_TO_DRAW)


def finished(state):
    return [building["finished"] for building in state.view(None)["buildings"]]


@BOTH_RULE_SETS
def test_a_building_with_a_free_side_is_not_finished(rules):
    state = play(deploying(rules=rules), "worker c1", "done")
    assert state.view(None)["buildings"][0]["needs"] == [[1, 1]]
    assert (finished(state), seals(state), phase(state)) == ([False], [0, 0], "banner")


@pytest.mark.parametrize(("rules", "paid"), [("returning", [2, 1]), ("rulebook", [3, 1])])
def test_each_worker_earns_a_seal_and_by_the_book_so_does_the_finisher(rules, paid):
    state = play(deploying(rules=rules, workers=2, A="spice"), "worker c1", "worker b2")
    assert (finished(state), seals(state, "spice"), seals(state)) == ([True], paid, [0, 0])


@BOTH_RULE_SETS
def test_the_edge_the_lot_buildings_and_workers_all_enclose(rules):
    state = play(deploying("..1. BBAA #### #### ####", rules, workers=1), "worker d1")
    assert finished(state) == [True, False]


@BOTH_RULE_SETS
def test_a_building_can_be_finished_as_it_is_laid(rules):
    state = position("1..1 #### #### ####", rules)
    play(state, "card cloth residence", "turn 0", "lay b1", "draw")
    assert (finished(state), seals(state)[1]) == ([True], 2)


def test_settling_waits_for_the_whole_action():
    state = play(deploying(SHARED.replace("1n.", "1..")), "worker c1")
    assert (finished(state), seals(state), phase(state)) == ([False, False], [0, 0], "deploy")
    assert finished(play(state, "done")) == [True, False]


@pytest.mark.parametrize(
    ("rules", "cloth", "spice"), [("returning", [2, 1], [3, 1]), ("rulebook", [3, 1], [3, 1])]
)
def test_one_worker_earns_from_every_building_that_is_finished_at_once(rules, cloth, spice):
    state = play(deploying(SHARED, rules, B="spice"), "worker c1")
    assert (seals(state), seals(state, "spice")) == (cloth, spice)
    assert state.view(0)["castle"]["pieces_due"] == 2


@pytest.mark.parametrize(("rules", "paid"), [("returning", [2, 0]), ("rulebook", [1, 0])])
def test_neutral_workers_earn_for_the_finisher_only_under_returning(rules, paid):
    state = position("AA.... nn.... ..#### ..#### ..####", rules)
    play(state, "card cloth residence", "turn 0", "lay c1", "draw")
    assert seals(state) == paid


def test_returning_workers_go_back_even_from_beside_an_unfinished_building():
    state = deploying("AA.BB0 n1.... ..#### ..#### ..####", neutral_pool=23)
    play(state, "worker c1", "done")
    assert (finished(state), truth(state)["workers"]) == ([True, False], {"f1": 0})
    assert (screen(state, 0)["workers"], screen(state, 1)["workers"]) == (3, 4)
    assert state.view(0)["neutral_pool"] == 24
    assert [2, 0] in state.view(0)["buildings"][1]["needs"]


def test_by_the_book_workers_stay_for_good():
    state = play(deploying(rules="rulebook"), "worker c1", "worker b2")
    assert truth(state)["workers"] == {"c1": 0, "a2": 1, "b2": 0}


def test_a_building_pays_only_once():
    state = position("AA.... 11.... ..#### ..#### ..####", finished="A")
    play(state, "card cloth residence", "turn 0", "lay c1", "draw")
    assert (seals(state), phase(state)) == ([0, 0], "banner")


def test_all_are_paid_then_workers_are_lifted_then_pieces_are_placed():
    state = first_move(first_move(play(deploying(SHARED), "worker c1")))
    kinds = [event["kind"] for event in state.events(None)]
    assert kinds[-6:] == ["deploy", "finish", "finish", "lift", "castle", "castle"]
    assert phase(state) == "banner"
