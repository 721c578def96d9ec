"""Finds the database, opens it and brings it up to date."""

import sqlite3
import time
from collections.abc import Iterator
from contextlib import contextmanager
from importlib.util import find_spec
from pathlib import Path

import platformdirs
import sqlalchemy as sa

from crenel.core.errors import CrenelError
from crenel.server.storage import postgres
from crenel.server.storage.schema import REVISION, entries, setups, tables
from crenel.util.quoting import quote

MIGRATIONS = Path(__file__).parent / "migrations"
MIGRATION_LOCK = int.from_bytes(b"crenel")
MIGRATION_WAIT_SECONDS = 600
READERS = 4
# A commit is on disk before it is answered. On macOS only `fullfsync` gets past the drive's cache.
DURABLE = ("PRAGMA synchronous = FULL", "PRAGMA fullfsync = ON")


class BadDatabase(CrenelError):
    """The database cannot be opened, or is not one that this release can use."""


def database_url(text: str | None) -> sa.URL:
    """From a URL or a SQLite file's path. None is the file in the user's data folder."""
    if text is None:
        text = str(platformdirs.user_data_path("crenel", appauthor=False) / "crenel.db")
    is_postgres = postgres.ADDRESS.match(text)
    if is_postgres and find_spec("psycopg") is None:
        raise BadDatabase("PostgreSQL needs Crenel to be installed with its `postgres` extra")
    try:
        if is_postgres:
            return postgres.url_from(text)
        url = sa.make_url(text) if "://" in text else sa.URL.create("sqlite", database=text)
    except (sa.exc.ArgumentError, ValueError):
        raise BadDatabase("the database URL cannot be read") from None  # it may hold a password
    backend = url.get_backend_name()
    if backend != "sqlite":
        raise BadDatabase(f"the database must be SQLite or PostgreSQL, not {quote(backend)}")
    if url.host or url.database in (None, "", ":memory:"):
        raise BadDatabase("a SQLite database must be a file, such as sqlite:///crenel.db")
    return sa.URL.create("sqlite", database=str(Path(url.database or "").expanduser().absolute()))


def sqlite_path(url: sa.URL) -> Path | None:
    return Path(url.database or "") if url.get_backend_name() == "sqlite" else None


def name_of(url: sa.URL) -> str:
    """Fit to print."""
    return str(sqlite_path(url) or postgres.name_of(url))


def cause_of(error: BaseException) -> str:
    cause = getattr(error, "orig", None) or getattr(error, "strerror", None) or error
    return str(cause).partition("\n")[0]


def sqlite_code(error: BaseException) -> str:
    """Such as SQLITE_FULL. Empty if the error is not SQLite's."""
    return str(getattr(getattr(error, "orig", error), "sqlite_errorname", ""))


def is_damage(error: BaseException) -> bool:
    """Whether stored data is at fault, so that trying again is no use."""
    state = getattr(getattr(error, "orig", None), "sqlstate", None)
    is_sqlites = sqlite_code(error).startswith(("SQLITE_CORRUPT", "SQLITE_NOTADB"))
    return is_sqlites or state in postgres.DAMAGED


@contextmanager
def reporting(url: sa.URL) -> Iterator[None]:
    """Turns a database's failure into one line for the operator."""
    try:
        yield
    except (sa.exc.SQLAlchemyError, sqlite3.Error, OSError) as error:
        cause = cause_of(error)
        if is_damage(error):
            cause = f"the database is damaged ({cause}); restore a backup"
        raise BadDatabase(f"{name_of(url)}: {cause}") from None


def open_database(url: sa.URL, seconds: float, create: bool = True) -> sa.Engine:
    """`seconds` is how long a statement may wait."""
    path = sqlite_path(url)
    with reporting(url):
        if path and not path.exists():
            if not create:
                raise BadDatabase(f"{path}: there is no such database")
            path.parent.mkdir(parents=True, exist_ok=True)
            path.touch(mode=0o600)  # it holds the seeds of games in play
        engine = _sqlite(url, seconds) if path else postgres.engine(url, seconds, READERS + 1)
        try:
            _migrate(engine)
            if path:
                _use_write_ahead_log(engine)
        except BaseException:
            engine.dispose()
            raise
    return engine


def _sqlite(url: sa.URL, seconds: float) -> sa.Engine:
    engine = sa.create_engine(url, hide_parameters=True, connect_args={"timeout": seconds / 2})

    @sa.event.listens_for(engine, "connect")
    def prepare(connection: sqlite3.Connection, _: object) -> None:
        for pragma in (*DURABLE, "PRAGMA foreign_keys = ON"):
            connection.execute(pragma)

    return engine


def _migrate(engine: sa.Engine) -> None:
    with engine.connect() as connection:
        if revision_of(connection) == REVISION:
            return
    from alembic import command, config  # slow to import, and seldom needed

    with engine.begin() as connection:
        if engine.name == "sqlite":
            connection.exec_driver_sql(f"PRAGMA busy_timeout = {MIGRATION_WAIT_SECONDS * 1000}")
            connection.exec_driver_sql("BEGIN IMMEDIATE")
        else:
            connection.execute(sa.select(sa.func.pg_advisory_xact_lock(MIGRATION_LOCK)))
        if revision_of(connection) != REVISION:
            alembic = config.Config(attributes={"connection": connection})
            alembic.set_main_option("script_location", str(MIGRATIONS).replace("%", "%%"))
            command.upgrade(alembic, REVISION)
    engine.dispose()


def revision_of(connection: sa.Connection) -> str | None:
    """None for an empty database. Raises if it is one that must not be touched."""
    inspector = sa.inspect(connection)
    names = inspector.get_table_names()
    where = name_of(connection.engine.url)
    if "alembic_version" not in names:
        if names and connection.engine.name == "sqlite":
            raise BadDatabase(f"{where}: this database is not Crenel's")
        return None
    found = str(connection.scalar(sa.text("SELECT version_num FROM alembic_version")))
    if not (found.isdigit() and len(found) == len(REVISION) and found <= REVISION):
        raise BadDatabase(
            f"{where}: format {quote(found)} is from a newer Crenel or another program; "
            f"this one reads up to {REVISION!r}"
        )
    # Many programs use Alembic, and number their revisions as we do.
    for table in (setups, tables, entries):
        columns = inspector.get_columns(table.name) if table.name in names else []
        if not {each["name"] for each in columns} >= set(table.columns.keys()):
            raise BadDatabase(f"{where}: this database is not Crenel's")
    return found


def _use_write_ahead_log(engine: sa.Engine) -> None:
    """Changing the journal does not wait for a lock, which another starting server may hold."""
    for tries_left in reversed(range(100)):
        try:
            with engine.connect() as connection:
                connection.exec_driver_sql("PRAGMA journal_mode = WAL")
            return
        except sa.exc.OperationalError as error:
            if not tries_left or "locked" not in cause_of(error):
                raise
            time.sleep(0.1)
