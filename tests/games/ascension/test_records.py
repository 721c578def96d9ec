"""Recorded games, which every later release must still open."""

import json
from pathlib import Path

import pytest

import crenel
from crenel.games import engine_class
from crenel.games.ascension.components.schema import (
    HEIGHT_LIMIT,
    ID_LIMIT,
    KIND_LIMIT,
    STRENGTH_LIMIT,
)
from crenel.records.record import RECORD_LIMIT, digest_of

RECORDS = Path(__file__).parent / "records"


@pytest.mark.parametrize(
    ("name", "scores", "winners"),
    [
        ("roof", [6, 2, 1, 2], [0]),
        ("roof-author", [6, 2, 4], [0]),
        ("turn_limit", [2, 3, 2], [1]),
        ("turn_limit-author", [1, 5], [1]),
        ("stalemate", [3, 1], [0]),
    ],
)
def test_a_recorded_game_replays_to_its_ending(name, scores, winners):
    outcome = crenel.Record.from_json((RECORDS / f"{name}.json").read_bytes()).replay().outcome
    assert (outcome.reason, outcome.scores, outcome.winners) == (
        name.split("-")[0],
        scores,
        winners,
    )


@pytest.mark.parametrize(
    ("players", "move_count", "digest"),
    [(2, 88, "182d256998e77ae3"), (3, 152, "4acc590fd44a6587"), (4, 211, "7d8f1a15493dc301")],
)
def test_version_1_repeats_a_game_between_bots_as_the_first_release_played_it(
    players, move_count, digest
):
    game = crenel.load("ascension", players, rules_version=1)
    assert game.components != crenel.load("ascension", players).components
    state = game.new(7)
    released = json.loads(Path(__file__).with_name("released.json").read_bytes())
    for move in released[str(players)].split():
        state.play(int(move))
    assert (game.move_count, digest_of(state)[:16]) == (move_count, digest)


def test_the_longest_game_that_the_limits_allow_fits_a_record():
    most = {option.name: option.high for option in engine_class("ascension").offered_options}
    # A card is discarded at most once each time that it is dealt or drawn.
    discards = 4 * most["starting_hand"] + most["turn_limit"] * most["granary_draw"]
    moves = most["turn_limit"] * (STRENGTH_LIMIT + 1) + discards
    longest_move = len(f'"play {"x" * ID_LIMIT} 3 castle {HEIGHT_LIMIT}", ')
    assert moves <= 100_000
    assert moves * longest_move + KIND_LIMIT * 5000 <= RECORD_LIMIT
