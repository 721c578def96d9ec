"""A seat's information state: as text, and its latest events as numbers."""

import json
from typing import Any, NamedTuple

import numpy as np

from crenel.core.adapters.observation import Array
from crenel.core.history import Entry, entries
from crenel.core.internals import engine_of, history_seen_by
from crenel.core.position import NOBODY
from crenel.core.state import State

compact_json = json.JSONEncoder(separators=(",", ":"), check_circular=False).encode

RECALLED_EVENTS = 128
DETAILS = 10
# An event's kind, seat, three public numbers and count of details, and then the details.
EVENT_WIDTH = 6 + DETAILS
EVENT_UNIT = 16


def write_events(state: State, seat: int, out: Array) -> None:
    """A row for each of the last events that the seat witnessed, newest first."""
    rows: list[list[int]] = []
    entry, players = history_seen_by(state, seat), state.game.players
    while entry is not None and len(rows) < RECALLED_EVENTS:
        actor = 0 if entry.seat == NOBODY else 1 + (entry.seat - seat) % players
        row = [1 + entry.kind, actor, entry.a, entry.b, entry.c, len(entry.detail), *entry.detail]
        rows.append(row[:EVENT_WIDTH] + [0] * (EVENT_WIDTH - len(row)))
        entry = entry.previous
    out.fill(0)
    if rows:
        numbers = np.array(rows, np.float32) / EVENT_UNIT
        # Sums of money run to thousands, and would drown the rest.
        out[: len(rows)] = np.arcsinh(numbers)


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
