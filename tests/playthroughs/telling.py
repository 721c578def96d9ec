"""All that a game shows to anyone as it is played, as text, aspect by aspect."""

import json
import pickle
from collections import defaultdict
from hashlib import sha256

import crenel
from crenel.core.adapters.terminal import Choice
from crenel.core.internals import engine_of
from crenel.envs._observing import observation_of
from crenel.util.text import plain
from tests.playing import consequences, obstacles

# Boards and whole lists of moves are slow to make and long to read.
IN_FULL_EVERY = 20


def digest(data):
    return sha256(data.encode() if isinstance(data, str) else data).hexdigest()[:16]


def compact(data):
    return json.dumps(data, ensure_ascii=False, separators=(",", ":"))


def told(game, seed, moves):
    """Yields (aspect, viewer, text) in the order of play. The viewer None is a spectator."""
    state = game.new(seed)
    boards = {seat: engine_of(game).terminal(seat) for seat in [*range(game.players), None]}
    known, turn_start, end = 0, state.copy(), state.copy()
    for move in moves:
        end.play(move)
    events = {seat: end.events(seat) for seat in boards}
    for number, move in enumerate([*moves, None]):
        count = len(state.events(None))
        for seat, board in boards.items():
            for event in events[seat][known:count]:
                yield "events", seat, compact(event)
                yield "sentences", seat, board.tell(event)
        known = count
        for seat in boards:
            yield "views", seat, compact(state.view(seat))
        if move is None or number % IN_FULL_EVERY == 0:
            yield from _in_full(state, boards)
        if move is None:
            break
        mover = state.seat
        yield "moves", mover, compact(_described(state, move))
        yield "legal_moves", mover, compact(state.legal_moves())
        reveals = state.reveals(move)
        state.play(move)
        if reveals or state.seat != mover:
            yield "consequences", mover, compact(consequences(turn_start, state))
            turn_start = state.copy()
    yield "outcome", None, compact(vars(state.outcome))
    yield "record", None, crenel.Record.of(state).to_json()


def _described(state, move):
    return {"text": state.move_text(move), "reveals": state.reveals(move), **state.describe(move)}


def _in_full(state, boards):
    for seat, board in boards.items():
        yield "boards", seat, plain(board.draw(state.view(seat)))
        if seat is not None:
            for name, array in observation_of(state, seat).items():
                yield "observations", seat, f"{name} {array.shape} {digest(array.tobytes())}"
    if (mover := state.seat) is None:
        return
    board, legal = boards[mover], state.legal_moves()
    yield "choices", mover, compact([_described(state, move) for move in legal])
    yield "obstacles", mover, compact(obstacles(state))
    menu = board.menu([Choice(m, state.move_text(m), state.describe(m)) for m in legal])
    lines = [f"{choice.text}: {board.note(choice.data)}" for choice in menu.listed]
    yield "menus", mover, "\n".join([board.question(state.view(mover)), *lines, *menu.others])
    # A sample that went through a pickle shows what was dealt afresh, and that all of it is kept.
    sample = pickle.loads(pickle.dumps(state.sample(mover, 5)))
    yield "samples", mover, compact([sample.view(seat) for seat in boards])


def digests(game, seed, moves):
    texts = defaultdict(list)
    for aspect, seat, text in told(game, seed, moves):
        texts[aspect].append(f"{seat} {text}")
    return {aspect: digest("\n".join(lines)) for aspect, lines in sorted(texts.items())}


def readable(game, seed, moves):
    """Seat 0's story: every move and event, and the rest at the start, the middle and the end."""
    lines, made = [], 0
    shown_at = {0, len(moves) // (2 * IN_FULL_EVERY) * IN_FULL_EVERY, len(moves)}
    for aspect, seat, text in told(game, seed, moves):
        if aspect == "moves":
            made += 1
            lines.append(f"\n{made}. seat {seat}: {text}")
        elif seat == 0 and aspect in ("events", "sentences") and text:
            lines.append(f"    {text}")
        elif aspect == "outcome" or (
            seat == 0 and made in shown_at and aspect in ("views", "boards", "observations")
        ):
            lines.append(f"\n# {aspect}\n{text}")
    return "\n".join(lines) + "\n"
