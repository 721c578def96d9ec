"""The one way by which anything of a game leaves the server: as one seat sees it."""

from collections.abc import Iterable
from typing import cast

from crenel.core.history import SILENT, Entry, entries, witnessed
from crenel.core.internals import engine_of, position_of
from crenel.core.outcome import outcome_json
from crenel.core.state import State
from crenel.server.answers import GameChoice, GameEvent, Outcome, SeatView


def seat_view(
    state: State | None, seat: int | None, events: list[GameEvent], count: int
) -> SeatView:
    """`events` are the last of `count`. There is no state while a table waits."""
    to_move = None if state is None else state.seat
    mover = state if seat is not None and seat == to_move else None
    choices = choices_of(mover, mover.legal_moves()) if mover else []
    return {
        "seat": seat,
        "to_move": to_move,
        "view": state.view(seat) if state else None,
        "legal_moves": [choice["text"] for choice in choices],
        "choices": choices,
        "obstacles": [*engine_of(mover.game).obstacles(position_of(mover))] if mover else [],
        "outcome": cast(Outcome | None, state and outcome_json(state.outcome)),
        "events": events,
        "event_count": count,
    }


def choices_of(state: State, legal_moves: Iterable[int]) -> list[GameChoice]:
    # The engine is asked directly, since `State` would check each move three times over.
    engine, position = engine_of(state.game), position_of(state)
    return [
        {
            **engine.describe(position, move),
            "text": engine.move_text(position, move),
            "reveals": engine.reveals(position, move),
        }
        for move in legal_moves
    ]


def last_events(state: State, seat: int | None, count: int) -> list[GameEvent]:
    """The end of `state.events(seat)`, at a cost that does not grow with the game."""
    latest: list[Entry] = []
    entry = position_of(state).history
    while entry is not None and len(latest) < count:
        if entry.kind != SILENT:
            latest.append(entry)
        entry = entry.previous
    seen = witnessed(latest[::-1], 0 if seat is None else 1 << seat, None)
    return [engine_of(state.game).event(each) for each in entries(seen)]


def events_between(earlier: State | None, later: State) -> int:
    since = None if earlier is None else position_of(earlier).history
    return sum(entry.kind != SILENT for entry in entries(position_of(later).history, since))
