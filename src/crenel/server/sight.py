"""The one way by which anything of a game leaves the server: as one seat sees it."""

from crenel.core.history import SILENT, Entry, entries, witnessed
from crenel.core.outcome import outcome_json
from crenel.core.state import State
from crenel.util.json_data import JsonObject


def game_keys(state: State | None, seat: int | None) -> JsonObject:
    """What an answer says of the game now. There is no state while a table waits."""
    choices: list[JsonObject] = []
    obstacles: list[JsonObject] = []
    if state is not None and seat is not None and seat == state.seat:
        # The rules are asked directly, since `State` would check each move three times over.
        rules, position = state.game._rules, state._position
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


def last_events(state: State, seat: int | None, count: int) -> list[JsonObject]:
    """The end of `state.events(seat)`, at a cost that does not grow with the game."""
    happenings: list[Entry] = []
    entry = state._position.history
    while entry is not None and len(happenings) < count:
        if entry.kind != SILENT:
            happenings.append(entry)
        entry = entry.previous
    seen = witnessed(happenings[::-1], 0 if seat is None else 1 << seat, None)
    return [state.game._rules.event(each) for each in entries(seen)]


def events_between(earlier: State | None, later: State) -> int:
    since = None if earlier is None else earlier._position.history
    return sum(entry.kind != SILENT for entry in entries(later._position.history, since))
