import copy
import pickle
import random

import numpy as np
import pytest
from gymnasium.utils.env_checker import data_equivalence
from pettingzoo.test import api_test, render_test, seed_test

import crenel
from crenel.envs import observe
from crenel.envs.pettingzoo import env
from tests.envs.setups import EXTREMES, SETUPS, keywords

# PettingZoo gives this advice to every masked environment that is not on a list of its own.
pytestmark = pytest.mark.filterwarnings(
    "ignore:Observation is not a NumPy array",
    "ignore:Observation space for each agent probably should be",
    "ignore:Action mask numpy array is all zeros",
)


def played_out(table, seed):
    """Plays at random, and returns what `last()` gave each agent, time after time."""
    rng, readings = random.Random(seed), {agent: [] for agent in table.possible_agents}
    table.reset(seed=seed)
    twin = table.game.new(seed)
    for agent in table.agent_iter():
        seen, reward, terminated, truncated, info = table.last()
        readings[agent].append((reward, terminated, truncated, info))
        legal = np.flatnonzero(seen["action_mask"])
        assert legal.tolist() == twin.legal_moves()
        if terminated or truncated:
            table.step(None)
        else:
            assert agent == f"player_{twin.seat}"
            move = rng.choice(legal)
            twin.play(move)
            table.step(move)
    return twin.outcome, readings


@pytest.mark.parametrize(
    "case", [case for case in SETUPS if case.supplies == "tiny" or case in EXTREMES], ids=str
)
def test_pettingzoos_own_checks_pass(case):
    table = env(case.game, **keywords(case))
    for agent in table.possible_agents:
        table.action_space(agent).seed(0)
    table.reset(seed=0)
    api_test(table, num_cycles=20)
    seed_test(lambda: env(case.game, **keywords(case)), num_cycles=5)


@pytest.mark.parametrize("case", SETUPS, ids=str)
def test_masks_are_the_legal_moves_and_rewards_add_up_to_the_result(case):
    outcome, readings = played_out(env(case.game, **keywords(case)), seed=1)
    for seat, seen in enumerate(readings.values()):
        share = (seat in outcome.winners) / len(outcome.winners)
        assert sum(reward for reward, *_ in seen) == (
            outcome.scores[0] if case.players == 1 else share
        )
        info = {"score": outcome.scores[seat], "reason": outcome.reason}
        assert seen[-1][1:] == (not outcome.cut_off, outcome.cut_off, info)


@pytest.mark.parametrize(
    ("game", "limit"), [("ascension", {"turn_limit": 2}), ("ludwig", {"round_limit": 1})]
)
def test_the_turn_limit_truncates(game, limit):
    _, readings = played_out(env(game, **limit), seed=0)
    assert [seen[-1][1:3] for seen in readings.values()] == [(False, True)] * 2


@pytest.mark.parametrize("game", crenel.GAMES)
def test_an_illegal_action_raises_and_changes_nothing(game):
    table, fresh = env(game, players=3), env(game, players=3)
    table.reset(seed=4)
    before = table.last()
    illegal = np.flatnonzero(before[0]["action_mask"] == 0)[0]
    for action in (illegal, -1, table.game.move_count, None, 1.0, "pass"):
        with pytest.raises(crenel.IllegalMove):
            table.step(action)
    assert data_equivalence(table.last(), before)
    assert played_out(table, seed=5) == played_out(fresh, seed=5)


@pytest.mark.parametrize("game", crenel.GAMES)
def test_only_the_mover_has_a_mask_and_a_bot_sees_the_same(game):
    table = env(game, players=3)
    table.reset(seed=np.int64(2))
    for _ in range(12):
        seen = table.observe(table.agent_selection)
        assert data_equivalence(seen, observe(crenel.Turn(table.crenel_state)), exact=True)
        assert sum(table.observe(agent)["action_mask"].any() for agent in table.agents) == 1
        table.step(np.array(np.flatnonzero(seen["action_mask"])[-1], np.int32))


def test_resets_without_a_seed_follow_from_the_last_seed():
    deals = []
    for table in (env("ascension"), env("ascension")):
        table.reset(seed=3)
        for _ in range(2):
            table.reset()
            deals.append(crenel.Record.of(table.crenel_state).seed)
    assert deals[:2] == deals[2:]
    assert len({3, *deals}) == 3


@pytest.mark.parametrize("game", crenel.GAMES)
def test_it_can_be_copied_and_pickled(game):
    table = env(game)
    table.reset(seed=1)
    for twin in (copy.deepcopy(table), pickle.loads(pickle.dumps(table))):
        assert data_equivalence(twin.last(), table.last())
        twin.step(twin.crenel_state.legal_moves()[0])
        assert not data_equivalence(twin.last(), table.last())


@pytest.mark.parametrize("game", crenel.GAMES)
def test_it_renders_as_text(game, capsys):
    render_test(lambda render_mode: env(game, render_mode=render_mode))
    capsys.readouterr()
    table, shown = env(game, render_mode="ansi"), env(game, render_mode="human")
    table.reset(seed=0)
    shown.reset(seed=0)
    assert shown.render() is None
    assert capsys.readouterr().out == table.render() + "\n"
    assert "Seat 1" in table.render()


def test_a_bad_setup_is_named():
    with pytest.raises(crenel.BadSetup, match="render_mode"):
        env("ascension", render_mode="rgb_array")
    with pytest.raises(crenel.BadSetup, match="turn_limit"):
        env("ascension", turnlimit=3)
