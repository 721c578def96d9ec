"""A seat's information state as text, at a cost that does not grow with each event rendered."""

import json
from typing import Any, NamedTuple

from crenel.core.history import Entry, entries
from crenel.core.internals import engine_of, history_seen_by
from crenel.core.state import State

compact_json = json.JSONEncoder(separators=(",", ":"), check_circular=False).encode


class Told(NamedTuple):
    """The lines for a seat's history up to `last`."""

    last: Entry | None
    lines: str


class Diaries:
    """Keeps each seat's events as text for one line of play, which only ever goes forward."""

    def __init__(self, told: dict[int | None, Told] | None = None) -> None:
        self._told = told or {}

    def events(self, state: State, seat: int | None) -> str:
        """A line of JSON for each event that the seat has witnessed."""
        head = history_seen_by(state, seat)
        last, lines = self._told.get(seat) or Told(None, "")
        if head is not last:
            new = entries(head, last)
            # The state may have rebuilt the seat's history, and then all of it looks new.
            if not new or new[0].previous is not last:
                lines = ""
            event = engine_of(state.game).event
            lines += "".join(compact_json(event(entry)) + "\n" for entry in new)
            self._told[seat] = Told(head, lines)
        return lines

    def of_seat(self, seat: int) -> "Diaries":
        """For a sample, which shares this seat's past and may know nothing of the others'."""
        return Diaries({seat: self._told[seat]} if seat in self._told else None)

    def __deepcopy__(self, memo: object) -> "Diaries":
        return Diaries(self._told.copy())

    def __reduce__(self) -> tuple[Any, ...]:
        return Diaries, ()
