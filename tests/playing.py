"""Plays games for the tests."""

from collections import Counter

import crenel
from crenel.bots.search.weights import adapter_of, evaluator_of
from crenel.core.adapters.features import Rows
from crenel.core.internals import engine_of, position_of
from crenel.util.text import plain


def decisions(state, bot="random", seed=0):
    """Plays the game out, yielding each chosen move just before it is made."""
    bots = [crenel.make_bot(bot, state.game, seed + seat) for seat in range(state.game.players)]
    while state.seat is not None:
        move = bots[state.seat].choose(crenel.Turn(state))
        yield move
        state.play(move)


def finished(state, bot="random", seed=0):
    for _ in decisions(state, bot, seed):
        pass
    return state


def whole_turn(state, bot):
    """Lets the bot play until the turn passes, and returns its moves as text."""
    seat, texts = state.seat, []
    for move in decisions(state, bot):
        texts.append(state.move_text(move))
        after = state.copy()
        after.play(move)
        if after.seat != seat:
            state.play(move)
            break
    return texts


def consequences(before, after):
    return engine_of(before.game).coach().consequences(position_of(before), position_of(after))


def obstacles(state):
    return engine_of(state.game).obstacles(position_of(state))


def play(state, *texts):
    for text in texts:
        state.play(state.parse_move(text))
    return state


def legal_texts(state):
    return [state.move_text(move) for move in state.legal_moves()]


def truth(state):
    """The whole position, secrets included, in its documented form."""
    return engine_of(state.game).canonical(position_of(state))


def memory(state):
    return engine_of(state.game).memory(position_of(state))


def with_truth(state, canonical, remembered=None):
    """A state with the same past, set to another position. It cannot be recorded."""
    remembered = memory(state) if remembered is None else remembered
    position = engine_of(state.game).restore(
        canonical, remembered, position_of(state).chance.copy()
    )
    position.history = position_of(state).history
    return crenel.State(state.game, state.game.move_count, position, None)


def plain_board(state, seat):
    return plain(engine_of(state.game).terminal(seat).draw(state.view(seat)))


def features(state, seat):
    """What the value sees of a seat, as sums by name. What is 0 is left out."""
    rows = Rows(names := {})
    adapter_of(state.game).seat_features(position_of(state), rows)
    return _named(rows, seat, names)


def move_features(state, move):
    """What the policy sees of a move, in the first of its rows."""
    rows = Rows(names := {})
    adapter_of(state.game).move_features(position_of(state), [move], rows)
    return _named(rows, 1, names)


def _named(rows, row, names):
    found = Counter()
    for at in range(rows.starts[row], rows.end_of(row)):
        [name] = names[rows.places[at]]
        found[name] += rows.values[at]
    return found


def likeliest(state):
    return evaluator_of(state.game).likeliest(position_of(state))
