# crenel: compile
"""Your turn: play a card or pass, use your Watchtowers, draw, and discard."""

from mypy_extensions import i64

from crenel.games.ascension.model import events
from crenel.games.ascension.model.memory import Look
from crenel.games.ascension.model.moves import AIM, DISCARD, LOOK, PLAY, Move
from crenel.games.ascension.model.state import GameState
from crenel.games.ascension.rules.attacking import aim, attack, hand_refusal
from crenel.games.ascension.rules.building import build
from crenel.games.ascension.rules.scoring import end_if_roofed, end_if_stuck


def make_move(state: GameState, move: Move) -> None:
    card = state.card_of(move)
    if move.step == LOOK:
        _look(state, move)
    elif card is None:
        _pass(state)
    elif move.step == DISCARD:
        state.discard(state.seat, card.number)
        events.record_discard(state, card)
        _discard_down(state)
    else:
        state.idle_turns = 0
        if move.step == AIM:
            aim(state, card, move)
        elif card.is_action:
            attack(state, card, move)
        else:
            build(state, card, move)
        if state.attack is not None:
            state.step = AIM
        elif not end_if_roofed(state):
            _use_watchtowers(state)


def _pass(state: GameState) -> None:
    # Nothing has moved yet, so the piles are as the turn found them.
    state.idle_turns = state.idle_turns + 1 if state.piles.are_empty() else 0
    events.record_pass(state)
    _use_watchtowers(state)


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
        cards = tuple(state.hands.cards(rival))
        state.memories[state.seat].saw_hand(rival, state.hands, Look(state.turn, cards))
        events.record_look(state, rival, cards)
    else:
        events.record_decline(state)
    _draw(state)


def cards_to_draw(state: GameState, seat: i64) -> i64:
    return state.config.granary_draw if state.villages[seat].granaries else 1


def _draw(state: GameState) -> None:
    """The discards are shuffled only when a card is needed and the pile is empty."""
    piles, count = state.piles, cards_to_draw(state, state.seat)
    if piles.are_empty():
        events.record_draw(state, ())
    while count > 0 and not piles.are_empty():
        if len(piles.pile) == 0:
            piles.reshuffle(state.chance)
            for memory in state.memories:
                memory.saw_shuffle(piles.pile)
            events.record_reshuffle(state)
        batch = min(count, i64(len(piles.pile)))
        events.record_draw(state, state.take_from_pile(state.seat, batch))
        count -= batch
    _discard_down(state)


def excess(state: GameState) -> i64:
    """How many cards the mover holds over the hand limit."""
    over = state.hands.size(state.seat) - state.config.hand_limit
    return over if state.config.hand_limit and over > 0 else 0


def _discard_down(state: GameState) -> None:
    if excess(state):
        state.step = DISCARD
    elif not end_if_stuck(state):
        state.turn += 1
        state.seat = state.seat_at(1)
        state.step = PLAY
        events.record_turn(state)
