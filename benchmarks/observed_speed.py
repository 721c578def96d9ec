"""The loops of speed.py in which every step has its observation and legal moves."""

import os
import random
from collections.abc import Callable, Mapping
from functools import cache
from time import perf_counter, process_time
from typing import Any

import numpy as np

PLAYERS = 4
BATCH = 256


def steps_a_second(play: Callable[[], int], seconds: float) -> dict[str, float]:
    """`play` goes on for a few milliseconds, and returns how many steps it took."""
    steps, start, began = 0, process_time(), perf_counter()
    while (spent := process_time() - start) < seconds:
        steps += play()
    return {"steps": steps / spent, "steps by the wall": steps / (perf_counter() - began)}


def random_actions(masks: Any, rng: np.random.Generator) -> Any:
    """A uniformly drawn legal move for each row."""
    rows, moves = masks.shape
    legal = np.flatnonzero(masks.view(np.bool_))
    edges = legal.searchsorted(np.arange(0, (rows + 1) * moves, moves))
    chosen = edges[:-1] + (rng.random(rows) * (edges[1:] - edges[:-1])).astype(np.int64)
    return legal[chosen] % moves


@cache
def _batch(game: str, options: tuple[tuple[str, Any], ...], kind: str) -> Callable[[], int]:
    from crenel.envs.batch import env

    batch, rng = (
        env(game, PLAYERS, BATCH, 0, observation=kind, **dict(options)),
        np.random.default_rng(0),
    )
    seen = batch.reset()

    def play() -> int:
        nonlocal seen
        seen, *_ = batch.step(random_actions(seen["action_mask"], rng))
        return BATCH

    # Until the games are spread over all their stages, as they are in training.
    for _ in range(600):
        play()
    return play


def batch_rates(
    game: str, options: Mapping[str, str], kind: str, seconds: float, seed: int
) -> dict[str, float]:
    return steps_a_second(_batch(game, tuple(options.items()), kind), seconds)


def pettingzoo_rates(
    game: str, options: Mapping[str, Any], seconds: float, seed: int
) -> dict[str, float]:
    from crenel.envs.pettingzoo import env

    table, choice = env(game, PLAYERS, **options), random.Random(seed).choice
    table.reset(seed=seed)

    def play() -> int:
        steps = 0
        table.reset()
        for _ in table.agent_iter():
            seen, _, terminated, truncated, _ = table.last()
            if terminated or truncated:
                table.step(None)
            else:
                table.step(choice(seen["action_mask"].nonzero()[0]))
                steps += 1
        return steps

    return steps_a_second(play, seconds)


def openspiel_rates(name: str, seconds: float, seed: int) -> dict[str, float]:
    import pyspiel
    from open_spiel.python.observation import make_observation

    game, rng = pyspiel.load_game(name), random.Random(seed)
    observe, choice, choices = make_observation(game).set_from, rng.choice, rng.choices

    def play() -> int:
        state, steps = game.new_initial_state(), 0
        while (player := state.current_player()) != terminal:
            if player == chance:
                outcomes, weights = zip(*state.chance_outcomes(), strict=False)
                state.apply_action(choices(outcomes, weights)[0])
            else:
                observe(state, player)
                state.apply_action(choice(state.legal_actions()))
                steps += 1
        return steps

    chance, terminal = int(pyspiel.PlayerId.CHANCE), int(pyspiel.PlayerId.TERMINAL)
    return steps_a_second(play, seconds)


@cache
def _pgx(name: str) -> Callable[[], int]:
    # XLA would spread its work over every core.
    if hasattr(os, "sched_setaffinity"):
        os.sched_setaffinity(0, {min(os.sched_getaffinity(0))})
    import jax
    import pgx
    from pgx.experimental import act_randomly, auto_reset

    game = pgx.make(name)
    step = jax.vmap(auto_reset(game.step, game.init))

    def advance(state: Any, key: Any) -> Any:
        key, for_moves, for_chance = jax.random.split(key, 3)
        actions = act_randomly(for_moves, state.legal_action_mask)
        return step(state, actions, jax.random.split(for_chance, BATCH)), key

    compiled, key = jax.jit(advance), jax.random.PRNGKey(0)
    state = jax.jit(jax.vmap(game.init))(jax.random.split(key, BATCH))

    def play() -> int:
        nonlocal state, key
        state, key = compiled(state, key)
        state.observation.block_until_ready()
        return BATCH

    for _ in range(20):
        play()
    return play


def pgx_rates(name: str, seconds: float, seed: int) -> dict[str, float]:
    return steps_a_second(_pgx(name), seconds)
