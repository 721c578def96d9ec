"""The compact observation, held against what `describe` says of each move."""

import pickle

import numpy as np
import pyspiel
import pytest

import crenel
from crenel.envs import gymnasium, observe, openspiel, pettingzoo, unpack
from crenel.envs._observing import observation_of
from crenel.games.ludwig.model.room_types import TYPES
from tests.envs.setups import random_game

every_game = pytest.mark.parametrize("game", crenel.GAMES)


def features(state):
    return unpack(state.game, observe(crenel.Turn(state), observation="compact"))


@every_game
def test_it_is_flat_and_under_16_kb_with_its_mask(game):
    seen = observe(crenel.Turn(crenel.load(game, 4).new(0)), "compact")
    assert {name: array.ndim for name, array in seen.items()} == {
        "observation": 1,
        "action_mask": 1,
    }
    assert sum(array.nbytes for array in seen.values()) < 16_000


@every_game
def test_the_features_that_both_kinds_have_are_equal(game):
    for state in random_game(crenel.load(game, 3))[:-1:7]:
        full, compact = unpack(state.game, observe(crenel.Turn(state))), features(state)
        shared = full.keys() & compact.keys()
        assert len(shared) > 20
        assert all(np.array_equal(full[name], compact[name]) for name in shared)


def test_ludwigs_offers_say_what_each_legal_move_does():
    game, kinds = crenel.load("ludwig", 2), set()
    for state in (state for seed in range(6) for state in random_game(game, seed)[:-1]):
        seen, moves = features(state), state.legal_moves()
        assert seen["offers"] == len(moves)
        assert seen["offer_move"][: len(moves)].tolist() == moves
        for row, move in enumerate(map(state.describe, moves)):
            offer = {name[6:]: seen[name][row].tolist() for name in seen if name[:6] == "offer_"}
            kinds.add(move["kind"])
            assert offer["points"] == move.get("points", 0)
            assert offer["money"] == move.get("money", 0) - move.get("cost", 0)
            if move["kind"] == "place":
                assert (*offer["at"], offer["turns"]) == (move["x"], move["y"], move["turns"])
                assert all(offer[key] == len(move[key]) for key in ("joins", "blocks", "completes"))
                first = [1 + TYPES.index(each["type"]) for each in move["completes"]] or [0]
                assert offer["type"] == first[0]
            elif "type" in move:
                assert TYPES[offer["type"] - 1] == move["type"]
        assert not unpack(game, observation_of(state, 1 - state.seat, "compact"))["offers"]
    assert kinds >= {"place", "buy", "bank", "price", "return", "keep", "pick", "free"}


def test_arkadias_squares_say_what_laying_a_tile_there_does():
    game, lays = crenel.load("arkadia", 3), 0
    for state in random_game(game)[:-1]:
        seen, view = features(state), state.view(state.seat)
        needs = [tuple(at) for building in view["buildings"] for at in building["needs"]]
        assert all(seen["square_needed"][y, x] == needs.count((x, y)) for x, y in needs)
        assert seen["square_needed"].sum() == len(needs)
        corners = np.argwhere(seen["lay_needs"])
        if view["phase"] != "lay":
            assert not len(corners)
            continue
        for move, (y, x) in zip(state.legal_moves(), corners, strict=True):
            after = state.copy()
            after.play(move)
            cells = state.describe(move)["cells"]
            assert np.min(cells, axis=0).tolist() == [x, y]
            # With no card left to draw, the build settles at once and workers go home.
            if (shown := after.view(None))["phase"] == "draw":
                assert seen["lay_needs"][y, x] == 1 + len(shown["buildings"][-1]["needs"])
            assert seen["lay_fills"][y, x] == sum(needs.count(tuple(at)) for at in cells)
            assert seen["lay_camps"][y, x] == sum(at in view["board"]["camps"] for at in cells)
            lays += 1
    assert lays


@every_game
def test_every_adapter_offers_it(game):
    state = crenel.load(game).new(3)
    expected = observation_of(state, 0, "compact")["observation"]
    table = pettingzoo.env(game, observation="compact")
    table.reset(seed=3)
    assert table.observe("player_0") in table.observation_space("player_0")
    assert table.state() in table.state_space
    assert np.array_equal(table.observe("player_0")["observation"], expected)
    seat = gymnasium.env(game, seat=0, observation="compact").spec.make()
    seen, _ = seat.reset(seed=3)
    assert seen in seat.observation_space
    assert np.array_equal(seen["observation"], expected)
    spiel = pickle.loads(pickle.dumps(pyspiel.load_game(f"crenel_{game}(observation=compact)")))
    dealt = pyspiel.load_game(str(spiel)).new_initial_state()
    for byte in (3).to_bytes(openspiel.SEED_BYTES, "big"):
        dealt.apply_action(byte)
    assert dealt.observation_tensor(0) == expected.tolist()
