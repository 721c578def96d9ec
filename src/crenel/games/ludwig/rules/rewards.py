# crenel: compile
"""A tile is placed and scored, and the tiles that it completes give their rewards."""

from librt.vecs import append, vec
from mypy_extensions import i64

from crenel.core.history import EVERYONE
from crenel.games.ludwig.model import events
from crenel.games.ludwig.model.castle import Castle
from crenel.games.ludwig.model.state import (
    CHOOSE,
    FREE_TILE,
    KEEP,
    LOOK,
    PICK,
    PLACE,
    REWARD,
    Reward,
    Table,
    in_order,
)
from crenel.games.ludwig.model.tiles import (
    ACTIVITY,
    CORRIDOR,
    DOWNSTAIRS,
    FOOD,
    LIVING,
    NONE,
    OUTDOOR,
    PER_CONNECTION,
    SLEEPING,
    UTILITY,
    Tile,
)
from crenel.games.ludwig.rules.placing import Placement
from crenel.games.ludwig.rules.reward_order import may_have_free_tile, next_without_asking
from crenel.games.ludwig.rules.rounds import end_turn
from crenel.games.ludwig.rules.tile_scoring import completed, gains, reward_points, total_of


def place(table: Table, placement: Placement) -> None:
    player = table.mover
    before = player.castle
    castle = player.castle = placement.added_to(before)
    table.placing = NONE
    scored = gains(castle)
    player.room_points += total_of(scored)
    detail: list[int] = [placement.x, placement.y]
    for at in range(0, len(scored), 3):
        detail += [castle.tiles[scored[at]].tile.effect, scored[at], scored[at + 1], scored[at + 2]]
    tile, index, turns = placement.tile.number, len(before.tiles), placement.pose.turns
    table.confide(EVERYONE, tuple(detail), events.PLACE, table.seat, tile, index, turns)
    _earn_rewards(table, before, castle)
    _next_reward(table)


def _earn_rewards(table: Table, before: Castle, castle: Castle) -> None:
    done = completed(before, castle)
    for index in done:
        _announce(table, events.COMPLETE, index, castle.tiles[index].tile.type)
    downstairs: list[int] = []
    for index in done:
        tile = castle.tiles[index].tile
        if tile.type == DOWNSTAIRS:
            downstairs.append(index)
        elif _order_can_matter(tile):
            table.waiting = [*table.waiting, Reward(tile.type, [index])]
        else:
            _pay(table, tile.type, index)
    if downstairs:
        owed = downstairs_rewards(table, before, castle)
        table.waiting = table.waiting + [Reward(DOWNSTAIRS, downstairs)] * owed


def _order_can_matter(tile: Tile) -> bool:
    if tile.type == LIVING:
        # A free Hallway cannot join a complete room, but it can change other kinds of effect.
        return tile.effect > PER_CONNECTION
    return not (tile.type == ACTIVITY or tile.type == OUTDOOR or tile.type == FOOD)


def downstairs_rewards(table: Table, before: Castle, after: Castle) -> i64:
    """How many a placement earns: one for the 2nd, 4th, ... Downstairs room completed."""
    every = table.box.downstairs_every
    return complete_downstairs(after) // every - complete_downstairs(before) // every


def complete_downstairs(castle: Castle) -> i64:
    count: i64 = 0
    for index, placed in enumerate(castle.tiles):
        if placed.tile.type == DOWNSTAIRS and castle.is_complete(index):
            count += 1
    return count


def lapses(table: Table, reward: i64) -> bool:
    """Whether a reward of this type could give the mover nothing."""
    if reward == UTILITY:
        return len(table.bonus_deck) == 0
    if reward == SLEEPING:
        return not table.supply.has_rooms()
    return reward == CORRIDOR and not may_have_free_tile(table)


def _next_reward(table: Table) -> None:
    """Goes on to the next decision about a reward, or else ends the turn."""
    table.rewarding = NONE
    if table.waiting:
        live: list[Reward] = []
        for reward in table.waiting:
            if lapses(table, reward.type):
                _announce(table, events.LAPSE, reward.indexes[0], reward.type)
            else:
                live.append(reward)
        table.waiting = live
    if not table.waiting:
        end_turn(table)
    elif (index := next_without_asking(table)) != NONE:
        take_reward(table, index)
    else:
        table.phase = REWARD


