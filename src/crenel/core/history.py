# crenel: compile
"""What has happened, as an immutable chain that copies of a state share."""

from typing import Any, Final, final

from mypy_extensions import i64

EVERYONE: Final = -1
NO_MOVE: Final = -1
# The kind of an entry that only holds a move. Games number their own kinds from 0.
SILENT: Final = -1


# Never mark this or any class `acyclic`: when objects nested over 50 deep are freed, CPython parks
# them by their garbage collector's header, which mypyc leaves off such a class.
@final
class Entry:
    """One event. `kind`, `seat`, `a`, `b` and `c` are public; the game gives them meaning.

    `detail` is known only to the seats whose bits are set in `witnesses`. The last entry that a
    move made also holds that move, for the record; no seat is ever shown it.
    """

    def __init__(
        self,
        previous: "Entry | None",
        kind: i64,
        seat: i64,
        a: i64,
        b: i64,
        c: i64,
        detail: tuple[int, ...],
        witnesses: i64,
    ) -> None:
        self.previous = previous
        self.kind = kind
        self.seat = seat
        self.a = a
        self.b = b
        self.c = c
        self.detail = detail
        self.witnesses = witnesses
        self.move: i64 = NO_MOVE


def entries(head: Entry | None, after: Entry | None = None) -> list[Entry]:
    """The chain in order of time, from just after `after`."""
    found: list[Entry] = []
    while head is not None and head is not after:
        found.append(head)
        head = head.previous
    found.reverse()
    return found


def witnessed(events: list[Entry], seat_bit: i64, head: Entry | None) -> Entry | None:
    """Adds to `head` what one seat knows of the events. A spectator's bit is 0."""
    for entry in events:
        if entry.kind != SILENT:
            witnesses = EVERYONE if entry.witnesses == EVERYONE else entry.witnesses & seat_bit
            detail = entry.detail if witnesses else ()
            head = Entry(head, entry.kind, entry.seat, entry.a, entry.b, entry.c, detail, witnesses)
    return head


def flatten(head: Entry | None) -> list[list[Any]]:
    """The chain as rows, since pickling it link by link would overflow the stack."""
    return [
        [e.kind, e.seat, e.a, e.b, e.c, list(e.detail), e.witnesses, e.move] for e in entries(head)
    ]


def unflatten(rows: list[list[Any]]) -> Entry | None:
    head: Entry | None = None
    for kind, seat, a, b, c, detail, witnesses, move in rows:
        head = Entry(head, kind, seat, a, b, c, tuple(detail), witnesses)
        head.move = move
    return head
