"""What a server tells its operator about its SQLite file."""

import logging
import threading
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager, suppress
from pathlib import Path

import filelock
import sqlalchemy as sa

from crenel.server.storage.database import sqlite_path
from crenel.server.storage.integrity import damage_in

log = logging.getLogger("crenel")
# A large file's check goes on while the server serves.
CHECK_WAIT_SECONDS = 2


@contextmanager
def file_checks(engine: sa.Engine) -> Iterator[None]:
    """Warns of another server on the file, and of damage."""
    with ExitStack() as stack:
        if path := sqlite_path(engine.url):
            if not stack.enter_context(sole_use(path)):
                log.warning(
                    "another server is using %s, and its players will not see moves made here "
                    "at once. Stop one, or give each its own --database, or use PostgreSQL",
                    path,
                )
            stack.enter_context(_checking(engine, path))
        yield


@contextmanager
def sole_use(database: Path) -> Iterator[bool]:
    """False if another process has it. The system frees the lock of one that is killed."""
    lock = filelock.FileLock(f"{database.resolve()}-lock", blocking=False)
    alone = True
    try:
        lock.acquire()
    except filelock.Timeout:
        alone = False
    except (OSError, NotImplementedError):
        pass  # a disk without locks is no reason not to serve
    try:
        yield alone
    finally:
        lock.release()


@contextmanager
def _checking(engine: sa.Engine, path: Path) -> Iterator[None]:
    stopping = threading.Event()

    def check() -> None:
        with suppress(sa.exc.DBAPIError), engine.connect() as connection:
            connection.detach()
            connection.connection.set_progress_handler(stopping.is_set, 100_000)
            if damage := damage_in(connection):
                log.error(
                    "%s is damaged (%s). Tables that the damage touches cannot be opened, and "
                    "further play may spread it. Stop the server, and `crenel restore` a backup",
                    path,
                    damage,
                )

    thread = threading.Thread(target=check, name="check", daemon=True)
    thread.start()
    thread.join(CHECK_WAIT_SECONDS)
    try:
        yield
    finally:
        stopping.set()
        thread.join(CHECK_WAIT_SECONDS)
