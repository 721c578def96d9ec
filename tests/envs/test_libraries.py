"""What researchers' libraries expect of an environment or a bot."""

import copy
import pickle
import random
from importlib import import_module

import gymnasium
import numpy as np
import pyspiel
import pytest
from open_spiel.python.observation import make_observation

import crenel
from crenel.envs import pettingzoo
from crenel.envs.gymnasium import env
from tests.envs.setups import random_game, spread

every_game = pytest.mark.parametrize("game", crenel.GAMES)


def episode(seat, steps=25):
    seen = []
    for _ in range(steps):
        observation, _, *ended, _ = seat.step(np.flatnonzero(seat.unwrapped.action_masks())[-1])
        seen.append(observation["observation"].tobytes())
        if any(ended):
            break
    return seen


@every_game
@pytest.mark.filterwarnings("ignore:.*is out of date")
@pytest.mark.parametrize("version", [1, 2])
def test_the_id_that_an_env_reports_makes_it(game, version):
    direct = env(game, ["easy"], rules_version=version)
    made = gymnasium.make(direct.spec.id, opponents=["easy"])
    assert made.unwrapped.game.rules_version == version
    for each in (direct, made):
        each.reset(seed=3)
    assert episode(made) == episode(direct)


@pytest.mark.parametrize("mode", ["sync", "async"])
def test_make_vec_plays_many(mode):
    more = {"vector_kwargs": {"context": "spawn"}} if mode == "async" else {}
    many = gymnasium.make_vec("crenel/ascension-v2", 2, mode, opponents=["easy"], **more)
    seen, _ = many.reset(seed=0)
    for _ in range(30):
        seen, _, _, _, info = many.step(seen["action_mask"].argmax(axis=1))
        assert "illegal_move" not in info
    many.close()


@every_game
@pytest.mark.parametrize("copied", [copy.deepcopy, lambda each: pickle.loads(pickle.dumps(each))])
def test_an_env_and_its_bots_copy_in_mid_game(game, copied):
    original = env(game, ["easy", "medium", "random"])
    original.reset(seed=5)
    episode(original, steps=3)
    twin = copied(original)
    assert episode(twin) == episode(original)


def test_a_bot_of_ones_own_plays_on_over_episodes():
    class Counting:
        turns = 0

        def __call__(self):
            raise AssertionError("it is no maker of bots, though a network can be called")

        def choose(self, turn):
            self.turns += 1
            return turn.legal_moves[0]

    bot = Counting()
    seat = env("ascension", [bot], seat=1)
    seat.reset(seed=1)
    once = bot.turns
    seat.reset(seed=1)
    assert bot.turns == 2 * once > 0
    with pytest.raises(crenel.BadSetup, match="an opponent is"):
        env("ascension", [7])


@every_game
def test_the_state_holds_what_every_seat_sees(game):
    table = pettingzoo.env(game, players=3)
    table.reset(seed=2)
    state, last = table.state(), table.observe("player_2")["observation"]
    assert table.state_space.contains(state)
    assert np.array_equal(state[2 * len(last) : 3 * len(last)], last)


def test_short_information_states_tell_apart_just_what_long_ones_do():
    import_module("crenel.envs.openspiel")
    short = pyspiel.load_game("crenel_ascension", {"short_information_state": True})
    games = pyspiel.load_game("crenel_ascension"), pickle.loads(pickle.dumps(short))
    states, rng, pairs = [each.new_initial_state() for each in games], random.Random(0), set()
    while not states[0].is_terminal():
        action = rng.choice(states[0].legal_actions())
        for state in states:
            state.apply_action(action)
        if not states[0].is_chance_node():
            sample = states[1].resample_from_infostate(0, rng.random)
            pairs |= {(states[0].information_state_string(0), sample.information_state_string(0))}
    long, digests = map(set, zip(*pairs, strict=True))
    assert len(long) == len(digests) == len(pairs) > 10
    assert {len(each) for each in digests} == {32}
    assert pyspiel.load_game(str(short)).get_parameters()["short_information_state"]


@every_game
def test_the_information_state_tensor_recalls_what_the_seat_witnessed_and_no_more(game):
    openspiel, rng = import_module("crenel.envs.openspiel"), random.Random(0)
    states = random_game(crenel.load(game, 3))
    spiel = openspiel.wrap(states[0]).get_game()
    observer = make_observation(spiel, pyspiel.IIGObservationType(perfect_recall=True))
    assert spiel.information_state_tensor_size() == spiel.observation_tensor_size() + 3 + 128 * 16
    for state in map(openspiel.wrap, spread(states, 4)):
        tensor, now = state.information_state_tensor(1), state.observation_tensor(1)
        assert tensor[: len(now) + 3] == [*now, 0, 1, 0]
        assert tensor == state.resample_from_infostate(1, rng.random).information_state_tensor(1)
        observer.set_from(state, 1)
        events = state.crenel_state.events(1)[::-1][:128]
        kinds = np.rint(np.sinh(observer.dict["events"][:, 0]) * 16).tolist()
        assert kinds.count(0) == 128 - len(events)
        pairs = {(kind, event["kind"]) for kind, event in zip(kinds, events, strict=False)}
        assert len(pairs) == len(dict(pairs))
