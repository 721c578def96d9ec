# crenel: compile
"""The order of a turn, from its action to the next turn or the game's end."""

from librt.vecs import vec
from mypy_extensions import i64

from crenel.core.position import NOBODY
from crenel.games.arkadia.model.constants import (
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
from crenel.games.arkadia.model.events import ENDED, PASSED, TURN_BEGUN
from crenel.games.arkadia.model.moves import DONE, DRAW_FROM_STACK, END, PASS
from crenel.games.arkadia.model.state import GameState
from crenel.games.arkadia.rules import banners, build, deploy, sampling, settle


def begin_turn(state: GameState, seat: i64) -> None:
    state.seat = seat
    state.turn += 1
    state.phase = ACTION
    state.announce(TURN_BEGUN, seat, state.turn)


def apply(state: GameState, move: i64) -> None:
    numbering, phase = state.config.numbering, state.phase
    if phase == ACTION:
        _act(state, move)
    elif phase == ORIENT:
        state.orientation = move - numbering.turn
        state.phase = LAY
    elif phase == LAY:
        _lay(state, move - numbering.lay)
    elif phase == DRAW:
        _draw(state, move)
    elif phase == DEPLOY:
        _deploy(state, move)
    elif phase == CASTLE:
        settle.place_piece(state, numbering.piece_family(move), numbering.piece_spot(move))
        _after_settling(state)
    elif move == END:
        _end_turn(state)
    else:
        _sell(state, move)


def put_card_back(state: GameState) -> None:
    """Undoes the picking and turning of a card, which nobody but the mover has seen."""
    if state.phase in (ORIENT, LAY):
        state.phase = ACTION
        state.card = NONE
        state.orientation = NONE


def _act(state: GameState, move: i64) -> None:
    numbering = state.config.numbering
    if move == PASS:
        # A pass that finishes a building sends workers home, so play is not blocked yet.
        state.passes = 0 if state.town.enclosed() else state.passes + 1
        state.announce(PASSED, state.seat)
        _after_action(state)
    elif move < numbering.take:
        # A tile with one orientation is still turned: skipping that would hint at the card.
        state.card = move - numbering.card
        state.phase = ORIENT
    else:
        _deploy(state, move)


def _lay(state: GameState, corner: i64) -> None:
    state.passes = 0
    build.lay_tile(state, corner)
    if sampling.can_draw(state):
        state.phase = DRAW
    else:
        _after_action(state)


def _draw(state: GameState, move: i64) -> None:
    if move == DRAW_FROM_STACK:
        sampling.draw_from_stack(state)
    else:
        sampling.take_open_card(state, move - state.config.numbering.take)
    _after_action(state)


def _deploy(state: GameState, move: i64) -> None:
    numbering = state.config.numbering
    state.passes = 0
    if move >= numbering.neutral:
        deploy.place_worker(state, move - numbering.neutral, NEUTRAL)
    elif move >= numbering.worker:
        deploy.place_worker(state, move - numbering.worker, state.seat)
    if move != DONE and deploy.can_deploy(state):
        state.phase = DEPLOY
        return
    if settle.deployment_settles(state):
        settle.settle(state)
    else:
        settle.leave_waiting(state)
    state.placed = vec[i64]()
    _after_settling(state)


def _after_action(state: GameState) -> None:
    settle.settle(state)
    _after_settling(state)


def _after_settling(state: GameState) -> None:
    if state.pieces_due > 0:
        state.phase = CASTLE
    elif state.mover().banners > 0:
        state.phase = BANNER
    else:
        _end_turn(state)


def _sell(state: GameState, move: i64) -> None:
    numbering = state.config.numbering
    if state.phase == BANNER:
        state.passes = 0
        banners.use_banner(state)
    else:
        banners.sell(state, numbering.sale_family(move), numbering.sale_count(move))
    if state.mover().has_seals():
        state.phase = SELL
    else:
        _end_turn(state)


def _end_turn(state: GameState) -> None:
    state.ending = _ending(state)
    if state.ending != NONE:
        banners.closing_sale(state)
        state.seat = NOBODY
        state.phase = OVER
        state.announce(ENDED, NOBODY, state.ending)
        return
    if state.turns_left != NONE:
        state.turns_left -= 1
    begin_turn(state, (state.seat + 1) % state.config.players)


def _ending(state: GameState) -> i64:
    """If endings coincide, the first of these counts."""
    if state.config.returning and state.castle.pieces_left() == 0:
        return ALL_PIECES
    if state.turns_left == 0:
        return SECOND_FLOOR
    if state.passes == state.config.players:
        return BLOCKED
    return NONE
