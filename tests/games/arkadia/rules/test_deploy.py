from tests.games.arkadia.positions import (
    BOTH_RULE_SETS,
    offered,
    phase,
    position,
    refusal,
    screen,
)
from tests.playing import legal_texts, play, truth

TOWN = """
    AA.BB...
    ^.......
    ........
    ....####
    ....####
    ....####
"""


def test_returning_workers_go_next_to_any_unfinished_buildings():
    state = position(TOWN)
    assert offered(state, "worker") == ["c1", "f1", "a2", "b2", "d2", "e2"]
    assert offered(play(state, "worker a2"), "worker") == ["c1", "f1", "b2", "d2", "e2"]


def test_returning_workers_do_not_go_next_to_the_lot_or_a_finished_building():
    state = position(TOWN, finished="B")
    assert refusal(state, "worker e3") == refusal(state, "worker f1") == "not_by_unfinished"


def test_by_the_book_one_turns_workers_all_go_next_to_one_building():
    state = play(position(TOWN, "rulebook"), "worker a2")
    assert offered(state, "worker") == ["c1", "b2"]
    assert refusal(state, "worker d2") == "not_same_building"


def test_a_worker_between_two_buildings_leaves_the_choice_open():
    state = play(position(TOWN, "rulebook"), "worker c1")
    assert offered(state, "worker") == ["f1", "a2", "b2", "d2", "e2"]
    assert offered(play(state, "worker f1"), "worker") == ["d2", "e2"]


def test_by_the_book_that_building_may_be_the_lot_or_a_finished_one():
    state = position(TOWN, "rulebook", finished="B")
    assert "f1" in offered(state, "worker")
    assert refusal(state, "worker a5") == "not_by_building"
    assert offered(play(state, "worker d4"), "worker") == ["e3", "f3", "g3", "h3", "d5", "d6"]


@BOTH_RULE_SETS
def test_a_worker_needs_a_free_square(rules):
    state = play(position(TOWN, rules), "worker b2")
    codes = [refusal(state, f"worker {square}") for square in ("a1", "b2", "e4", "i1")]
    assert codes == ["on_building", "on_worker", "on_lot", "off_board"]


@BOTH_RULE_SETS
def test_a_worker_may_stand_on_a_camp_and_gains_nothing_by_it(rules):
    state = play(position(TOWN, rules), "worker a2", "done")
    assert (truth(state)["workers"], screen(state)["neutrals"]) == ({"a2": 0}, 0)


@BOTH_RULE_SETS
def test_a_deployment_has_at_least_one_worker_and_no_tile(rules):
    state = position(TOWN, rules)
    assert refusal(state, "done") == "wrong_phase"
    play(state, "worker a2")
    assert "done" in legal_texts(state)
    assert refusal(state, "card cloth residence") == "wrong_phase"


@BOTH_RULE_SETS
def test_a_deployment_ends_with_the_last_worker(rules):
    assert phase(play(position(TOWN, rules, workers=1), "worker a2")) == "banner"
    assert refusal(position(TOWN, rules, workers=0), "worker a2") == "no_workers"


def test_returning_allows_one_neutral_for_every_two_own_workers_of_the_turn():
    state = position(TOWN, workers=4)
    allowed = []
    for move in ("worker a2", "worker b2", "neutral d2", "worker e2", "worker f1"):
        allowed.append(state.view(0)["neutrals_allowed"])
        if not allowed[-1]:
            assert refusal(state, "neutral c1") == "neutral_not_earned"
        play(state, move)
    assert allowed == [0, 0, 1, 0, 0]
    assert legal_texts(state) == ["done", "neutral c1"]
    assert state.view(0)["neutral_pool"] == 23


def test_own_workers_of_earlier_turns_allow_no_neutral():
    state = position("AA.... 00.... ..#### ..#### ..####")
    assert refusal(state, "neutral c1") == "neutral_not_earned"


def test_returning_neutrals_need_a_pool():
    state = play(position(TOWN, neutral_pool=0), "worker a2", "worker b2")
    assert refusal(state, "neutral c1") == "no_neutrals"


def test_by_the_book_neutrals_come_from_behind_the_screen_and_may_go_alone():
    assert refusal(position(TOWN, "rulebook"), "neutral a2") == "no_neutrals"
    state = play(position(TOWN, "rulebook", workers=0, neutrals=2), "neutral a2")
    assert legal_texts(state) == ["done", "neutral c1", "neutral b2"]
    assert (screen(state)["neutrals"], state.view(0)["neutral_pool"]) == (1, 24)
