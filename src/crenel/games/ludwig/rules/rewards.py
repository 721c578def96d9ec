# crenel: compile
"""Completing a tile, and the eight rewards."""

from librt.vecs import append, vec
from mypy_extensions import i64

from crenel.games.ludwig.model import events, room_types
from crenel.games.ludwig.model.castle import NEVER, Castle
from crenel.games.ludwig.model.config import Config
from crenel.games.ludwig.model.phases import CHOOSE, FREE_TILE, KEEP, LOOK, PICK, REWARD
from crenel.games.ludwig.model.state import GameState, Reward, in_order
from crenel.games.ludwig.model.tiles import NONE
from crenel.games.ludwig.rules.free_tile import may_have_free_tile
from crenel.games.ludwig.rules.reward_order import next_without_asking, order_can_matter
from crenel.games.ludwig.rules.rounds import end_turn, is_last_round
from crenel.games.ludwig.rules.tile_scoring import points_and_effect


def completed(before: Castle, after: Castle) -> vec[i64]:
    """The tiles that the newest one completed, itself included, in build order."""
    found = vec[i64]()
    for index in range(len(after.lacking)):
        if after.is_complete(index) and (
            index == len(before.lacking) or not before.is_complete(index)
        ):
            found = append(found, index)
    return found


def blocked(before: Castle, after: Castle) -> vec[i64]:
    """The tiles that the newest one stopped from ever being complete, itself included."""
    found = vec[i64]()
    for index in range(len(after.lacking)):
        if after.lacking[index] == NEVER and (
            index == len(before.lacking) or before.lacking[index] != NEVER
        ):
            found = append(found, index)
    return found


def reward_points(config: Config, castle: Castle, index: i64, reward: i64) -> i64:
    """Living scores the tile at `index` again, and Activity scores a fixed sum."""
    if reward == room_types.LIVING:
        return points_and_effect(castle, index)
    return config.activity_points if reward == room_types.ACTIVITY else 0


def reward_money(config: Config, reward: i64) -> i64:
    return config.outdoor_money if reward == room_types.OUTDOOR else 0


def tile_score(config: Config, castle: Castle, index: i64) -> i64:
    """A tile's points and centre effect, and its own reward if that is points."""
    score = points_and_effect(castle, index)
    if castle.is_complete(index):
        score += reward_points(config, castle, index, castle.tiles[index].tile.type)
    return score


def earn_rewards(state: GameState, before: Castle, castle: Castle) -> None:
    done = completed(before, castle)
    for index in done:
        events.record_complete(state, index)
    downstairs: list[int] = []
    for index in done:
        tile = castle.tiles[index].tile
        if tile.type == room_types.DOWNSTAIRS:
            downstairs.append(index)
        elif order_can_matter(tile):
            state.waiting = [*state.waiting, Reward(tile.type, [index])]
        else:
            _pay(state, tile.type, index)
    if downstairs:
        owed = downstairs_rewards(state, before, castle)
        state.waiting = state.waiting + [Reward(room_types.DOWNSTAIRS, downstairs)] * owed
    _next_reward(state)


def downstairs_rewards(state: GameState, before: Castle, after: Castle) -> i64:
    """How many a placement earns: one for the 2nd, 4th, ... Downstairs room completed."""
    every = state.config.downstairs_every
    return complete_downstairs(after) // every - complete_downstairs(before) // every


def complete_downstairs(castle: Castle) -> i64:
    count: i64 = 0
    for index, placed in enumerate(castle.tiles):
        if placed.tile.type == room_types.DOWNSTAIRS and castle.is_complete(index):
            count += 1
    return count


def lapses(state: GameState, reward: i64) -> bool:
    """Whether a reward of this type could give the mover nothing."""
    if reward == room_types.UTILITY:
        return len(state.bonus_deck) == 0
    if reward == room_types.SLEEPING:
        return not state.supply.has_rooms()
    return reward == room_types.CORRIDOR and not may_have_free_tile(state)


