import copy
import pickle

import numpy as np
import pytest

import crenel
from crenel.envs import observe, unpack
from crenel.envs._observing import KINDS, rewards
from crenel.envs.batch import env
from tests.envs.setups import EXTREMES, as_bytes, keywords
from tests.playing import truth

every_game = pytest.mark.parametrize("game", crenel.GAMES)
with_and_without_bots = pytest.mark.parametrize("bots", [None, ["easy", None]], ids=str)


def actions(seen, step):
    """They depend on each row's own observation alone."""
    legal = map(np.flatnonzero, seen["action_mask"])
    return np.array([moves[(step * 7919 + 3) % len(moves)] for moves in legal])


def trace(batch, seen, steps, rows=slice(None)):
    shown = []
    for step in range(steps):
        seen, *rest = batch.step(actions(seen, step))
        shown.append([array[rows].tobytes() for array in (*seen.values(), *rest)])
    return shown


@pytest.mark.parametrize("kind", KINDS)
@pytest.mark.parametrize("case", EXTREMES, ids=str)
def test_each_row_shows_its_game_and_is_dealt_again_when_that_ends(case, kind):
    batch = env(case.game, size=2, seed=1, observation=kind, **keywords(case))
    seen, ends, step = batch.reset(), 0, 0
    states = [batch.state(row) for row in range(2)]
    while ends < 3:
        for row, state in enumerate(states):
            alone = observe(crenel.Turn(state), kind) | {"seat": np.int64(state.seat)}
            assert as_bytes({key: seen[key][row] for key in alone}) == as_bytes(alone)
            assert list(seen) == list(alone)
        moves, step = actions(seen, step), step + 1
        # A caller may scribble on what it is given.
        for array in seen.values():
            array.fill(1)
        seen, won, terminated, truncated = batch.step(moves)
        for row, state in enumerate(states):
            state.play(moves[row])
            outcome = state.outcome
            assert terminated[row] == bool(outcome and not outcome.cut_off)
            assert truncated[row] == bool(outcome and outcome.cut_off)
            assert won[row] == pytest.approx(rewards(outcome) if outcome else [0] * case.players)
            if outcome:
                record = crenel.Record.of(batch.last_finished(row))
                assert record.to_json() == crenel.Record.of(state).to_json()
                states[row], ends = batch.state(row), ends + 1
            elif step % 50 == 0:
                assert batch.state(row).events(0) == state.events(0)


@every_game
@with_and_without_bots
def test_a_row_plays_alike_in_a_batch_of_any_size(game, bots):
    small, large = (env(game, size=size, seed=5, bots=bots) for size in (2, 5))
    first = trace(small, small.reset(), 150)
    assert first == trace(large, large.reset(), 150, slice(2))
    assert first != trace(small, small.reset(), 150)
    assert first == trace(small, small.reset(seed=5), 150)


def test_rows_and_seeds_deal_different_games():
    batches = [env("ludwig", size=8, seed=seed) for seed in (0, 1, None, None)]
    dealt = {row.tobytes() for batch in batches for row in batch.reset()["observation"]}
    assert len(dealt) == 32


def test_a_game_at_its_turn_limit_is_truncated():
    batch = env("ascension", size=3, seed=0, turn_limit=1)
    batch.reset()
    assert batch.last_finished(0) is None
    _, won, terminated, truncated = batch.step([0, 0, 0])
    assert (won.tolist(), terminated.any(), truncated.all()) == ([[0.5, 0.5]] * 3, False, True)


@every_game
@with_and_without_bots
def test_an_illegal_action_names_its_game_and_changes_none(game, bots):
    batch = env(game, size=4, seed=2, bots=bots)
    seen = batch.reset()
    before, legal = [truth(batch.state(row)) for row in range(4)], actions(seen, 0)
    count, unlisted = batch.game.move_count, seen["action_mask"][2].argmin()
    seen["action_mask"].fill(1)
    for wrong in (unlisted, -1, legal[2] - count, legal[2] + count, 2**62):
        with pytest.raises(crenel.IllegalMove, match=r"^game 2: "):
            batch.step([*legal[:2], wrong, legal[3]])
    for wrong in (legal[:3], legal[:, None], legal.astype(float), [True] * 4, None, "pass"):
        with pytest.raises(crenel.IllegalMove, match="4 whole numbers, one for each game"):
            batch.step(wrong)
    with pytest.raises(crenel.IllegalMove, match="4 whole numbers, one for each game"):
        batch.step([[1], [1, 2]])
    assert [truth(batch.state(row)) for row in range(4)] == before
    batch.step(legal.astype(np.uint16))


