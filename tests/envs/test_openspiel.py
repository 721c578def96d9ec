import copy
import pickle
import random

import numpy as np
import pyspiel
import pytest
from open_spiel.python import observation
from open_spiel.python.algorithms import ismcts, mcts

import crenel
from crenel.envs import observe
from crenel.envs.openspiel import wrap
from tests.conformance.cases import kit_of
from tests.envs.setups import EXTREMES, SETUPS, random_game, spread


def spiel_game(case):
    return wrap(case.load().new(0)).get_game()


def played(game, actions, seed=0):
    rng, state = random.Random(seed), game.new_initial_state()
    while not state.is_terminal() and len(state.history()) < actions:
        state.apply_action(rng.choice(state.legal_actions()))
    return state


def knowledge(state):
    return [state.information_state_string(seat) for seat in range(state.num_players())]


@pytest.mark.parametrize(
    "case", [case for case in SETUPS if case.supplies == "tiny" or case in EXTREMES], ids=str
)
def test_openspiels_own_checks_pass(case):
    pyspiel.random_sim_test(spiel_game(case), num_sims=1, serialize=True, verbose=False)


@pytest.mark.parametrize("case", SETUPS, ids=str)
def test_a_games_string_loads_the_same_game_and_its_bounds_hold(case):
    game = pyspiel.load_game(str(spiel_game(case)))
    assert game.crenel_game is case.load()
    state = played(game, 10**6)
    assert len(state.history()) <= game.max_history_length()
    outcome = state.crenel_state.outcome
    if case.players == 1:
        assert game.min_utility() < state.returns()[0] == outcome.scores[0] < game.max_utility()
    else:
        assert [seat for seat, share in enumerate(state.returns()) if share] == outcome.winners
        assert sum(state.returns()) == pytest.approx(1)


def test_parameters_are_players_options_and_a_components_file(tmp_path):
    game = pyspiel.load_game("crenel_arkadia(players=3,rules=rulebook)")
    assert game.crenel_game is crenel.load("arkadia", 3, rules="rulebook")
    file = tmp_path / "deck (new), v=2.toml"
    cards = [("Tower", "tower", 20), ("Roof", "roof", 3)]
    file.write_text(
        'format = 1\ngame = "ascension"\n'
        + "".join(
            f'[[cards]]\nname = "{name}"\neffect = "{effect}"\n'
            f"copies_2p = {n}\ncopies_3p = {n}\ncopies_4p = {n}\n"
            for name, effect, n in cards
        ),
        encoding="utf-8",
    )
    game = pyspiel.load_game("crenel_ascension", {"components": str(file)})
    file.unlink()
    assert len(pyspiel.load_game(str(game)).crenel_game.components["cards"]) == 2
    with pytest.raises(crenel.BadSetup, match="2 to 4 players"):
        pyspiel.load_game("crenel_ascension(players=5)")
    with pytest.raises(crenel.BadComponents, match="damaged"):
        pyspiel.load_game("crenel_ascension(components=packed:AAAA)")


@pytest.mark.parametrize("game", crenel.GAMES)
def test_chance_draws_a_seed_that_nobody_sees(game):
    spiel = pyspiel.load_game(f"crenel_{game}")
    state = spiel.new_initial_state()
    with pytest.raises(crenel.IllegalMove):
        state.apply_action(256)
    for byte in (7).to_bytes(16, "big"):
        assert state.is_chance_node()
        assert knowledge(state) == ["seat 0\n", "seat 1\n"]
        assert not any(state.observation_tensor(0))
        state.apply_action(byte)
    assert state.crenel_state.view(0) == crenel.load(game).new(7).view(0)


