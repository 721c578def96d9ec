"""What the networks are told of a position follows the rules."""

import pytest

import crenel
from crenel.games.ludwig.ai.outlook import POINTS
from tests.games.ludwig.scenes import CELLAR, built, holding, scene, seen
from tests.playing import decisions, move_features


def test_a_place_is_said_to_score_what_it_does():
    state, places = crenel.load("ludwig").new(2), 0
    for move in decisions(state, "easy"):
        if (told := state.describe(move))["kind"] == "place":
            found = move_features(state, move)
            points = (found["points"] + found["reward_points"]) * POINTS
            assert points == pytest.approx(told["points"])
            places += 1
    assert places > 10


@pytest.mark.parametrize("earlier", [[], ["Bottomless Pit"]])
def test_two_downstairs_rooms_completed_together_bring_one_reward(earlier):
    state = scene(room_cards=[], favors=[])
    for room in [*earlier, "Dungeon"]:
        state = built(state, room, CELLAR)
    dungeon = len(seen(state)["castle"]["tiles"]) - 1
    state = holding(state, "The Hole")
    move = next(m for m in state.legal_moves() if state.describe(m)["joined"] == [dungeon])
    assert move_features(state, move)["downstairs_rewards"] == 1
