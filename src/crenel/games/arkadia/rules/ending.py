# crenel: compile
"""The end: the three ways in which it comes, and the last round."""

from typing import Final

from mypy_extensions import i64

from crenel.games.arkadia.model import events
from crenel.games.arkadia.model.config import Config
from crenel.games.arkadia.model.constants import ALL_PIECES, BLOCKED, NONE, SECOND_FLOOR
from crenel.games.arkadia.model.state import GameState

CLOSING_FLOOR: Final = 2


def after_full_floor(state: GameState, floor: i64) -> None:
    """After the second, everyone has one more turn, and the player who filled it goes last."""
    if floor == CLOSING_FLOOR and state.config.second_floor_ends:
        state.turns_left = state.config.players
        events.record_last_round(state)


def pieces_to_end(config: Config) -> i64:
    """The castle pieces that bring the end about."""
    floors: i64 = CLOSING_FLOOR * len(config.rim)
    return floors if config.second_floor_ends else config.piece_count


def has_turn_to_come(state: GameState, seat: i64) -> bool:
    """The turn in progress counts."""
    players = state.config.players
    return state.turns_left == NONE or (seat - state.seat + players) % players <= state.turns_left


def ending_reached(state: GameState) -> i64:
    """Asked as a turn ends. If endings coincide, the first of these counts."""
    if state.config.returning and state.castle.pieces_left() == 0:
        return ALL_PIECES
    if state.turns_left == 0:
        return SECOND_FLOOR
    if state.passes == state.config.players:
        return BLOCKED
    return NONE
