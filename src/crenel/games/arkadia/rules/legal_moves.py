# crenel: compile
"""What the mover may do in each phase, and why it may not do the rest."""

from mypy_extensions import i64

from crenel.core.refusal import Refusal
from crenel.games.arkadia.model.constants import (
    ACTION,
    BANNER,
    CASTLE,
    DEPLOY,
    DRAW,
    FAMILIES,
    LAY,
    NEUTRAL,
    ORIENT,
    SELL,
)
from crenel.games.arkadia.model.moves import DONE, DRAW_FROM_STACK, END, PASS, USE_BANNER
from crenel.games.arkadia.model.state import GameState
from crenel.games.arkadia.rules import build, deploy, refusals, settle


def legal_moves(state: GameState) -> list[int]:
    phase = state.phase
    if phase == ACTION:
        return _actions(state) or [PASS]
    if phase == ORIENT:
        return _orientations(state)
    if phase == LAY:
        first = state.config.numbering.lay
        return [first + corner for corner in build.corners_for(state, state.tile())]
    if phase == DRAW:
        return _draws(state)
    if phase == DEPLOY:
        return _with_workers(state, [DONE])
    if phase == CASTLE:
        return _pieces(state)
    return [END, USE_BANNER] if phase == BANNER else _sales(state)


def refusal(state: GameState, move: i64) -> Refusal | None:
    numbering, phase = state.config.numbering, state.phase
    if phase == ACTION and numbering.card <= move < numbering.take:
        return build.card_refusal(state, move - numbering.card)
    if phase == ORIENT and numbering.turn <= move < numbering.lay:
        return build.orientation_refusal(state, move - numbering.turn)
    if phase == LAY and numbering.lay <= move < numbering.worker:
        return build.corner_refusal(state, move - numbering.lay)
    if phase == DRAW and numbering.take <= move < numbering.turn:
        card: int = move - numbering.take
        return None if card in state.open_cards else refusals.CARD_NOT_OPEN
    if phase in (ACTION, DEPLOY) and numbering.worker <= move < numbering.castle:
        return _deploy_refusal(state, move)
    if phase == CASTLE and numbering.castle <= move < numbering.sell:
        family, spot = numbering.piece_family(move), numbering.piece_spot(move)
        return settle.piece_refusal(state, family, spot)
    if phase == SELL and move >= numbering.sell:
        held = state.mover().seals[numbering.sale_family(move)]
        return None if numbering.sale_count(move) <= held else refusals.TOO_FEW_SEALS
    return _plain_refusal(state, move)


def _plain_refusal(state: GameState, move: i64) -> Refusal | None:
    phase = state.phase
    if move == PASS and phase == ACTION:
        return refusals.MUST_ACT if _actions(state) else None
    if move == DRAW_FROM_STACK and phase == DRAW:
        return None if len(state.stack) > 0 else refusals.STACK_EMPTY
    if move == DONE and phase == DEPLOY:
        return None
    if move == USE_BANNER and phase == BANNER:
        return None
    if move == END and phase in (BANNER, SELL):
        return None
    return refusals.WRONG_PHASE


def _deploy_refusal(state: GameState, move: i64) -> Refusal | None:
    numbering = state.config.numbering
    neutral = move >= numbering.neutral
    lacking = deploy.worker_refusal(state, NEUTRAL if neutral else state.seat)
    if lacking is not None:
        return lacking
    first = numbering.neutral if neutral else numbering.worker
    return deploy.square_refusal(state, move - first)


def _actions(state: GameState) -> list[int]:
    first: int = state.config.numbering.card
    return _with_workers(state, [first + card for card in build.playable_cards(state)])


def _with_workers(state: GameState, moves: list[int]) -> list[int]:
    if deploy.has_worker(state):
        numbering = state.config.numbering
        squares = deploy.open_squares(state)
        if state.mover().workers > 0:
            for square in squares:
                moves.append(numbering.worker + square)
        if deploy.neutrals_allowed(state) > 0:
            for square in squares:
                moves.append(numbering.neutral + square)
    return moves


def _orientations(state: GameState) -> list[int]:
    contact = build.contact_rows(state)
    first: int = state.config.numbering.turn
    return [
        first + orientation
        for orientation, tile in enumerate(state.config.tiles(state.card))
        if build.tile_fits(state, tile, contact)
    ]


def _draws(state: GameState) -> list[int]:
    first: int = state.config.numbering.take
    moves = [DRAW_FROM_STACK] if len(state.stack) > 0 else []
    for card in state.open_cards:
        if first + card not in moves:
            moves.append(first + card)
    moves.sort()
    return moves


def _pieces(state: GameState) -> list[int]:
    moves: list[int] = []
    for family in range(FAMILIES):
        for spot in range(len(state.config.rim)):
            if settle.piece_refusal(state, family, spot) is None:
                moves.append(state.config.numbering.piece(family, spot))
    return moves


def _sales(state: GameState) -> list[int]:
    moves = [END]
    for family in range(FAMILIES):
        for count in range(1, state.mover().seals[family] + 1):
            moves.append(state.config.numbering.sale(family, count))
    return moves
