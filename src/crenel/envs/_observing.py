"""What every adapter gives a seat: its observation, and its reward."""

from collections.abc import Mapping
from functools import lru_cache

import numpy as np

from crenel.bots.turn import Turn, known_state
from crenel.core.adapters.observation import Array, Arrays, ObservationAdapter
from crenel.core.errors import BadSetup
from crenel.core.game import Game
from crenel.core.internals import engine_of, position_of
from crenel.core.outcome import Outcome
from crenel.core.state import State
from crenel.util.quoting import unknown

KINDS = ("full", "compact")


def checked_kind(kind: str) -> str:
    if kind not in KINDS:
        raise BadSetup(unknown("observation", kind, KINDS))
    return kind


@lru_cache(maxsize=64)
def encoding_of(game: Game, kind: str = "full") -> ObservationAdapter:
    return engine_of(game).observation(compact=checked_kind(kind) == "compact")


def observe(turn: Turn, observation: str = "full") -> Arrays:
    """What the environments would give this seat now, so that a trained agent can be a `Bot`."""
    return observation_of(known_state(turn), turn.seat, checked_kind(observation))


def unpack(game: Game, observation: Mapping[str, Array]) -> Arrays:
    """An observation's features by name, each in its own shape and as whole numbers.

    It may be of either kind, and a batch's keeps its leading axis.
    """
    encoding = encoding_of(game, "full" if "planes" in observation else "compact")
    counts = np.rint(observation["observation"] * encoding.units).astype(np.int64)
    return encoding.named({**observation, "observation": counts})


def observation_of(state: State, seat: int, kind: str = "full") -> Arrays:
    return encoding_of(state.game, kind).encode(position_of(state), seat)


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
