"""PostgreSQL's LISTEN and NOTIFY. A notice is a table's id, then its revision if that has risen."""

import logging
import threading
from collections.abc import Callable

import sqlalchemy as sa

from crenel.server.storage.database import cause_of

log = logging.getLogger("crenel")
CHANNEL = "crenel"
REVOKED = "*"  # in place of a table's id: some device has lost its rights
NOTIFY = sa.text(f"SELECT pg_notify('{CHANNEL}', each) FROM unnest(CAST(:all AS text[])) AS each")
RETRY_SECONDS = 0.5


def notify(connection: sa.Connection, notices: list[str]) -> None:
    """They are sent when the transaction commits."""
    if connection.dialect.name == "postgresql":
        connection.execute(NOTIFY, {"all": notices})


class Listener:
    """On a thread, since psycopg's own asyncio does not run on Windows' event loop."""

    def __init__(
        self,
        engine: sa.Engine,
        on_connect: Callable[[], object],
        on_notice: Callable[[str, int | None], object],
    ) -> None:
        self._engine, self._on_connect, self._on_notice = engine, on_connect, on_notice
        self._closed = threading.Event()
        self._was_listening = False
        threading.Thread(target=self._run, name="listener", daemon=True).start()

    def close(self) -> None:
        self._closed.set()

    def _run(self) -> None:
        while not self._closed.is_set():
            try:
                self._listen()
            except Exception as error:  # whatever it was, the cure is to connect again
                if self._was_listening and not self._closed.is_set():
                    log.warning("stopped hearing from the database: %s", cause_of(error))
                self._was_listening = False
            self._closed.wait(RETRY_SECONDS)

    def _listen(self) -> None:
        pooled = self._engine.raw_connection()
        connection = pooled.driver_connection
        assert connection is not None
        pooled.detach()
        with connection:
            connection.autocommit = True
            connection.execute(f"LISTEN {CHANNEL}")
            self._was_listening = True
            self._on_connect()
            while not self._closed.is_set():
                for notice in connection.notifies(timeout=1):
                    table_id, _, revision = notice.payload.partition(" ")
                    self._on_notice(table_id, int(revision) if revision.isdecimal() else None)
