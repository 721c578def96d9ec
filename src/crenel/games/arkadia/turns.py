# crenel: compile
"""The order of a turn, from its action to the next turn or the game's end."""

from librt.vecs import vec
from mypy_extensions import i64

from crenel.core.position import NOBODY
from crenel.games.arkadia import building, deploying, drawing, selling, settling
from crenel.games.arkadia.happenings import ENDED, PASSED, TURN_BEGUN
from crenel.games.arkadia.numbering import DONE, DRAW_FROM_STACK, END, PASS
from crenel.games.arkadia.table import Table
from crenel.games.arkadia.terms import (
    ACTION,
    ALL_PIECES,
    BANNER,
    BLOCKED,
    CASTLE,
    DEPLOY,
    DRAW,
    LAY,
    NEUTRAL,
    NONE,
    ORIENT,
    OVER,
    SECOND_FLOOR,
    SELL,
)


def begin_turn(table: Table, seat: i64) -> None:
    table.seat = seat
    table.turn += 1
    table.phase = ACTION
    table.announce(TURN_BEGUN, seat, table.turn)


def apply(table: Table, move: i64) -> None:
    numbering, phase = table.box.numbering, table.phase
    if phase == ACTION:
        _act(table, move)
    elif phase == ORIENT:
        table.orientation = move - numbering.turn
        table.phase = LAY
    elif phase == LAY:
        _lay(table, move - numbering.lay)
    elif phase == DRAW:
        _draw(table, move)
    elif phase == DEPLOY:
        _deploy(table, move)
    elif phase == CASTLE:
        settling.place_piece(table, numbering.piece_family(move), numbering.piece_spot(move))
        _after_settling(table)
    elif move == END:
        _end_turn(table)
    else:
        _sell(table, move)


def put_card_back(table: Table) -> None:
    """Undoes the picking and turning of a card, which nobody but the mover has seen."""
    if table.phase in (ORIENT, LAY):
        table.phase = ACTION
        table.card = NONE
        table.orientation = NONE


def _act(table: Table, move: i64) -> None:
    numbering = table.box.numbering
    if move == PASS:
        # A pass that finishes a building sends workers home, so play is not blocked yet.
        table.passes = 0 if table.town.enclosed() else table.passes + 1
        table.announce(PASSED, table.seat)
        _after_action(table)
    elif move < numbering.take:
        # A tile with one orientation is still turned: skipping that would hint at the card.
        table.card = move - numbering.card
        table.phase = ORIENT
    else:
        _deploy(table, move)


def _lay(table: Table, corner: i64) -> None:
    table.passes = 0
    building.lay_tile(table, corner)
    if drawing.can_draw(table):
        table.phase = DRAW
    else:
        _after_action(table)


def _draw(table: Table, move: i64) -> None:
    if move == DRAW_FROM_STACK:
        drawing.draw_from_stack(table)
    else:
        drawing.take_open_card(table, move - table.box.numbering.take)
    _after_action(table)


def _deploy(table: Table, move: i64) -> None:
    numbering = table.box.numbering
    table.passes = 0
    if move >= numbering.neutral:
        deploying.place_worker(table, move - numbering.neutral, NEUTRAL)
    elif move >= numbering.worker:
        deploying.place_worker(table, move - numbering.worker, table.seat)
    if move != DONE and deploying.can_deploy(table):
        table.phase = DEPLOY
        return
    if settling.deployment_settles(table):
        settling.settle(table)
    else:
        settling.leave_waiting(table)
    table.placed = vec[i64]()
    _after_settling(table)


def _after_action(table: Table) -> None:
    settling.settle(table)
    _after_settling(table)


def _after_settling(table: Table) -> None:
    if table.pieces_due > 0:
        table.phase = CASTLE
    elif table.mover().banners > 0:
        table.phase = BANNER
    else:
        _end_turn(table)


def _sell(table: Table, move: i64) -> None:
    numbering = table.box.numbering
    if table.phase == BANNER:
        table.passes = 0
        selling.use_banner(table)
    else:
        selling.sell(table, numbering.sale_family(move), numbering.sale_count(move))
    if table.mover().has_seals():
        table.phase = SELL
    else:
        _end_turn(table)


def _end_turn(table: Table) -> None:
    table.ending = _ending(table)
    if table.ending != NONE:
        selling.closing_sale(table)
        table.seat = NOBODY
        table.phase = OVER
        table.announce(ENDED, NOBODY, table.ending)
        return
    if table.turns_left != NONE:
        table.turns_left -= 1
    begin_turn(table, (table.seat + 1) % table.box.players)


def _ending(table: Table) -> i64:
    """If endings coincide, the first of these counts."""
    if table.box.returning and table.castle.pieces_left() == 0:
        return ALL_PIECES
    if table.turns_left == 0:
        return SECOND_FLOOR
    if table.passes == table.box.players:
        return BLOCKED
    return NONE
