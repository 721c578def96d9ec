"""The one way by which anything of a game leaves the server: as one seat sees it."""

from collections.abc import Sequence

from crenel.core.history import SILENT, Entry, entries, witnessed
from crenel.core.internals import engine_of, position_of
from crenel.core.outcome import outcome_json
from crenel.core.state import State
from crenel.util.json_data import JsonData, JsonObject


def game_keys(state: State | None, seat: int | None) -> JsonObject:
    """What an answer says of the game now. There is no state while a table waits."""
    choices: list[JsonObject] = []
    obstacles: Sequence[JsonData] = []
    if state is not None and seat is not None and seat == state.seat:
        # The rules are asked directly, since `State` would check each move three times over.
        rules, position = engine_of(state.game), position_of(state)
        choices = [
            {
                **rules.describe(position, move),
                "text": rules.move_text(position, move),
                "reveals": rules.reveals(position, move),
            }
            for move in state.legal_moves()
        ]
        obstacles = rules.obstacles(position)
    return {
        "seat": seat,
        "to_move": state and state.seat,
        "view": state and state.view(seat),
        "legal_moves": [choice["text"] for choice in choices],
        "choices": choices,
        "obstacles": obstacles,
        "outcome": state and outcome_json(state.outcome),
    }


def last_events(state: State, seat: int | None, count: int) -> list[JsonData]:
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