def take_reward(table: Table, index: int) -> None:
    at = next(at for at, reward in enumerate(table.waiting) if index in reward.indexes)
    table.waiting = table.waiting[:at] + table.waiting[at + 1 :]
    table.rewarding = index
    if table.box.version < 2:
        _rule_out(table, index)
    _begin(table, table.mover.castle.tiles[index].tile.type)


def _rule_out(table: Table, index: int) -> None:
    """Of Downstairs rooms completed together, this one can earn no further reward."""
    table.waiting = [
        Reward(reward.type, [other for other in reward.indexes if other != index])
        for reward in table.waiting
    ]


def choose(table: Table, reward: i64) -> None:
    """Downstairs: any of the other seven rewards."""
    _announce(table, events.CHOOSE, table.rewarding, reward)
    if reward == LIVING:
        # For any other reward it is all one which room earned it, so the best stays to be had.
        _rule_out(table, table.rewarding)
    if lapses(table, reward):
        _announce(table, events.LAPSE, table.rewarding, reward)
        _next_reward(table)
    else:
        _begin(table, reward)


def _begin(table: Table, reward: i64) -> None:
    if reward == DOWNSTAIRS:
        table.phase = CHOOSE
    elif reward == CORRIDOR:
        table.phase = FREE_TILE
    elif reward == SLEEPING:
        table.phase = LOOK
    elif reward == UTILITY:
        _draw(table)
    else:
        _pay(table, reward, table.rewarding)
        _next_reward(table)


def _pay(table: Table, reward: i64, index: i64) -> None:
    """Living and Activity give points, Outdoor gives money, and Food another turn."""
    player = table.mover
    points = reward_points(player.castle, index, reward, table.box.activity_points)
    player.reward_points += points
    if reward == OUTDOOR:
        player.money += table.box.outdoor_money
    elif reward == FOOD:
        table.extra_turns += 1
    tile = player.castle.tiles[index].tile.number
    table.confide(EVERYONE, (points,), events.REWARD, table.seat, tile, index, reward)


def take_free_tile(table: Table, face: i64) -> None:
    """Corridor: a free Hallway or Stairs, once a turn."""
    tile = table.box.corridors[face]
    table.supply.left[tile.stack] -= 1
    table.corridor_used = True
    table.announce(events.FREE, table.seat, tile.number)
    table.placing = tile.number
    table.phase = PLACE


def decline_free_tile(table: Table) -> None:
    table.announce(events.DECLINE, table.seat)
    _next_reward(table)


def _draw(table: Table) -> None:
    """Utility: draw Bonus cards and keep one."""
    drawn = table.drawn = table.draw_bonus_cards(table.box.utility_cards)
    table.confide(1 << table.seat, tuple(drawn), events.DRAW, table.seat, len(drawn))
    table.phase = KEEP
    if len(drawn) == 1:
        keep(table, drawn[0])


def keep(table: Table, card: i64) -> None:
    player = table.mover
    player.hand = in_order(append(player.hand[:], card))
    for other in table.drawn:
        if other != card:
            table.put_under(other)
    table.drawn = vec[i64]()
    table.confide(1 << table.seat, (card,), events.KEEP, table.seat)
    _next_reward(table)


def look(table: Table, size: i64) -> None:
    """Sleeping: look through a stack, and pick tiles to come into the market next."""
    table.supply.look(table.seat, size)
    rooms = tuple(sorted(table.supply.stack(size)))
    table.confide(1 << table.seat, rooms, events.LOOK, table.seat, size)
    table.looking = size
    table.phase = PICK


def pick(table: Table, room: i64) -> None:
    size, onto_deck = table.looking, not table.ends_with_this_round()
    table.supply.pick(table.seat, size, room, onto_deck)
    table.confide(1 << table.seat, (room,), events.PICK, table.seat, size, int(onto_deck))
    table.picked += 1
    if table.picked == table.box.sleeping_tiles or table.supply.left[size] == 0:
        stop_picking(table)


def stop_picking(table: Table) -> None:
    table.supply.shuffle(table.looking, table.chance)
    table.announce(events.SHUFFLE, table.seat, table.looking, table.picked)
    table.looking = NONE
    table.picked = 0
    _next_reward(table)


def _announce(table: Table, kind: i64, index: i64, reward: i64) -> None:
    table.announce(kind, table.seat, table.mover.castle.tiles[index].tile.number, index, reward)
