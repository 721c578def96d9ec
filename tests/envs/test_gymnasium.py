import random
from functools import partial

import gymnasium
import numpy as np
import pytest
from gymnasium.utils.env_checker import check_env, data_equivalence

import crenel
from crenel.envs import observe
from crenel.envs.gymnasium import env
from tests.envs.setups import EXTREMES, SETUPS, keywords


class FirstMove:
    def __init__(self, game, seed):
        self.seats = set()

    def choose(self, turn):
        self.seats.add(turn.seat)
        return turn.legal_moves[0]


def episode(seat, seed):
    rng, steps = random.Random(seed), []
    seen, _ = seat.reset(seed=seed)
    while True:
        legal = np.flatnonzero(seat.action_masks())
        assert legal.tolist() == seat.crenel_state.legal_moves()
        assert np.array_equal(seen["action_mask"], seat.action_masks())
        assert seat.crenel_state.seat == seat.seat
        seen, *step = seat.step(rng.choice(legal))
        steps.append(step)
        if step[1] or step[2]:
            return steps


@pytest.mark.filterwarnings("error")
@pytest.mark.parametrize("case", SETUPS, ids=str)
def test_gymnasiums_own_checks_pass(case):
    check_env(env(case.game, **keywords(case)), skip_render_check=case not in EXTREMES)


@pytest.mark.parametrize("case", EXTREMES, ids=str)
def test_the_only_reward_is_the_seats_result(case):
    seat = env(case.game, **keywords(case))
    *before, (reward, terminated, truncated, info) = episode(seat, 1)
    outcome = seat.crenel_state.outcome
    share = (seat.seat in outcome.winners) / len(outcome.winners)
    assert not any(step[0] for step in before)
    assert reward == (outcome.scores[0] if case.players == 1 else share)
    assert (terminated, truncated) == (not outcome.cut_off, outcome.cut_off)
    assert info == {"seat": seat.seat, "score": outcome.scores[seat.seat], "reason": outcome.reason}
    with pytest.raises(gymnasium.error.ResetNeeded):
        seat.step(0)


def test_the_turn_limit_truncates_and_the_agent_always_has_a_move():
    seat = env("ascension", ["easy", "easy"], turn_limit=1)
    for seed in range(5):
        assert episode(seat, seed)[-1][1:3] == [False, True]
        assert seat.seat == 0
    with pytest.raises(crenel.BadSetup, match="never gets to move"):
        env("ascension", seat=1, turn_limit=1).reset()


@pytest.mark.parametrize("game", crenel.GAMES)
def test_an_illegal_action_loses_and_a_reset_forgets_it(game):
    seat = env(game, ["random"])
    seen, _ = seat.reset(seed=0)
    assert data_equivalence(seen, observe(crenel.Turn(seat.crenel_state)), exact=True)
    seen, *result, info = seat.step(np.flatnonzero(seen["action_mask"] == 0)[0])
    assert result == [0.0, True, False]
    assert "is illegal" in info["illegal_move"]
    assert not seen["action_mask"].any()
    assert not seat.action_masks().any()
    assert episode(seat, 1) == episode(env(game, ["random"]), 1)


def test_opponents_follow_the_agent_in_playing_order():
    made = []

    def first_move(game, seed):
        made.append(FirstMove(game, seed))
        return made[-1]

    seat = env("ascension", ["random", first_move, "easy"], seat=np.int64(3), turn_limit=12)
    episode(seat, 0)
    assert made[-1].seats == {1}


def test_the_seat_is_drawn_unless_given():
    seat = env("ascension", players=3)
    assert {seat.reset(seed=seed)[1]["seat"] for seed in range(20)} == {0, 1, 2}


@pytest.mark.parametrize(
    "vector",
    [gymnasium.vector.SyncVectorEnv, partial(gymnasium.vector.AsyncVectorEnv, context="spawn")],
    ids=["one process", "spawned"],
)
def test_it_runs_in_vector_environments(vector):
    seats = vector([partial(env, "ludwig", ["random"], round_limit=1)] * 2)
    try:
        seen, _ = seats.reset(seed=0)
        ended = 0
        for _ in range(30):
            assert np.array_equal(seats.call("action_masks"), seen["action_mask"])
            seen, _, terminated, truncated, _ = seats.step(seen["action_mask"].argmax(axis=1))
            assert not terminated.any()
            ended += truncated.sum()
        assert ended > 2
    finally:
        seats.close()


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        ({"opponents": "easy"}, "a list"),
        ({"opponents": ["eazy"]}, "did you mean 'easy'"),
        ({"opponents": []}, "2 to 4 players"),
        ({"opponents": ["easy"], "players": 3}, "does not fit"),
        ({"seat": 2}, "from 0 to 1"),
    ],
)
def test_a_bad_setup_is_named(arguments, cause):
    with pytest.raises(crenel.BadSetup, match=cause):
        env("ascension", **arguments)
