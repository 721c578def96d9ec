# crenel: compile
"""What the mover may do in each phase, and why it may not do the rest."""

from typing import Any

from librt.vecs import vec
from mypy_extensions import i64

from crenel.core.refusal import Refusal
from crenel.games.arkadia.geometry import rows
from crenel.games.arkadia.model import phases
from crenel.games.arkadia.model.constants import FAMILIES, NEUTRAL
from crenel.games.arkadia.model.moves import DONE, DRAW_FROM_STACK, END, PASS, USE_BANNER
from crenel.games.arkadia.model.state import GameState
from crenel.games.arkadia.rules import build, deploy, refusals
from crenel.games.arkadia.rules.castle import piece_refusal


def legal_moves(state: GameState) -> list[int]:
    phase = state.phase
    if phase == phases.ACTION:
        return _actions(state) or [PASS]
    if phase == phases.ORIENT:
        return _orientations(state)
    if phase == phases.LAY:
        return _add(state, [], state.config.numbering.lay, build.corner_rows(state, state.tile()))
    if phase == phases.DRAW:
        return _draws(state)
    if phase == phases.DEPLOY:
        return _with_workers(state, [DONE])
    if phase == phases.CASTLE:
        return _pieces(state)
    return [END, USE_BANNER] if phase == phases.BANNER else _sales(state)


def move_refusal(state: GameState, move: i64) -> Refusal | None:
    numbering, phase = state.config.numbering, state.phase
    if phase == phases.ACTION and numbering.card <= move < numbering.take:
        return build.card_refusal(state, move - numbering.card)
    if phase == phases.ORIENT and numbering.turn <= move < numbering.lay:
        return build.orientation_refusal(state, move - numbering.turn)
    if phase == phases.LAY and numbering.lay <= move < numbering.worker:
        return build.corner_refusal(state, move - numbering.lay)
    if phase == phases.DRAW and numbering.take <= move < numbering.turn:
        card: int = move - numbering.take
        return None if card in state.open_cards else refusals.CARD_NOT_OPEN
    if phase in (phases.ACTION, phases.DEPLOY) and numbering.worker <= move < numbering.castle:
        return _deploy_refusal(state, move)
    if phase == phases.CASTLE and numbering.castle <= move < numbering.sell:
        family, spot = numbering.piece_family(move), numbering.piece_spot(move)
        return piece_refusal(state, family, spot)
    if phase == phases.SELL and move >= numbering.sell:
        held = state.mover().seals[numbering.sale_family(move)]
        return None if numbering.sale_count(move) <= held else refusals.TOO_FEW_SEALS
    return _plain_refusal(state, move)


def _plain_refusal(state: GameState, move: i64) -> Refusal | None:
    phase = state.phase
    if move == PASS and phase == phases.ACTION:
        return refusals.MUST_ACT if _actions(state) else None
    if move == DRAW_FROM_STACK and phase == phases.DRAW:
        return None if len(state.stack) > 0 else refusals.STACK_EMPTY
    if move == DONE and phase == phases.DEPLOY:
        return None
    if move == USE_BANNER and phase == phases.BANNER:
        return None
    if move == END and phase in (phases.BANNER, phases.SELL):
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
        squares = deploy.open_rows(state)
        if state.mover().workers > 0:
            _add(state, moves, numbering.worker, squares)
        if deploy.neutrals_allowed(state) > 0:
            _add(state, moves, numbering.neutral, squares)
    return moves


def _add(state: GameState, moves: list[Any], first: i64, squares: vec[i64]) -> list[Any]:
    """A move for each of the squares, which are given as rows."""
    objects = state.config.numbering.objects
    for row in squares:
        while row:
            moves.append(objects[first + rows.first_column(row)])
            row &= row - 1
        first += state.config.grid.width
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
    numbering = state.config.numbering
    moves: list[Any] = []
    for family in range(i64(FAMILIES)):
        for spot in range(numbering.rim):
            if piece_refusal(state, family, spot) is None:
                moves.append(numbering.objects[numbering.piece(family, spot)])
    return moves


def _sales(state: GameState) -> list[int]:
    numbering = state.config.numbering
    moves: list[Any] = [END]
    for family in range(FAMILIES):
        for count in range(1, state.mover().seals[family] + 1):
            moves.append(numbering.objects[numbering.sale(family, count)])
    return moves
