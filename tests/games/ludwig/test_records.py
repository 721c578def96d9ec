"""Recorded games, one for each way to end. Every later release must open them."""

from pathlib import Path

import pytest

import crenel

RECORDS = Path(__file__).parent / "records"


@pytest.mark.parametrize(
    ("name", "reason", "scores"),
    [
        ("deck", "deck", [101, 95, 101, 94]),
        ("deck_solo", "deck", [83]),
        ("turn_limit", "turn_limit", [36, 42]),
    ],
)
def test_a_recorded_game_replays_to_its_end(name, reason, scores):
    state = crenel.Record.from_json((RECORDS / f"{name}.json").read_bytes()).replay()
    assert (state.outcome.reason, state.outcome.scores) == (reason, scores)
