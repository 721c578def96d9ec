# crenel: compile
"""Your turn: play cards or pass, use your village, draw, and discard."""

from mypy_extensions import i64

from crenel.games.ascension.model import events
from crenel.games.ascension.model.moves import DISCARD, LOOK, PLAY, Move
from crenel.games.ascension.model.state import GameState
from crenel.games.ascension.model.steps import PLAY_LIMIT
from crenel.games.ascension.model.tallies import added, cleared, tally
from crenel.games.ascension.rules.attacking import hand_refusal
from crenel.games.ascension.rules.drawing import cards_to_draw, draw_some, look_at
from crenel.games.ascension.rules.resolving import answer, resolve
from crenel.games.ascension.rules.scoring import end_if_roofed, end_if_stuck
from crenel.games.ascension.rules.triggers import play, start_village_effect


def make_move(state: GameState, move: Move) -> None:
    card, task = move.card, state.task
    state.decisions += 1
    if task is not None:
        answer(state, task, move)
        _go_on(state)
    elif move.step == LOOK:
        _look(state, move)
    elif card is None:
        _pass(state)
    elif move.step == DISCARD:
        state.discard(state.seat, card.number)
        events.record_discard(state, card)
        _discard_down(state)
    else:
        state.plays_left -= 1
        play(state, card, move)
        if not end_if_roofed(state):
            _go_on(state)


def _pass(state: GameState) -> None:
    """A pass gives up all of the turn's plays."""
    if state.plays_made == 0:
        # Nothing has moved yet, so the piles are as the turn found them.
        state.idle_turns = state.idle_turns + 1 if state.piles.are_empty() else 0
    state.plays_left, state.has_passed = 0, True
    events.record_pass(state)
    _go_on(state)


def _go_on(state: GameState) -> None:
    """Cards under way come first, then plays, then village effects, which may give more plays."""
    while state.task is None or not resolve(state):
        if state.plays_left and state.plays_made < PLAY_LIMIT and state.hands.size(state.seat):
            state.step = PLAY
            return
        if not (state.config.has_each_turn and start_village_effect(state)):
            state.plays_left = 0
            _use_watchtowers(state)
            return


def _use_watchtowers(state: GameState) -> None:
    if state.villages[state.seat].watchtowers:
        for offset in range(1, state.config.players):
            if hand_refusal(state, state.seat_at(offset)) is None:
                state.step = LOOK
                return
    _draw(state)


def _look(state: GameState, move: Move) -> None:
    if move.offset:
        rival = state.seat_at(move.offset)
        events.record_look(state, rival, look_at(state, rival))
    else:
        events.record_decline(state)
    _draw(state)


def _draw(state: GameState) -> None:
    piles, count = state.piles, cards_to_draw(state, state.seat)
    if piles.are_empty():
        events.record_draw(state, ())
    while count > 0 and not piles.are_empty():
        drawn = draw_some(state, state.seat, count)
        events.record_draw(state, drawn)
        count -= len(drawn)
    _discard_down(state)


def excess(state: GameState) -> i64:
    """How many cards the mover has yet to discard: for a card, or else for the hand limit."""
    held, task = state.hands.size(state.seat), state.task
    if task is not None:
        return min(held, task.batch())
    over = held - state.config.hand_limit
    return over if state.config.hand_limit and over > 0 else i64(0)


def _discard_down(state: GameState) -> None:
    if excess(state):
        state.step = DISCARD
        return
    while not end_if_stuck(state):
        state.turn += 1
        state.seat = state.active = state.seat_at(1)
        state.step = PLAY
        state.plays_left, state.plays_made, state.has_passed = state.config.plays_per_turn, 0, False
        events.record_turn(state)
        if not state.config.is_extended or _begin_turn(state):
            return


def _begin_turn(state: GameState) -> bool:
    """Settles what cards have left in store. False if the turn is skipped."""
    seat = state.seat
    state.triggers = state.worked = 0
    state.wards = cleared(state.wards, seat)
    if tally(state.skips, seat):
        state.skips = added(state.skips, seat, -1)
        state.idle_turns = 0
        events.record_skipped_turn(state)
        return False
    state.plays_left = min(state.plays_left + tally(state.owed_plays, seat), i64(PLAY_LIMIT))
    state.owed_plays = cleared(state.owed_plays, seat)
    return True
