"""Keeps every tournament moving: when a table ends, when someone looks, and in a sweep."""

import asyncio
import logging
import math
from collections import OrderedDict
from collections.abc import Callable
from weakref import WeakValueDictionary

from crenel.server.answers.tournaments import TournamentState
from crenel.server.club.tournaments.views import described
from crenel.server.errors import Refused
from crenel.server.repeater import Repeater
from crenel.server.storage.club.tournaments import reading, rounds
from crenel.server.storage.store import Store
from crenel.server.tables.table import Table

log = logging.getLogger("crenel")
REMEMBERED = 200


class TournamentService:
    def __init__(self, store: Store, seconds: float) -> None:
        self._store = store
        self.sweep = Repeater(self._sweep, seconds)
        # Called when tables have been made or ended behind the cache's back.
        self.on_tables_changed: Callable[[list[str]], None] = lambda _: None
        # A room full of phones asks for the same answer, which seldom changes.
        self._known: OrderedDict[str, tuple[reading.Stamp, TournamentState]] = OrderedDict()
        self._swept: dict[str, reading.Stamp] = {}
        self._locks: WeakValueDictionary[str, asyncio.Lock] = WeakValueDictionary()

    def note_table(self, table: Table, ours: bool) -> None:
        tournament = table.stakes.tournament
        if not (ours and tournament):
            return
        last = table.messages[-1]
        if table.ended_at or (last["kind"] == "resigned" and last["at"] == table.updated_at):
            # A stamp does not show a seat lost on time at a table that goes on.
            self._known.pop(tournament, None)
            self._swept.pop(tournament, None)
            self.sweep.hurry()

    async def settled(self, tournament: str) -> TournamentState:
        """As it stands once all that is due has been done."""
        stamp = await self._store.query(reading.stamp_of, tournament)
        if known := self._known_at(tournament, stamp):
            return known
        async with self._locks.setdefault(tournament, asyncio.Lock()):
            return self._known_at(tournament, stamp) or await self._settle(tournament)

    def _known_at(self, tournament: str, stamp: reading.Stamp) -> TournamentState | None:
        known_stamp, state = self._known.get(tournament, (None, None))
        return state if known_stamp == stamp else None

    async def _settle(self, tournament: str) -> TournamentState:
        query, tried = self._store.query, set[rounds.Ending]()
        stepped_from = math.inf
        while True:
            stamp = await query(reading.stamp_of, tournament)
            found = await query(rounds.survey, tournament)
            if endings := [each for each in found.endings if each not in tried]:
                tried.update(endings)
                for ending in endings:
                    await query(rounds.end, ending)
                self.on_tables_changed([ending.table_id for ending in endings])
            elif await query(rounds.step, found):
                stepped_from = found.stored.row.round
            else:
                break
        made = (each for each in found.stored.pairings if each.round > stepped_from)
        self.on_tables_changed([each.table_id for each in made if each.table_id])
        state = await asyncio.to_thread(described, found.stored)
        self._known[tournament] = stamp, state
        self._known.move_to_end(tournament)
        if len(self._known) > REMEMBERED:
            self._known.popitem(last=False)
        return state

    async def _sweep(self) -> None:
        stamps = await self._store.query(reading.under_way)
        self._swept = {key: stamp for key, stamp in self._swept.items() if key in stamps}
        for tournament, stamp in stamps.items():
            if self._swept.get(tournament) == stamp:
                continue
            self._swept[tournament] = stamp
            try:
                await self.settled(tournament)
            except Refused:
                self._swept.pop(tournament, None)
                raise
            except Exception:  # one that is damaged must not hold up the rest
                log.exception("tournament %s could not be moved on", tournament)
