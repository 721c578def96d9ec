# crenel: compile
"""Your turn: the order of its steps, from the action to the next turn or the end."""

from librt.vecs import vec
from mypy_extensions import i64

from crenel.core.position import NOBODY
from crenel.games.arkadia.model import events, phases
from crenel.games.arkadia.model.constants import NEUTRAL, NONE
from crenel.games.arkadia.model.moves import DONE, DRAW_FROM_STACK, END, PASS
from crenel.games.arkadia.model.state import GameState
from crenel.games.arkadia.rules import banners, build, deploy, ending, scoring, settle
from crenel.games.arkadia.rules.castle import place_piece


def begin_turn(state: GameState, seat: i64) -> None:
    state.seat = seat
    state.turn += 1
    state.phase = phases.ACTION
    events.record_turn(state)


def make_move(state: GameState, move: i64) -> None:
    numbering, phase = state.config.numbering, state.phase
    if phase == phases.ACTION:
        _act(state, move)
    elif phase == phases.ORIENT:
        state.orientation = move - numbering.turn
        state.phase = phases.LAY
    elif phase == phases.LAY:
        _lay(state, move - numbering.lay)
    elif phase == phases.DRAW:
        _draw(state, move)
    elif phase == phases.DEPLOY:
        _deploy(state, move)
    elif phase == phases.CASTLE:
        place_piece(state, numbering.piece_family(move), numbering.piece_spot(move))
        _after_settling(state)
    elif move == END:
        _end_turn(state)
    else:
        _sell(state, move)


def _act(state: GameState, move: i64) -> None:
    numbering = state.config.numbering
    if move == PASS:
        # A pass that finishes a building sends workers home, so play is not blocked yet.
        state.passes = 0 if settle.surrounded(state.town) else state.passes + 1
        events.record_pass(state)
        _after_action(state)
    elif move < numbering.take:
        # A tile with one orientation is still turned: skipping that would hint at the card.
        state.card = move - numbering.card
        state.phase = phases.ORIENT
    else:
        _deploy(state, move)


def _lay(state: GameState, corner: i64) -> None:
    state.passes = 0
    build.lay_tile(state, corner)
    if build.can_draw(state):
        state.phase = phases.DRAW
    else:
        _after_action(state)


def _draw(state: GameState, move: i64) -> None:
    if move == DRAW_FROM_STACK:
        build.draw_from_stack(state)
    else:
        build.take_open_card(state, move - state.config.numbering.take)
    _after_action(state)


def _deploy(state: GameState, move: i64) -> None:
    numbering = state.config.numbering
    state.passes = 0
    if move >= numbering.neutral:
        deploy.place_worker(state, move - numbering.neutral, NEUTRAL)
    elif move >= numbering.worker:
        deploy.place_worker(state, move - numbering.worker, state.seat)
    if move != DONE and deploy.can_deploy(state):
        state.phase = phases.DEPLOY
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
        state.phase = phases.CASTLE
    elif state.mover().banners > 0:
        state.phase = phases.BANNER
    else:
        _end_turn(state)


def _sell(state: GameState, move: i64) -> None:
    numbering = state.config.numbering
    if state.phase == phases.BANNER:
        state.passes = 0
        banners.use_banner(state)
    else:
        banners.sell(state, numbering.sale_family(move), numbering.sale_count(move))
    if state.mover().has_seals():
        state.phase = phases.SELL
    else:
        _end_turn(state)


def _end_turn(state: GameState) -> None:
    state.ending = ending.ending_reached(state)
    if state.ending != NONE:
        scoring.closing_sale(state)
        state.seat = NOBODY
        state.phase = phases.OVER
        events.record_game_over(state)
        return
    if state.turns_left != NONE:
        state.turns_left -= 1
    begin_turn(state, (state.seat + 1) % state.config.players)
