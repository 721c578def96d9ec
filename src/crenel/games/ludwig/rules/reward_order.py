# crenel: compile
"""The order of the rewards that wait. The mover is asked for it only where it can matter."""

from mypy_extensions import i64

from crenel.games.ludwig.model.config import CORRIDOR_FACES
from crenel.games.ludwig.model.state import Reward, Table
from crenel.games.ludwig.model.tiles import CORRIDOR, DOWNSTAIRS, LIVING, NONE, SLEEPING
from crenel.games.ludwig.rules.rounds import corridor_refusal
from crenel.games.ludwig.rules.tile_scoring import points_and_effect


def rewarded_tiles(table: Table) -> list[int]:
    """The tiles whose rewards the mover may take next. Of two with one name, the earlier serves."""
    if table.box.version < 2:
        indexes = [index for reward in table.waiting for index in reward.indexes]
    else:
        indexes = [_earner(table, reward) for reward in table.waiting]
    tiles = table.mover.castle.tiles
    by_name: dict[str, int] = {}
    for index in sorted(indexes):
        by_name.setdefault(tiles[index].tile.name, index)
    return list(by_name.values())


def next_without_asking(table: Table) -> i64:
    """The tile whose reward comes next; or NONE, if the mover must say."""
    waiting = table.waiting
    if table.box.version < 2:
        return _next_in_version_1(waiting)
    for reward in waiting:
        if reward.type == LIVING and not _may_score_otherwise(table, reward.indexes[0]):
            return reward.indexes[0]
    if table.ends_with_this_round():
        # No room that it shows can still be bought, so a Sleeping reward informs no other choice.
        waiting = [reward for reward in waiting if reward.type != SLEEPING] or waiting
    first = waiting[0]
    return _earner(table, first) if all(_are_alike(first, each) for each in waiting) else NONE


def may_have_free_tile(table: Table) -> bool:
    """Whether a Corridor reward could give anything now."""
    return not table.corridor_used and any(
        corridor_refusal(table, face, True) is None for face in range(CORRIDOR_FACES)
    )


def _earner(table: Table, reward: Reward) -> int:
    """Of Downstairs rooms completed together, the one that a Living reward would pay most for."""
    castle, best = table.mover.castle, reward.indexes[0]
    for index in reward.indexes[1:]:
        if points_and_effect(castle, index) > points_and_effect(castle, best):
            best = index
    return best


def _may_score_otherwise(table: Table, index: i64) -> bool:
    """Only a free tile can change what a Living room is worth while its reward waits."""
    return (
        (table.mover.castle.tiles[index].tile.effect_types >> CORRIDOR) & 1 == 1
        and any(reward.type == CORRIDOR or reward.type == DOWNSTAIRS for reward in table.waiting)
        and may_have_free_tile(table)
    )


def _are_alike(one: Reward, other: Reward) -> bool:
    """A Downstairs reward may rescore its room, so it depends on the room that earned it."""
    return one.type == other.type and (one.type != DOWNSTAIRS or one.indexes == other.indexes)


def _next_in_version_1(waiting: list[Reward]) -> i64:
    first = waiting[0]
    if first.type == DOWNSTAIRS or first.type == LIVING:
        asks = len(waiting) > 1 or len(first.indexes) > 1
    else:
        asks = any(reward.type != first.type for reward in waiting)
    return NONE if asks else first.indexes[0]
