# crenel: compile
"""The order of the rewards that wait. The mover is asked for it only where it can matter."""

from mypy_extensions import i64

from crenel.games.ludwig.model import room_types
from crenel.games.ludwig.model.state import GameState, Reward
from crenel.games.ludwig.model.tiles import NONE, PER_CONNECTION, Tile
from crenel.games.ludwig.rules.free_tile import may_have_free_tile
from crenel.games.ludwig.rules.rounds import is_last_round
from crenel.games.ludwig.rules.tile_scoring import points_and_effect


def order_can_matter(tile: Tile) -> bool:
    if tile.type == room_types.LIVING:
        # A free Hallway cannot join a complete room, but it can change other kinds of effect.
        return tile.effect > PER_CONNECTION
    return not (
        tile.type == room_types.ACTIVITY
        or tile.type == room_types.OUTDOOR
        or tile.type == room_types.FOOD
    )


def rewarded_tiles(state: GameState) -> list[int]:
    """The tiles whose rewards the mover may take next. Of two with one name, the earlier serves."""
    if state.config.version < 2:
        indexes = [index for reward in state.waiting for index in reward.indexes]
    else:
        indexes = [_earner(state, reward) for reward in state.waiting]
    tiles = state.mover.castle.tiles
    by_name: dict[str, int] = {}
    for index in sorted(indexes):
        by_name.setdefault(tiles[index].tile.name, index)
    return list(by_name.values())


def next_without_asking(state: GameState) -> i64:
    """The tile whose reward comes next; or NONE, if the mover must say."""
    waiting = state.waiting
    if state.config.version < 2:
        return _next_in_version_1(waiting)
    for reward in waiting:
        if reward.type == room_types.LIVING and not _may_score_otherwise(state, reward.indexes[0]):
            return reward.indexes[0]
    if is_last_round(state):
        # No room that it shows can still be bought, so a Sleeping reward informs no other choice.
        waiting = [reward for reward in waiting if reward.type != room_types.SLEEPING] or waiting
    first = waiting[0]
    return _earner(state, first) if all(_are_alike(first, each) for each in waiting) else NONE


def _earner(state: GameState, reward: Reward) -> int:
    """Of Downstairs rooms completed together, the one that a Living reward would pay most for."""
    castle, best = state.mover.castle, reward.indexes[0]
    for index in reward.indexes[1:]:
        if points_and_effect(castle, index) > points_and_effect(castle, best):
            best = index
    return best


def _may_score_otherwise(state: GameState, index: i64) -> bool:
    """Only a free tile can change what a Living room is worth while its reward waits."""
    return (
        state.mover.castle.tiles[index].tile.effect_shows(room_types.CORRIDOR)
        and any(
            reward.type == room_types.CORRIDOR or reward.type == room_types.DOWNSTAIRS
            for reward in state.waiting
        )
        and may_have_free_tile(state)
    )


def _are_alike(one: Reward, other: Reward) -> bool:
    """A Downstairs reward may rescore its room, so it depends on the room that earned it."""
    return one.type == other.type and (
        one.type != room_types.DOWNSTAIRS or one.indexes == other.indexes
    )


def _next_in_version_1(waiting: list[Reward]) -> i64:
    first = waiting[0]
    if first.type == room_types.DOWNSTAIRS or first.type == room_types.LIVING:
        asks = len(waiting) > 1 or len(first.indexes) > 1
    else:
        asks = any(reward.type != first.type for reward in waiting)
    return NONE if asks else first.indexes[0]