def _next_reward(state: GameState) -> None:
    """Goes on to the next decision about a reward, or else ends the turn."""
    state.rewarding = NONE
    if state.waiting:
        live: list[Reward] = []
        for reward in state.waiting:
            if lapses(state, reward.type):
                events.record_lapse(state, reward.indexes[0], reward.type)
            else:
                live.append(reward)
        state.waiting = live
    if not state.waiting:
        end_turn(state)
    elif (index := next_without_asking(state)) != NONE:
        take_reward(state, index)
    else:
        state.phase = REWARD


def take_reward(state: GameState, index: int) -> None:
    at = next(at for at, reward in enumerate(state.waiting) if index in reward.indexes)
    state.waiting = state.waiting[:at] + state.waiting[at + 1 :]
    state.rewarding = index
    if state.config.version < 2:
        _rule_out(state, index)
    _begin(state, state.mover.castle.tiles[index].tile.type)


def _rule_out(state: GameState, index: int) -> None:
    """Of Downstairs rooms completed together, this one can earn no further reward."""
    state.waiting = [
        Reward(reward.type, [other for other in reward.indexes if other != index])
        for reward in state.waiting
    ]


def choose(state: GameState, reward: i64) -> None:
    """Downstairs: any of the other seven rewards."""
    events.record_choose(state, state.rewarding, reward)
    if reward == room_types.LIVING:
        # For any other reward it is all one which room earned it, so the best stays to be had.
        _rule_out(state, state.rewarding)
    if lapses(state, reward):
        events.record_lapse(state, state.rewarding, reward)
        _next_reward(state)
    else:
        _begin(state, reward)


def _begin(state: GameState, reward: i64) -> None:
    if reward == room_types.DOWNSTAIRS:
        state.phase = CHOOSE
    elif reward == room_types.CORRIDOR:
        state.phase = FREE_TILE
    elif reward == room_types.SLEEPING:
        state.phase = LOOK
    elif reward == room_types.UTILITY:
        _draw(state)
    else:
        _pay(state, reward, state.rewarding)
        _next_reward(state)


def _pay(state: GameState, reward: i64, index: i64) -> None:
    """Living and Activity give points, Outdoor gives money, and Food another turn."""
    player = state.mover
    points = reward_points(state.config, player.castle, index, reward)
    player.reward_points += points
    player.money += reward_money(state.config, reward)
    if reward == room_types.FOOD:
        state.extra_turns += 1
    events.record_reward(state, index, reward, points)


def decline_free_tile(state: GameState) -> None:
    events.record_decline(state)
    _next_reward(state)


def _draw(state: GameState) -> None:
    """Utility: draw Bonus cards and keep one."""
    drawn = state.drawn = state.draw_bonus_cards(state.config.utility_cards)
    events.record_draw(state, drawn)
    state.phase = KEEP
    if len(drawn) == 1:
        keep(state, drawn[0])


def keep(state: GameState, card: i64) -> None:
    player = state.mover
    player.hand = in_order(append(player.hand[:], card))
    for other in state.drawn:
        if other != card:
            state.put_under(other)
    state.drawn = vec[i64]()
    events.record_keep(state, card)
    _next_reward(state)


def look(state: GameState, size: i64) -> None:
    """Sleeping: look through a stack, and pick tiles to come into the market next."""
    state.supply.look(state.seat, size)
    events.record_look(state, size)
    state.looking = size
    state.phase = PICK


def pick(state: GameState, room: i64) -> None:
    size, onto_deck = state.looking, not is_last_round(state)
    state.supply.pick(state.seat, size, room, onto_deck)
    events.record_pick(state, size, room, onto_deck)
    state.picked += 1
    if state.picked == state.config.sleeping_tiles or state.supply.left[size] == 0:
        stop_picking(state)


def stop_picking(state: GameState) -> None:
    state.supply.shuffle(state.looking, state.chance)
    events.record_shuffle(state, state.looking, state.picked)
    state.looking = NONE
    state.picked = 0
    _next_reward(state)
