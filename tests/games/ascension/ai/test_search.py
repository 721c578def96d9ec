"""Positions with one right answer, for the bots that search."""

import pytest

from tests.games.ascension.tables import FULL_CASTLE, table, village
from tests.playing import play, whole_turn

WATCHTOWERS = "watchtower watchtower"
pytestmark = pytest.mark.parametrize("bot", ["medium", "hard:sims=200"])


def test_it_takes_the_win(bot):
    state = table(["roof wrath thief", "roof"], [FULL_CASTLE, FULL_CASTLE])
    assert whole_turn(state, bot) == ["play roof"]


def test_it_stops_the_rival_in_whose_hand_it_saw_a_roof(bot):
    hands = ["wrath tower", "giant wizard", "roof wizard"]
    state = table(hands, [WATCHTOWERS, "tower tower", FULL_CASTLE], pile="granary " * 5 + "tower")
    whole_turn(play(state, "pass", "look 2", "pass", "pass"), bot)
    assert village(state, 2) == "tower tower"
