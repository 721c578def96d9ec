"""What the PettingZoo and Gymnasium adapters share."""

from typing import Any

import numpy as np
from gymnasium import spaces

from crenel.core.adapters.encoder import BOUND
from crenel.core.errors import BadSetup
from crenel.core.game import Game
from crenel.core.internals import engine_of
from crenel.core.state import State
from crenel.envs._observing import encoding_of
from crenel.util.quoting import unknown
from crenel.util.text import plain

RENDER_MODES = ["ansi", "human"]


def observation_space(game: Game, kind: str = "full") -> spaces.Space[Any]:
    encoding = encoding_of(game, kind)
    parts: dict[str, spaces.Space[Any]] = {
        "observation": spaces.Box(-BOUND, BOUND, (encoding.vector_layout.length,), np.float32),
        "action_mask": spaces.Box(0, 1, (game.move_count,), np.int8),
    }
    if encoding.planes:
        parts["planes"] = spaces.Box(0, 1, encoding.plane_shape, np.int8)
    return spaces.Dict(parts)


def checked_render_mode(mode: str | None) -> str | None:
    if mode is not None and mode not in RENDER_MODES:
        raise BadSetup(unknown("render_mode", mode, RENDER_MODES))
    return mode


def rendered(state: State, seat: int | None, mode: str | None) -> str | None:
    if mode == "human":
        print(plain_board(state, seat))
    return plain_board(state, seat) if mode == "ansi" else None


def plain_board(state: State, seat: int | None) -> str:
    return plain(engine_of(state.game).terminal(seat).draw(state.view(seat)))
