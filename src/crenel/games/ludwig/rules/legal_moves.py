# crenel: compile
"""What each decision offers, and why it refuses the rest."""

from mypy_extensions import i64

from crenel.core.refusal import Refusal
from crenel.games.ludwig.model import phases
from crenel.games.ludwig.model.state import GameState, in_order
from crenel.games.ludwig.model.tiles import NONE
from crenel.games.ludwig.rules import refusals
from crenel.games.ludwig.rules.buying import corridor_refusal, room_refusal
from crenel.games.ludwig.rules.placing import numbered_placement, placing_moves, placing_refusal
from crenel.games.ludwig.rules.reward_order import rewarded_tiles


def moves_asked(state: GameState) -> tuple[i64, i64]:
    """The first move number of this decision, and the one after its last."""
    numbering, phase = state.config.numbering, state.phase
    if phase == phases.PLACE:
        return numbering.placements, numbering.count
    if phase == phases.TURN:
        return numbering.spaces, numbering.types
    if phase == phases.PRICE:
        return numbering.spaces, numbering.corridors
    if phase == phases.FREE_TILE:
        return numbering.corridors, numbering.types
    if phase == phases.CHOOSE:
        return numbering.types, numbering.sizes
    if phase == phases.LOOK:
        return numbering.sizes, numbering.rooms
    if phase == phases.PICK:
        return numbering.rooms, numbering.indexes
    if phase == phases.REWARD:
        return numbering.indexes, numbering.placements
    return 0, numbering.spaces


def legal_moves(state: GameState) -> list[int]:
    numbering = state.config.numbering
    if state.phase == phases.PLACE:
        return placing_moves(state)
    if state.phase == phases.REWARD:
        return [numbering.indexes + index for index in rewarded_tiles(state)]
    if state.phase == phases.PICK:
        rooms = in_order(state.supply.stack(state.looking))
        return [numbering.passing] + [numbering.rooms + room for room in rooms]
    first, end = moves_asked(state)
    return [move for move in range(first, end) if _refusal_within(state, move) is None]


def move_refusal(state: GameState, move: i64) -> Refusal | None:
    first, end = moves_asked(state)
    if move >= first and move < end:
        return _refusal_within(state, move)
    is_done = state.phase == phases.PICK and move == state.config.numbering.passing
    return None if is_done else refusals.WRONG_PHASE


def _refusal_within(state: GameState, move: i64) -> Refusal | None:
    numbering, phase = state.config.numbering, state.phase
    if phase == phases.PLACE:
        placement = numbered_placement(state, move)
        if placement is None:
            return refusals.NO_SUCH_PLACEMENT
        return placing_refusal(state.mover.castle, placement)
    if phase == phases.PRICE:
        if state.market[move - numbering.spaces] == NONE:
            return refusals.NOT_IN_MARKET
        return refusals.ALREADY_PRICED if move - numbering.spaces < state.priced else None
    if phase == phases.CHOOSE or move == numbering.passing:
        return None
    if phase == phases.TURN and move < numbering.corridors:
        return room_refusal(state, move - numbering.spaces)
    if phase in (phases.TURN, phases.FREE_TILE):
        return corridor_refusal(state, move - numbering.corridors, phase == phases.FREE_TILE)
    if phase == phases.LOOK:
        return None if state.supply.left[move - numbering.sizes] > 0 else refusals.EMPTY_STACK
    if phase == phases.PICK:
        held = move - numbering.rooms in state.supply.stack(state.looking)
        return None if held else refusals.NOT_IN_STACK
    if phase == phases.REWARD:
        return None if move - numbering.indexes in rewarded_tiles(state) else refusals.NO_REWARD
    cards = state.drawn if phase == phases.KEEP else state.mover.hand
    return None if move in cards else refusals.NOT_YOUR_CARD
