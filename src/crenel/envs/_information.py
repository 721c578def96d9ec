"""A seat's information state as text, at a cost that does not grow with each event rendered."""

import json
from typing import Any, NamedTuple

from crenel.core.history import Entry, entries
from crenel.core.internals import engine_of, history_seen_by
from crenel.core.state import State

compact_json = json.JSONEncoder(separators=(",", ":"), check_circular=False).encode


class Rendered(NamedTuple):
    """The lines for a seat's history up to `last`."""

    last: Entry | None
    lines: str


class EventTexts:
    """Keeps each seat's events as text for one line of play, which only ever goes forward."""

    def __init__(self, rendered: dict[int | None, Rendered] | None = None) -> None:
        self._rendered = rendered or {}

    def events(self, state: State, seat: int | None) -> str:
        """A line of JSON for each event that the seat has witnessed."""
        head = history_seen_by(state, seat)
        last, lines = self._rendered.get(seat) or Rendered(None, "")
        if head is not last:
            new = entries(head, last)
            # The state may have rebuilt the seat's history, and then all of it looks new.
            if not new or new[0].previous is not last:
                lines = ""
            event = engine_of(state.game).event
            lines += "".join(compact_json(event(entry)) + "\n" for entry in new)
            self._rendered[seat] = Rendered(head, lines)
        return lines

    def of_seat(self, seat: int) -> "EventTexts":
        """For a sample, which shares this seat's past and may know nothing of the others'."""
        return EventTexts({seat: self._rendered[seat]} if seat in self._rendered else None)

    def __deepcopy__(self, memo: object) -> "EventTexts":
        return EventTexts(self._rendered.copy())

    def __reduce__(self) -> tuple[Any, ...]:
        return EventTexts, ()
