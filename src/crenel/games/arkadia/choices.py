# crenel: compile
"""What the mover may do in each phase, and why it may not do the rest."""

from mypy_extensions import i64

from crenel.core.refusal import Refusal
from crenel.games.arkadia import building, deploying, refusals, settling
from crenel.games.arkadia.numbering import DONE, DRAW_FROM_STACK, END, PASS, USE_BANNER
from crenel.games.arkadia.table import Table
from crenel.games.arkadia.terms import (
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


def legal_moves(table: Table) -> list[int]:
    phase = table.phase
    if phase == ACTION:
        return _actions(table) or [PASS]
    if phase == ORIENT:
        return _orientations(table)
    if phase == LAY:
        first = table.box.numbering.lay
        return [first + corner for corner in building.corners_for(table, table.tile())]
    if phase == DRAW:
        return _draws(table)
    if phase == DEPLOY:
        return _with_workers(table, [DONE])
    if phase == CASTLE:
        return _pieces(table)
    return [END, USE_BANNER] if phase == BANNER else _sales(table)


def refusal(table: Table, move: i64) -> Refusal | None:
    numbering, phase = table.box.numbering, table.phase
    if phase == ACTION and numbering.card <= move < numbering.take:
        return building.card_refusal(table, move - numbering.card)
    if phase == ORIENT and numbering.turn <= move < numbering.lay:
        return building.orientation_refusal(table, move - numbering.turn)
    if phase == LAY and numbering.lay <= move < numbering.worker:
        return building.corner_refusal(table, move - numbering.lay)
    if phase == DRAW and numbering.take <= move < numbering.turn:
        card: int = move - numbering.take
        return None if card in table.open_cards else refusals.CARD_NOT_OPEN
    if phase in (ACTION, DEPLOY) and numbering.worker <= move < numbering.castle:
        return _deploy_refusal(table, move)
    if phase == CASTLE and numbering.castle <= move < numbering.sell:
        family, spot = numbering.piece_family(move), numbering.piece_spot(move)
        return settling.piece_refusal(table, family, spot)
    if phase == SELL and move >= numbering.sell:
        held = table.mover().seals[numbering.sale_family(move)]
        return None if numbering.sale_count(move) <= held else refusals.TOO_FEW_SEALS
    return _plain_refusal(table, move)


def _plain_refusal(table: Table, move: i64) -> Refusal | None:
    phase = table.phase
    if move == PASS and phase == ACTION:
        return refusals.MUST_ACT if _actions(table) else None
    if move == DRAW_FROM_STACK and phase == DRAW:
        return None if len(table.stack) > 0 else refusals.STACK_EMPTY
    if move == DONE and phase == DEPLOY:
        return None
    if move == USE_BANNER and phase == BANNER:
        return None
    if move == END and phase in (BANNER, SELL):
        return None
    return refusals.WRONG_PHASE


def _deploy_refusal(table: Table, move: i64) -> Refusal | None:
    numbering = table.box.numbering
    neutral = move >= numbering.neutral
    lacking = deploying.worker_refusal(table, NEUTRAL if neutral else table.seat)
    if lacking is not None:
        return lacking
    first = numbering.neutral if neutral else numbering.worker
    return deploying.square_refusal(table, move - first)


def _actions(table: Table) -> list[int]:
    first: int = table.box.numbering.card
    return _with_workers(table, [first + card for card in building.playable_cards(table)])


def _with_workers(table: Table, moves: list[int]) -> list[int]:
    if deploying.has_worker(table):
        numbering = table.box.numbering
        squares = deploying.open_squares(table)
        if table.mover().workers > 0:
            for square in squares:
                moves.append(numbering.worker + square)
        if deploying.neutrals_allowed(table) > 0:
            for square in squares:
                moves.append(numbering.neutral + square)
    return moves


def _orientations(table: Table) -> list[int]:
    contact = building.contact_rows(table)
    first: int = table.box.numbering.turn
    return [
        first + orientation
        for orientation, tile in enumerate(table.box.tiles(table.card))
        if building.tile_fits(table, tile, contact)
    ]


def _draws(table: Table) -> list[int]:
    first: int = table.box.numbering.take
    moves = [DRAW_FROM_STACK] if len(table.stack) > 0 else []
    for card in table.open_cards:
        if first + card not in moves:
            moves.append(first + card)
    moves.sort()
    return moves


def _pieces(table: Table) -> list[int]:
    moves: list[int] = []
    for family in range(FAMILIES):
        for spot in range(len(table.box.rim)):
            if settling.piece_refusal(table, family, spot) is None:
                moves.append(table.box.numbering.piece(family, spot))
    return moves


def _sales(table: Table) -> list[int]:
    moves = [END]
    for family in range(FAMILIES):
        for count in range(1, table.mover().seals[family] + 1):
            moves.append(table.box.numbering.sale(family, count))
    return moves