@pytest.mark.parametrize("case", EXTREMES, ids=str)
@pytest.mark.parametrize("actions", [5, 40])
def test_every_kind_of_copy_has_the_same_past_and_future(case, actions):
    game = spiel_game(case)
    state = played(game, actions)
    known = knowledge(state)
    replayed = game.new_initial_state()
    for action in state.history():
        replayed.apply_action(action)
    text = pyspiel.serialize_game_and_state(game, state)
    twins = [replayed, state.clone(), copy.deepcopy(state), pickle.loads(pickle.dumps(state))]
    twins.append(pyspiel.deserialize_game_and_state(text)[1])
    assert all(knowledge(twin) == known for twin in twins)
    for _ in range(30):
        if not state.is_terminal():
            action = state.legal_actions()[-1]
            for each in (state, *twins):
                each.apply_action(action)
    for twin in twins:
        assert (str(twin), twin.history()) == (str(state), state.history())
        assert knowledge(twin) == knowledge(state) == knowledge(wrap(state.crenel_state))


@pytest.mark.parametrize("case", EXTREMES, ids=str)
def test_a_resampled_state_looks_the_same_and_holds_no_secret(case):
    rng = random.Random(0)
    for state in spread(random_game(case.load()), 6):
        seat = rng.randrange(case.players)
        real, twin = wrap(state), wrap(kit_of(case.game).disguise(state, seat, rng))
        assert knowledge(real)[seat] == knowledge(twin)[seat]
        samples = [s.resample_from_infostate(seat, random.Random(1).random) for s in (real, twin)]
        assert samples[0].serialize() == samples[1].serialize()
        assert knowledge(samples[0]) == knowledge(samples[1])
        assert knowledge(samples[0])[seat] == knowledge(real)[seat]
        assert samples[0].observation_tensor(seat) == real.observation_tensor(seat)


def test_resampling_during_the_deal_draws_the_bytes_again():
    state = played(pyspiel.load_game("crenel_ascension"), 5)
    sample = state.resample_from_infostate(0, lambda: 1.0)
    assert sample.history() == [255] * 5 != state.history()


@pytest.mark.parametrize("case", EXTREMES, ids=str)
def test_a_seat_remembers_which_move_it_made(case):
    for state in spread(random_game(case.load())[:-1], 12):
        parent = wrap(state)
        moves = state.legal_moves()[:6]
        known = {parent.child(move).information_state_string(state.seat) for move in moves}
        assert len(known) == len(moves)


@pytest.mark.parametrize("game", crenel.GAMES)
def test_observers(game):
    state = played(pyspiel.load_game(f"crenel_{game}"), 30)
    seat, spiel = state.current_player(), state.get_game()
    expected = observe(crenel.Turn(state.crenel_state))
    assert np.array_equal(state.legal_actions_mask(), expected.pop("action_mask"))
    flat = np.concatenate([array.ravel() for array in expected.values()])
    assert np.array_equal(state.observation_tensor(seat), flat)
    private = pyspiel.PrivateInfoType
    public = pyspiel.IIGObservationType(perfect_recall=True, private_info=private.NONE)
    spectator = observation.make_observation(spiel, public)
    assert spectator.string_from(state, 0) == spectator.string_from(state, 1)
    everything = pyspiel.IIGObservationType(perfect_recall=False, private_info=private.ALL_PLAYERS)
    with pytest.raises(crenel.BadSetup):
        observation.make_observation(spiel, everything)


@pytest.mark.parametrize("game", crenel.GAMES)
def test_openspiels_ismcts_bot_plays_to_the_end(game):
    spiel = wrap(crenel.load(game, components=kit_of(game).tiny_components()).new(0)).get_game()
    rng = np.random.RandomState(0)
    bot = ismcts.ISMCTSBot(spiel, mcts.RandomRolloutEvaluator(1, rng), 1.0, 4, random_state=rng)
    bot.set_resampler(lambda state, seat: state.resample_from_infostate(seat, rng.uniform))
    state = played(spiel, 16)
    while not state.is_terminal():
        state.apply_action(bot.step(state))
    assert sum(state.returns()) == pytest.approx(1)