def test_only_the_observation_is_overwritten_and_a_state_is_a_copy():
    batch = env("arkadia", size=2, seed=0)
    first, *kept = batch.step(actions(batch.reset(), 0))
    state = batch.state(0)
    state.play(state.legal_moves()[0])
    assert truth(batch.state(0)) != truth(state)
    second, *new = batch.step(actions(first, 1))
    assert [key for key in first if first[key] is second[key]] == list(first)[:-1]
    assert not any(map(np.shares_memory, [first["seat"], *kept], [second["seat"], *new]))
    assert unpack(batch.game, second)["prices"].shape == (2, 4)
    assert unpack(batch.game, second)["worker"].shape == (2, 2, 12, 16)


@pytest.mark.parametrize("bots", [[None, "easy", "medium", None], {2: "medium", 1: "easy"}])
def test_bots_take_their_seats_and_win_their_share(bots):
    batch = env("ascension", 4, size=6, seed=0, bots=bots)
    seen, seats, won = batch.reset(), set(), np.zeros(4)
    for step in range(60):
        seats |= set(seen["seat"].tolist())
        seen, gained, *_ = batch.step(actions(seen, step))
        won += gained.sum(axis=0)
    assert seats == {0, 3}
    assert won[1] + won[2] > 2 * (won[0] + won[3])


def test_a_step_that_a_bot_cut_short_asks_for_a_reset():
    class Failing:
        def choose(self, turn):
            raise ZeroDivisionError

    batch = env("ascension", size=2, seed=0, bots={1: Failing()})
    batch.reset()
    with pytest.raises(ZeroDivisionError):
        batch.step([0, 0])
    with pytest.raises(crenel.BadSetup, match="call reset"):
        batch.step([0, 0])


@every_game
@with_and_without_bots
@pytest.mark.parametrize("copied", [copy.deepcopy, lambda each: pickle.loads(pickle.dumps(each))])
def test_a_batch_copies_before_and_in_mid_game(game, bots, copied):
    batch = env(game, size=2, seed=3, bots=bots, observation="compact")
    early, seen = copied(batch), batch.reset()
    assert as_bytes(early.reset()) == as_bytes(seen)
    trace(batch, seen, 30)
    twin, kept = copied(copied(batch)), copy.deepcopy(seen)
    assert trace(twin, kept, 60) == trace(batch, seen, 60)


@pytest.mark.parametrize(
    ("settings", "cause"),
    [
        ({"size": 0}, "size must be"),
        ({"size": 2.5}, "size must be"),
        ({"size": 10**9}, "from 1 to 65536"),
        ({"seed": -1}, "a seed is"),
        ({"observation": "compakt"}, "compact"),
        ({"bots": "easy"}, "a list of 2"),
        ({"bots": ["easy"]}, "a list of 2"),
        ({"bots": ["easy", "easy"]}, "every seat"),
        ({"bots": {2: "easy"}}, "numbered from 0 to 1"),
        ({"bots": [None, "eazy"]}, "easy"),
    ],
)
def test_a_wrong_setting_is_named(settings, cause):
    with pytest.raises(crenel.BadSetup, match=cause):
        env("ascension", **settings)


def test_a_batch_must_be_dealt_and_its_rows_exist():
    batch = env("ascension", size=2)
    with pytest.raises(crenel.BadSetup, match="call reset"):
        batch.state(0)
    batch.reset()
    with pytest.raises(crenel.BadSetup, match="from 0 to 1, not 2"):
        batch.state(2)
