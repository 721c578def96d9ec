# crenel: compile
"""The kinds of event, and how each is packed into the history. `formats/events.py` unpacks them."""

from typing import Final

from librt.vecs import vec
from mypy_extensions import i64

from crenel.core.history import EVERYONE
from crenel.core.position import NOBODY
from crenel.games.ludwig.model.state import GameState
from crenel.games.ludwig.model.tiles import Tile

DEAL: Final = 0
ROUND: Final = 1
REFILL: Final = 2
MISS: Final = 3
LAST_ROUND: Final = 4
RESHUFFLE: Final = 5
RETURN: Final = 6
PRICE: Final = 7
BUY: Final = 8
BANK: Final = 9
PLACE: Final = 10
COMPLETE: Final = 11
REWARD: Final = 12
CHOOSE: Final = 13
LAPSE: Final = 14
FREE: Final = 15
DECLINE: Final = 16
DRAW: Final = 17
KEEP: Final = 18
LOOK: Final = 19
PICK: Final = 20
SHUFFLE: Final = 21
EXTRA_TURN: Final = 22
COINS: Final = 23
CLEAR: Final = 24
END: Final = 25

# Those that draw chance or uncover something.
REVEALING: Final = (REFILL, MISS, RESHUFFLE, DRAW, LOOK, SHUFFLE, END)


def record_deal(state: GameState, seat: i64, cards: vec[i64]) -> None:
    state.confide(1 << seat, tuple(cards), DEAL, seat, len(cards))


def record_round(state: GameState) -> None:
    state.announce(ROUND, state.master_builder, state.round)


def record_refill(state: GameState, room: i64, from_deck: bool) -> None:
    state.announce(REFILL, NOBODY, room, int(from_deck))


def record_miss(state: GameState, size: i64) -> None:
    state.announce(MISS, NOBODY, size)


def record_last_round(state: GameState) -> None:
    state.announce(LAST_ROUND, NOBODY)


def record_reshuffle(state: GameState) -> None:
    state.announce(RESHUFFLE, NOBODY)


def record_return(state: GameState, card: i64) -> None:
    state.confide(1 << state.seat, (card,), RETURN, state.seat)


def record_price(state: GameState, space: i64) -> None:
    state.announce(PRICE, state.seat, state.market[space], space, state.coins[space])


def record_buy(state: GameState, tile: Tile, price: i64, coins: i64, paid_to: i64) -> None:
    state.confide(EVERYONE, (paid_to,), BUY, state.seat, tile.number, price, coins)


def record_bank(state: GameState) -> None:
    state.announce(BANK, state.seat)


def record_place(state: GameState, gains: vec[i64]) -> None:
    """Of the mover's newest tile. After x and y, each gain follows its scorer's kind of effect."""
    tiles = state.mover.castle.tiles
    new, index = tiles[-1], len(tiles) - 1
    detail: list[int] = [new.x, new.y]
    for at in range(0, len(gains), 3):
        detail += [tiles[gains[at]].tile.effect, gains[at], gains[at + 1], gains[at + 2]]
    state.confide(
        EVERYONE, tuple(detail), PLACE, state.seat, new.tile.number, index, new.pose.turns
    )


def record_complete(state: GameState, index: i64) -> None:
    _about_tile(state, COMPLETE, index, state.mover.castle.tiles[index].tile.type, ())


def record_reward(state: GameState, index: i64, reward: i64, points: i64) -> None:
    _about_tile(state, REWARD, index, reward, (points,))


def record_choose(state: GameState, index: i64, reward: i64) -> None:
    _about_tile(state, CHOOSE, index, reward, ())


def record_lapse(state: GameState, index: i64, reward: i64) -> None:
    _about_tile(state, LAPSE, index, reward, ())


def _about_tile(
    state: GameState, kind: i64, index: i64, reward: i64, paid: tuple[int, ...]
) -> None:
    tile = state.mover.castle.tiles[index].tile
    state.confide(EVERYONE, paid, kind, state.seat, tile.number, index, reward)


def record_free(state: GameState, tile: Tile) -> None:
    state.announce(FREE, state.seat, tile.number)


def record_decline(state: GameState) -> None:
    state.announce(DECLINE, state.seat)


def record_draw(state: GameState, cards: vec[i64]) -> None:
    state.confide(1 << state.seat, tuple(cards), DRAW, state.seat, len(cards))


def record_keep(state: GameState, card: i64) -> None:
    state.confide(1 << state.seat, (card,), KEEP, state.seat)


def record_look(state: GameState, size: i64) -> None:
    state.confide(1 << state.seat, tuple(sorted(state.supply.stack(size))), LOOK, state.seat, size)


def record_pick(state: GameState, size: i64, room: i64, onto_deck: bool) -> None:
    state.confide(1 << state.seat, (room,), PICK, state.seat, size, int(onto_deck))


def record_shuffle(state: GameState, size: i64, picked: i64) -> None:
    state.announce(SHUFFLE, state.seat, size, picked)


def record_extra_turn(state: GameState) -> None:
    state.announce(EXTRA_TURN, state.seat)


def record_coins(state: GameState, rooms: list[int]) -> None:
    state.confide(EVERYONE, tuple(rooms), COINS, NOBODY)


def record_clear(state: GameState, rooms: list[int]) -> None:
    state.confide(EVERYONE, tuple(rooms), CLEAR, NOBODY)


def record_end(state: GameState, ending: i64) -> None:
    state.announce(END, NOBODY, ending)
