"""The database as the event loop uses it: all work is on threads, and a failure is a refusal."""

import asyncio
import logging
import secrets
import time
from collections.abc import Callable, Sequence
from concurrent.futures import Future, ThreadPoolExecutor
from typing import Concatenate, ParamSpec, TypeVar

import sqlalchemy as sa

from crenel.server.errors import Refused, unavailable
from crenel.server.storage.database import READERS, cause_of, is_damage
from crenel.server.storage.writing import Writer
from crenel.server.tables.seating import Step

log = logging.getLogger("crenel")
Arguments = ParamSpec("Arguments")
Key = TypeVar("Key")
Result = TypeVar("Result")
COMPLAINT_SECONDS = 30
DAMAGED = "the database is damaged, and the operator must restore a backup"


class Store:
    def __init__(self, engine: sa.Engine, seconds: float) -> None:
        self.shared = engine.name == "postgresql"
        self.engine = engine
        self._seconds = seconds
        self.server = secrets.token_hex(8)  # this process, among those that share the database
        self._writer = Writer(engine)
        self._readers = ThreadPoolExecutor(READERS, "reader")
        self._quiet_until = 0.0

    def close(self) -> None:
        self._readers.shutdown(wait=False, cancel_futures=True)
        self._writer.close(self._seconds)
        self.engine.dispose()

    async def write(self, steps: Sequence[Step]) -> bool:
        """False if another process got there first."""
        return await self._result(self._writer.submit(steps))

    async def query_table(self, query: Callable[[sa.Connection, Key], Result], key: Key) -> Result:
        """Damage here loses only this table, as a log that does not replay would."""
        try:
            return await self.query(query, key)
        except Refused as refused:
            if refused.error == "damaged":
                raise Refused(409, "unplayable", f"the table cannot be read: {DAMAGED}") from None
            raise

    async def query(
        self,
        query: Callable[Concatenate[sa.Connection, Arguments], Result],
        *arguments: Arguments.args,
        **keywords: Arguments.kwargs,
    ) -> Result:
        def run() -> Result:
            with self.engine.connect() as connection:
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
