"""Who waits for each table's bots, and so whose share of the workers they use."""

import time
from collections import OrderedDict
from typing import NamedTuple

from crenel.server.tables.presence import Presence
from crenel.server.tables.table import Table
from crenel.server.workers.fair_queue import Priority, Share

# Someone with no socket counts as present for this long after a request.
PRESENT_SECONDS = 60
TABLES_REMEMBERED = 50_000


class Requester(NamedTuple):
    client: str
    priority: Priority
    until: float


UNKNOWN = Requester("", Priority.BACKGROUND, 0)


class Demand:
    def __init__(self) -> None:
        self._requesters: OrderedDict[str, Requester] = OrderedDict()

    def note(self, table: Table, holder: str | None, client: str) -> None:
        """A table is charged to whoever came last, but an onlooker never displaces a player."""
        now, players = time.monotonic(), _players(table)
        plays = holder in players
        known = self._requesters.get(table.id, UNKNOWN)
        if plays or not (players and known.priority is Priority.WAITING):
            priority = Priority.WAITING if plays else Priority.WATCHED
            self._keep(table, Requester(client, priority, now + PRESENT_SECONDS))

    def note_maker(self, table: Table, holder: str, client: str) -> None:
        """To make a table of bots is not yet to watch it."""
        if holder in _players(table):
            self.note(table, holder, client)
        else:
            self._keep(table, UNKNOWN._replace(client=client))

    def share(self, table: Table, presence: Presence) -> Share:
        requester, players = self._requesters.get(table.id, UNKNOWN), _players(table)
        lately = requester.priority if time.monotonic() < requester.until else Priority.BACKGROUND
        if players & presence.holders or (players and lately is Priority.WAITING):
            return Share(requester.client, Priority.WAITING)
        if players or presence.holders or presence.spectators or lately < Priority.BACKGROUND:
            return Share(requester.client, Priority.WATCHED)
        return Share(requester.client, Priority.BACKGROUND)

    def _keep(self, table: Table, requester: Requester) -> None:
        self._requesters[table.id] = requester
        self._requesters.move_to_end(table.id)
        if len(self._requesters) > TABLES_REMEMBERED:
            self._requesters.popitem(last=False)


def _players(table: Table) -> set[str]:
    """The holders of the seats that have not been left to a bot."""
    return {seat.holder for seat in table.seats if seat.holder and not seat.bot}
