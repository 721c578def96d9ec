"""What every adapter gives a seat: its observation, and its reward."""

from collections.abc import Mapping
from functools import lru_cache
from typing import Any

import numpy as np

from crenel.bots.turn import Turn, known_state
from crenel.core.adapters.observation import Array, Arrays, ObservationAdapter
from crenel.core.game import Game
from crenel.core.internals import engine_of
from crenel.core.outcome import Outcome
from crenel.core.state import State
from crenel.util.json_data import JsonObject


@lru_cache(maxsize=64)
def encoding_of(game: Game) -> ObservationAdapter[Any]:
    return engine_of(game).observation()


def observe(turn: Turn) -> Arrays:
    """What the environments would give this seat now, so that a trained agent can be a `Bot`."""
    return _observation(known_state(turn).game, turn.view, turn.seat, turn.legal_moves)


def unpack(game: Game, observation: Mapping[str, Array]) -> Arrays:
    """An observation's features by name, each in its own shape and as whole numbers."""
    encoding = encoding_of(game)
    counts = np.rint(observation["observation"] * encoding.units).astype(np.int64)
    return encoding.named({**observation, "observation": counts})


def observation_of(state: State, seat: int) -> Arrays:
    moves = state.legal_moves() if state.seat == seat else []
    return _observation(state.game, state.view(seat), seat, moves)


def action_mask(game: Game, moves: list[int]) -> Array:
    mask = np.zeros(game.move_count, np.int8)
    mask[moves] = 1
    return mask


def rewards(outcome: Outcome) -> list[float]:
    """The winners share 1. Alone, there is nobody to beat, so the reward is the score."""
    if len(outcome.scores) == 1:
        return [float(outcome.scores[0])]
    share = 1 / len(outcome.winners)
    return [share if seat in outcome.winners else 0.0 for seat in range(len(outcome.scores))]


def _observation(game: Game, view: JsonObject, seat: int, moves: list[int]) -> Arrays:
    return encoding_of(game).encode(view, seat) | {"action_mask": action_mask(game, moves)}
