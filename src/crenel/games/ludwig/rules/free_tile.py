# crenel: compile
"""The Corridor reward: a free Hallway or Stairs, once a turn."""

from mypy_extensions import i64

from crenel.games.ludwig.model import events
from crenel.games.ludwig.model.phases import PLACE
from crenel.games.ludwig.model.state import GameState
from crenel.games.ludwig.model.tiles import CORRIDOR_FACES
from crenel.games.ludwig.rules.buying import corridor_refusal


def may_have_free_tile(state: GameState) -> bool:
    """Whether a Corridor reward could give anything now."""
    return not state.corridor_used and any(
        corridor_refusal(state, face, True) is None for face in range(CORRIDOR_FACES)
    )


def take_free_tile(state: GameState, face: i64) -> None:
    tile = state.config.corridors[face]
    state.supply.left[tile.stack] -= 1
    state.corridor_used = True
    events.record_free(state, tile)
    state.placing = tile.number
    state.phase = PLACE
