# crenel: compile
"""The kinds of history entry, and how each is packed. `formats/events.py` reads them."""

from typing import Final

from librt.vecs import vec
from mypy_extensions import i64

from crenel.core.history import EVERYONE, Entry
from crenel.core.position import NOBODY
from crenel.games.arkadia.model.state import GameState
from crenel.games.arkadia.model.town import Building

DEALT: Final = 0
TURNED_UP: Final = 1
TURN_BEGUN: Final = 2
BUILT: Final = 3
CAMPS_COVERED: Final = 4
TAKEN: Final = 5
DRAWN: Final = 6
DEPLOYED: Final = 7
PASSED: Final = 8
FINISHED: Final = 9
LIFTED: Final = 10
PIECE_PLACED: Final = 11
FLOOR_FILLED: Final = 12
LAST_ROUND_BEGUN: Final = 13
BANNER_USED: Final = 14
SOLD: Final = 15
SOLD_AT_CLOSE: Final = 16
ENDED: Final = 17
LOT_PLACED: Final = 18
SURROUNDED: Final = 19


def record_lot(state: GameState, top_left: i64) -> None:
    state.announce(LOT_PLACED, NOBODY, top_left)


def record_deal(state: GameState, seat: i64, cards: list[int]) -> None:
    state.confide(1 << seat, tuple(cards), DEALT, seat, len(cards))


def record_turn_up(state: GameState, slot: i64) -> None:
    state.announce(TURNED_UP, NOBODY, state.open_cards[slot], slot)


def record_turn(state: GameState) -> None:
    state.announce(TURN_BEGUN, state.seat, state.turn)


def record_build(state: GameState, building: Building) -> None:
    _record_building(state, BUILT, building, (int(building.number),))


def record_camps(state: GameState, camps: i64, neutrals: i64) -> None:
    state.announce(CAMPS_COVERED, state.seat, camps, neutrals)


def record_take(state: GameState, card: i64, slot: i64) -> None:
    state.announce(TAKEN, state.seat, card, slot)


def record_draw(state: GameState, card: int) -> None:
    state.confide(1 << state.seat, (card,), DRAWN, state.seat)


def record_deploy(state: GameState, square: i64, owner: i64) -> None:
    state.announce(DEPLOYED, state.seat, square, owner)


def record_surround(state: GameState, building: Building) -> None:
    _record_building(state, SURROUNDED, building, (int(building.number),))


def record_pass(state: GameState) -> None:
    state.announce(PASSED, state.seat)


def record_finish(state: GameState, building: Building, seals_by_seat: vec[i64]) -> None:
    detail: list[int] = [building.number]
    for seals in seals_by_seat:
        detail.append(seals)
    _record_building(state, FINISHED, building, tuple(detail))


def record_lift(state: GameState, squares: vec[i64]) -> None:
    """Called while the workers still stand there."""
    detail: list[int] = []
    for square in squares:
        detail.append(square)
        detail.append(state.town.owner_at(square))
    state.confide(EVERYONE, tuple(detail), LIFTED, state.seat)


def record_castle(
    state: GameState, family: i64, spot: i64, floor: i64, covers: int, prices: list[int]
) -> None:
    detail = [covers, *prices]
    if state.town.lot_shift:
        detail.append(state.town.lot_shift)
    state.confide(EVERYONE, tuple(detail), PIECE_PLACED, state.seat, family, spot, floor)


def record_floor_full(state: GameState, floor: i64) -> None:
    state.announce(FLOOR_FILLED, state.seat, floor)


def record_last_round(state: GameState) -> None:
    state.announce(LAST_ROUND_BEGUN, state.seat)


def record_banner(state: GameState, workers: i64) -> None:
    state.announce(BANNER_USED, state.seat, workers, state.mover().banners)


def record_sell(state: GameState, family: i64, count: i64, price: i64) -> None:
    state.announce(SOLD, state.seat, family, count, price)


def record_closing_sale(state: GameState, seat: i64, family: i64, count: i64, price: i64) -> None:
    state.announce(SOLD_AT_CLOSE, seat, family, count, price)


def record_game_over(state: GameState) -> None:
    state.announce(ENDED, NOBODY, state.ending)


def is_banner_without_workers(entry: Entry | None) -> bool:
    return entry is not None and entry.kind == BANNER_USED and entry.a == 0


def _record_building(state: GameState, kind: i64, laid: Building, detail: tuple[int, ...]) -> None:
    state.confide(EVERYONE, detail, kind, state.seat, laid.card, laid.orientation, laid.corner)
