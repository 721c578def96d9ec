"""Makes and restores copies of a SQLite database. A copy is checked before it replaces anything."""

import sqlite3
import time
from collections.abc import Iterator
from contextlib import closing, contextmanager, suppress
from pathlib import Path

import sqlalchemy as sa

from crenel.server.storage import schema, variants
from crenel.server.storage.admin import WAIT_SECONDS
from crenel.server.storage.database import (
    DURABLE,
    BadDatabase,
    cause_of,
    database_url,
    reporting,
    revision_of,
    sqlite_code,
    sqlite_path,
)
from crenel.server.storage.file_checks import sole_use
from crenel.server.storage.integrity import Contents, contents_of, damage_in, missing_from
from crenel.util.atomic import atomic_write

# Only the copy is written, so these are its disk's failures and not the database's.
WRITING = ("SQLITE_FULL", "SQLITE_IOERR_WRITE", "SQLITE_IOERR_FSYNC", "SQLITE_IOERR_TRUNCATE")


def back_up(database: str | None, copy: Path, overwrite: bool, allow_loss: bool = False) -> None:
    """Copies all that is stored, as it is at one moment. The copy appears whole or not at all."""
    source = _file_of(database, "back up PostgreSQL with pg_dump, which holds everything")
    with _blamed(copy):
        _check_target(source, copy, overwrite)
        if Path(f"{copy.resolve()}-wal").exists():
            raise BadDatabase(f"{copy}: that database is in use")
        with _checked_copy(source, copy) as draft, _connected(draft) as connection:
            _add_variant_files(connection, source)
            if copy.exists() and not allow_loss:
                _check_no_worse(connection, source, copy)


def restore(database: str | None, copy: Path, overwrite: bool) -> tuple[Path, Path | None]:
    """Puts the copy in the database's place. Gives that, and where what was there is kept."""
    target = _file_of(database, "restore PostgreSQL with psql or pg_restore")
    with _blamed(target):
        _check_target(copy, target, overwrite)
        target.parent.mkdir(parents=True, exist_ok=True)
        with sole_use(target) as alone:
            if not alone:
                raise BadDatabase(f"{target}: a server is using that database; stop it first")
            with _checked_copy(copy, target):
                former = _set_aside(target.resolve())
    return target, former


def _file_of(database: str | None, otherwise: str) -> Path:
    if path := sqlite_path(database_url(database)):
        return path
    raise BadDatabase(f"only SQLite can be copied this way; {otherwise}")


def _check_target(source: Path, target: Path, overwrite: bool) -> None:
    if not source.is_file():
        raise BadDatabase(f"{source}: there is no such database")
    if target.is_dir():
        raise BadDatabase(f"{target}: that is a folder; name a file")
    if target.exists() and target.samefile(source):
        raise BadDatabase(f"{target}: that database is in use, as the one to be copied")
    if target.exists() and not overwrite:
        raise BadDatabase(f"{target}: the file exists; pass --force to replace it")


@contextmanager
def _blamed(target: Path) -> Iterator[None]:
    try:
        yield
    except (OSError, sqlite3.Error, sa.exc.DBAPIError) as error:
        cause = cause_of(error)
        if sqlite_code(error) in WRITING:
            cause = f"it cannot be written, so its disk may be full ({cause})"
        raise BadDatabase(f"{target}: {cause}") from None


@contextmanager
def _checked_copy(source: Path, target: Path) -> Iterator[Path]:
    """A sound copy of the source, which replaces the target when the block ends well."""
    with atomic_write(target.resolve()) as draft:
        draft.chmod(0o600)
        try:
            with closing(_sqlite(source)) as live, closing(_sqlite(draft)) as still:
                live.backup(still)
                still.execute("PRAGMA journal_mode = DELETE")  # so that it is one file
            with _connected(draft, called=source) as connection:
                if revision_of(connection) is None:
                    raise BadDatabase(f"{source}: the file is empty, so nothing was copied")
                damage = damage_in(connection)
        except (sqlite3.Error, sa.exc.DBAPIError) as error:
            if sqlite_code(error) in WRITING:
                raise
            with reporting(_url(source)):
                raise
        if damage:
            raise BadDatabase(f"{source}: it is damaged ({damage}), so nothing was copied")
        yield draft


def _add_variant_files(connection: sa.Connection, source: Path) -> None:
    """Without migrating, so that the release which made the database can still serve the copy."""
    schema.variants.create(connection, checkfirst=True)
    connection.commit()
    for error in variants.import_files(connection, variants.folder_of(_url(source))):
        raise BadDatabase(f"{error.filename}: {cause_of(error)}, so nothing was copied")


def _check_no_worse(connection: sa.Connection, source: Path, copy: Path) -> None:
    try:
        with _connected(copy, read_only=True) as old:
            missing = missing_from(connection, contents_of(old))
    except sa.exc.DBAPIError:
        # Something of a damaged copy might be saved, which is better than nothing at all.
        is_empty = contents_of(connection) == Contents({}, set(), 0, 0)
        with copy.open("rb") as file:
            missing = ["damaged data"] if is_empty and file.read(6) == b"SQLite" else []
    if missing:
        raise BadDatabase(
            f"{copy}: left as it was, since it holds what {source} does not: {', '.join(missing)}. "
            "If that was deleted on purpose, pass --allow-loss"
        )


def _set_aside(database: Path) -> Path | None:
    """With its journals, which would damage any other file of that name."""
    former = database.with_name(f"{database.stem}-replaced-{time.time_ns()}{database.suffix}")
    for ending in ("", "-wal", "-shm", "-journal"):
        with suppress(FileNotFoundError):
            Path(f"{database}{ending}").rename(f"{former}{ending}")
    return former if former.exists() else None


def _url(path: Path) -> sa.URL:
    return sa.URL.create("sqlite", database=str(path))


def _sqlite(path: Path, read_only: bool = False) -> sqlite3.Connection:
    address = path.absolute().as_uri() + "?immutable=1" * read_only
    connection = sqlite3.connect(address, timeout=WAIT_SECONDS, uri=True)
    for pragma in DURABLE:
        connection.execute(pragma)
    return connection


def _connected(path: Path, called: Path | None = None, read_only: bool = False) -> sa.Connection:
    """Errors name the file as `called`."""
    return sa.create_engine(
        _url(called or path), creator=lambda: _sqlite(path, read_only), poolclass=sa.NullPool
    ).connect()
