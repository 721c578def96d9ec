"""Decides whose job a pool of workers takes next."""

import asyncio
from collections import Counter
from collections.abc import Hashable
from enum import IntEnum
from typing import NamedTuple

# After so many jobs in a row have gone ahead of less urgent ones, one of those has a turn.
OVERTAKING_LIMIT = 8


class Priority(IntEnum):
    """The lowest number goes first."""

    WAITING = 0  # a person waits for the result
    WATCHED = 1  # someone looks on, or will come back for it
    BACKGROUND = 2


class Share(NamedTuple):
    """Jobs of one share go in the order that they came. Shares of one priority take turns."""

    client: str = ""
    priority: Priority = Priority.WAITING


class Ticket:
    def __init__(self, share: Share, label: Hashable) -> None:
        self.share, self.label = share, label
        self.admitted: asyncio.Future[None] = asyncio.get_running_loop().create_future()


class FairQueue:
    """Admits `size` jobs at once, and one more for a waiting person who has none running.

    A job cannot be interrupted, so without that spare place a person would wait for the rest of
    someone else's search before each of their own.
    """

    def __init__(self, size: int) -> None:
        self._size = size
        # The share that has waited longest for its turn is first.
        self._waiting: dict[Share, dict[Ticket, None]] = {}
        self._labelled: dict[Hashable, Ticket] = {}
        self._running: Counter[Share] = Counter()
        self._overtakings = 0

    def has_room(self, share: Share, room: int) -> bool:
        """`room` jobs are divided between the shares that have any, and each may have two."""
        own = self._running[share] + len(self._waiting.get(share, ()))
        return own < max(2, room // len({share, *self._waiting, *self._running}))

    async def enter(self, share: Share, label: Hashable = None) -> Ticket:
        """Waits for a place, which must be given back by `leave`."""
        ticket = Ticket(share, label)
        self._add(ticket)
        self._admit()
        try:
            await asyncio.shield(ticket.admitted)
        except asyncio.CancelledError:
            if ticket.admitted.done():
                self.leave(ticket)
            else:
                self._remove(ticket)
            raise
        return ticket

    def leave(self, ticket: Ticket) -> None:
        self._running -= Counter([ticket.share])
        if ticket.share in self._waiting:
            self._waiting[ticket.share] = self._waiting.pop(ticket.share)
        self._admit()

    def reassign(self, label: Hashable, share: Share) -> None:
        """Moves the job with that label to another share, if it is still waiting."""
        ticket = self._labelled.get(label)
        if ticket and ticket.share != share:
            self._remove(ticket)
            ticket.share = share
            self._add(ticket)
            self._admit()

    def _add(self, ticket: Ticket) -> None:
        self._waiting.setdefault(ticket.share, {})[ticket] = None
        self._labelled[ticket.label] = ticket

    def _remove(self, ticket: Ticket) -> None:
        line = self._waiting[ticket.share]
        del line[ticket]
        if not line:
            del self._waiting[ticket.share]
        if self._labelled.get(ticket.label) is ticket:
            del self._labelled[ticket.label]

    def _admit(self) -> None:
        while share := self._next_share():
            ticket = next(iter(self._waiting[share]))
            self._remove(ticket)
            self._running[share] += 1
            ticket.admitted.set_result(None)

    def _next_share(self) -> Share | None:
        running, waiting = self._running, self._waiting
        if not waiting or running.total() > self._size:
            return None
        first = min(waiting, key=lambda share: (share.priority, running[share]))
        if running.total() == self._size:
            return first if first.priority is Priority.WAITING and not running[first] else None
        overtaken = next((share for share in waiting if share.priority > first.priority), None)
        self._overtakings = (self._overtakings + 1) % (OVERTAKING_LIMIT + 1) if overtaken else 0
        return overtaken if overtaken and not self._overtakings else first
