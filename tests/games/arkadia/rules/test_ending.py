import json
from pathlib import Path

import pytest

import crenel
from tests.games.arkadia.positions import (
    BOTH_RULE_SETS,
    first_move,
    placing_a_piece,
    position,
    refusal,
)
from tests.playing import legal_texts, play

RECORDS = sorted((Path(__file__).parents[1] / "records").glob("*.json"))
IDLE = {"cards": [], "workers": 0}


def stuck(rules="returning", **settings):
    return position(rules=rules, rivals=IDLE, **IDLE, **settings)


def seats_to_the_end(state):
    """Everyone passes and keeps their banners."""
    seats = []
    while state.seat is not None:
        seats.append(state.seat)
        play(state, "pass", "end")
    return seats


@BOTH_RULE_SETS
@pytest.mark.parametrize("means", [{"cards": []}, {"workers": 0}])
def test_nobody_may_pass_by_choice(rules, means):
    assert refusal(position(rules=rules, **means), "pass") == "must_act"


@BOTH_RULE_SETS
def test_a_player_who_cannot_act_passes_and_may_still_use_a_banner(rules):
    state = stuck(rules)
    assert legal_texts(state) == ["pass"]
    assert legal_texts(play(state, "pass")) == ["end", "banner"]


def test_workers_with_nowhere_to_stand_do_not_prevent_a_pass():
    assert legal_texts(position(finished="A", cards=[])) == ["pass"]


@BOTH_RULE_SETS
@pytest.mark.parametrize("players", [2, 3, 4])
def test_play_runs_clockwise_and_a_round_of_passes_blocks_the_game(rules, players):
    state = stuck(rules, players=players)
    assert seats_to_the_end(state) == list(range(players))
    assert state.outcome.reason == "blocked"


def test_a_banner_restarts_the_count_of_passes():
    state = play(stuck(), "pass", "end", "pass", "banner")
    assert seats_to_the_end(state) == [0, 1]


@pytest.mark.parametrize(
    "action", [["worker c1", "done"], ["card cloth residence", "turn 0", "lay c1", "draw"]]
)
def test_an_action_restarts_the_count_of_passes(action):
    assert play(position(passes=1), *action, "end").view(None)["passes"] == 0


@BOTH_RULE_SETS
@pytest.mark.parametrize("players", [2, 3, 4])
def test_after_the_second_floor_all_take_one_more_turn_its_filler_last(rules, players):
    state = first_move(placing_a_piece(rules, players=players, pieces=19))
    assert state.events(None)[-1] == {"kind": "last_round", "seat": 0}
    turns = []
    while state.seat is not None:
        view = first_move(state).view(None)
        turns.append((view["to_move"], view["turns_left"]))
    last_round = [(seat % players, players - seat) for seat in range(1, players + 1)]
    assert list(dict.fromkeys(turns)) == [*last_round, (None, 0)]
    assert state.outcome.reason == "second_floor"


def test_the_long_game_goes_on_past_the_second_floor():
    state = first_move(placing_a_piece(pieces=19, ending="all_pieces"))
    assert state.view(None)["turns_left"] is None


@pytest.mark.parametrize("ending", ["second_floor", "all_pieces"])
def test_under_returning_the_last_piece_ends_the_game_after_that_turn(ending):
    state = first_move(placing_a_piece(pieces=27, ending=ending))
    assert legal_texts(state) == ["end", "banner"]
    assert play(state, "end").outcome.reason == "all_pieces"


def test_by_the_book_the_last_piece_changes_nothing():
    assert play(first_move(placing_a_piece("rulebook", pieces=27, turns_left=1)), "end").seat == 1


def test_all_pieces_goes_before_the_second_floor():
    state = first_move(placing_a_piece(pieces=27, turns_left=0))
    assert play(state, "end").outcome.reason == "all_pieces"


def test_the_second_floor_goes_before_blocked():
    state = stuck(pieces=20, turns_left=1)
    assert seats_to_the_end(state) == [0, 1]
    assert state.outcome.reason == "second_floor"


def test_seals_left_are_sold_at_the_closing_prices_and_most_gold_wins():
    state = stuck(
        pieces=["cloth", "cloth", "spice"], seals={"cloth": 3, "spice": 1}, banner_sales=5
    )
    seats_to_the_end(state)
    assert state.outcome.parts[0] == {"banner_sales": 5, "closing_sale": 3 * 2 + 1}
    assert (state.outcome.scores, state.outcome.winners) == ([12, 0], [0])


def test_a_tie_is_shared():
    state = stuck(players=3)
    seats_to_the_end(state)
    assert state.outcome.winners == [0, 1, 2]


def test_each_ending_of_each_rule_set_has_a_recorded_game():
    assert [path.stem for path in RECORDS] == [
        "all_pieces-returning-2",
        "all_pieces",
        "blocked-returning-2",
        "blocked-rulebook",
        "blocked",
        "second_floor-returning-2",
        "second_floor-rulebook",
        "second_floor",
    ]


@pytest.mark.parametrize("path", RECORDS, ids=lambda path: path.stem)
def test_a_recorded_game_replays_to_its_ending(path):
    text = path.read_text(encoding="utf-8")
    state = crenel.Record.from_json(text).replay()
    reason, _, rules = path.stem.removesuffix("-2").partition("-")
    assert state.game.rules_version == (2 if path.stem.endswith("-2") else 1)
    assert (state.outcome.reason, state.game.options["rules"]) == (reason, rules or "returning")
    assert list(crenel.Record.of(state).moves) == json.loads(text)["moves"]
