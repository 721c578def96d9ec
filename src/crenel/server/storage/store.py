"""The database as the event loop uses it: all work is on threads, and a failure is a refusal."""

import asyncio
import logging
import secrets
import time
from collections.abc import Awaitable, Callable, Collection, Mapping, Sequence
from concurrent.futures import Future, ThreadPoolExecutor
from typing import Concatenate, ParamSpec, TypeVar

import sqlalchemy as sa

from crenel.server.errors import Refused, unavailable
from crenel.server.storage import presence, reading
from crenel.server.storage.database import READERS, cause_of, is_damage
from crenel.server.storage.notices import Listener
from crenel.server.storage.reading import Row, StoredTable
from crenel.server.storage.writing import Writer
from crenel.server.tables.presence import Presence
from crenel.server.tables.seating import Step
from crenel.server.tables.table import Table

log = logging.getLogger("crenel")
Arguments = ParamSpec("Arguments")
Result = TypeVar("Result")
COMPLAINT_SECONDS = 30
DAMAGED = "the database is damaged, and the operator must restore a backup"


class Store:
    def __init__(self, engine: sa.Engine, seconds: float) -> None:
        self.shared = engine.name == "postgresql"
        self._engine = engine
        self._seconds = seconds
        self._server = secrets.token_hex(8)
        self._writer = Writer(engine)
        self._readers = ThreadPoolExecutor(READERS, "reader")
        self._listener: Listener | None = None
        self._quiet_until = 0.0

    def listen(
        self, on_connect: Callable[[], object], on_notice: Callable[[str, int | None], object]
    ) -> None:
        self._listener = Listener(self._engine, on_connect, on_notice)

    def close(self) -> None:
        if self._listener:
            self._listener.close()
        self._readers.shutdown(wait=False, cancel_futures=True)
        self._writer.close(self._seconds)
        self._engine.dispose()

    async def write(self, steps: Sequence[Step]) -> bool:
        """False if another process got there first."""
        return await self._result(self._writer.submit(steps))

    async def table(self, table_id: str) -> StoredTable | None:
        return await _of_one_table(self.query(reading.whole_table, table_id))

    async def entries_after(self, table: Table) -> Sequence[Row] | None:
        return await _of_one_table(self.query(reading.entries_after, table))

    async def presence(self, table_ids: Collection[str] | None) -> dict[str, Presence]:
        """Who is connected through other processes, to these tables or to all."""
        if not self.shared:
            return {}
        return await self.query(presence.at_other_servers, self._server, table_ids)

    async def announce_presence(self, present: Mapping[str, Presence], expires_at: float) -> None:
        await self.query(presence.announce, self._server, present, expires_at)

    async def renew_presence(self, expires_at: float) -> int:
        return await self.query(presence.renew, self._server, expires_at)

    async def query(
        self,
        query: Callable[Concatenate[sa.Connection, Arguments], Result],
        *arguments: Arguments.args,
        **keywords: Arguments.kwargs,
    ) -> Result:
        def run() -> Result:
            with self._engine.connect() as connection:
                return query(connection, *arguments, **keywords)

        return await self._result(self._readers.submit(run))

    async def _result(self, work: Future[Result]) -> Result:
        try:
            async with asyncio.timeout(self._seconds):
                return await asyncio.wrap_future(work)
        except (sa.exc.SQLAlchemyError, TimeoutError) as error:
            damaged = is_damage(error)
            if time.monotonic() > self._quiet_until:
                self._quiet_until = time.monotonic() + COMPLAINT_SECONDS
                what = DAMAGED if damaged else "the database failed"
                log.error("%s: %s", what, cause_of(error) or "it did not answer")
            if damaged:
                raise Refused(500, "damaged", DAMAGED) from None
            raise unavailable("the database is away or full") from None


async def _of_one_table(query: Awaitable[Result]) -> Result:
    """Damage here loses only this table, as a log that does not replay would."""
    try:
        return await query
    except Refused as refused:
        if refused.error == "damaged":
            raise Refused(409, "unplayable", f"the table cannot be read: {DAMAGED}") from None
        raise
