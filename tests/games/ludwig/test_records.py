"""Recorded games, one for each way to end. Every later release must open them."""

from pathlib import Path

import pytest

import crenel
from tests.playing import finished

RECORDS = Path(__file__).parent / "records"


@pytest.mark.parametrize(
    ("name", "reason", "scores"),
    [
        ("deck", "deck", [101, 95, 101, 94]),
        ("deck_solo", "deck", [83]),
        ("turn_limit", "turn_limit", [36, 42]),
        ("stalemate", "stalemate", [46, 45, 55]),
        # Version 1 games that version 2 would end early, and would not ask for an order.
        ("deck-idle_rounds", "deck", [107, 93]),
        ("deck-downstairs_order", "deck", [92, 83]),
    ],
)
def test_a_recorded_game_replays_to_its_end(name, reason, scores):
    state = crenel.Record.from_json((RECORDS / f"{name}.json").read_bytes()).replay()
    assert (state.outcome.reason, state.outcome.scores) == (reason, scores)


@pytest.mark.parametrize(
    ("players", "version", "listed"), [(1, 2, False), (2, 2, True), (1, 1, True)]
)
def test_a_result_lists_favors_only_if_any_were_dealt(players, version, listed):
    game = crenel.load("ludwig", players, round_limit=1, rules_version=version)
    assert ("favors" in finished(game.new(0)).outcome.parts[0]) == listed
