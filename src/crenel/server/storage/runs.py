"""The Lab page's playtests, and their reports' files."""

import time
from collections.abc import Mapping
from typing import NamedTuple

import sqlalchemy as sa

from crenel.server.storage.schema import checksum, run_files, runs

# Of each client's runs of a game, so many with a report are kept, and so many without.
KEPT = 20
# A run not heard of for so long has lost its server.
SILENCE_SECONDS = 30


class Run(NamedTuple):
    id: str
    game: str
    owner: str
    client: str
    fingerprint: str
    plan: str
    started_at: float
    seen_at: float
    status: str = "running"  # or done, failed, stopped or interrupted
    progress: float = 0
    result: str = "{}"


def _read(connection: sa.Connection, *conditions: sa.ColumnElement[bool]) -> list[Run]:
    query = sa.select(runs).where(*conditions).order_by(runs.c.started_at.desc())
    silent = time.time() - SILENCE_SECONDS
    return [
        run._replace(status="interrupted")
        if run.status == "running" and run.seen_at < silent
        else run
        for run in map(Run._make, connection.execute(query))
    ]


def latest(connection: sa.Connection, game: str) -> list[Run]:
    return _read(connection, runs.c.game == game)


def one(connection: sa.Connection, run_id: str) -> Run | None:
    return next(iter(_read(connection, runs.c.id == run_id)), None)


def file(connection: sa.Connection, run_id: str, name: str) -> bytes | None:
    this = run_files.c.run_id == run_id, run_files.c.name == name
    content: bytes | None = connection.scalar(sa.select(run_files.c.content).where(*this))
    return content


def begin(connection: sa.Connection, run: Run) -> bool:
    """False if another is running."""
    if any(each.status == "running" for each in _read(connection, runs.c.status == "running")):
        return False
    connection.execute(runs.insert(), run._asdict())
    _drop_oldest(connection, run, runs.c.status != "done")
    connection.commit()
    return True


def change(connection: sa.Connection, run_id: str, /, **values: object) -> bool:
    """False if it is no longer running."""
    changed = _change(connection, run_id, values)
    connection.commit()
    return changed


def end(
    connection: sa.Connection, run: Run, status: str, result: str, files: Mapping[str, bytes]
) -> None:
    if _change(connection, run.id, {"status": status, "result": result}) and status == "done":
        rows = [
            {"run_id": run.id, "name": name, "digest": checksum(content), "content": content}
            for name, content in files.items()
        ]
        connection.execute(run_files.insert(), rows)
        _drop_oldest(connection, run, runs.c.status == "done")
    connection.commit()


def _change(connection: sa.Connection, run_id: str, values: Mapping[str, object]) -> bool:
    update = runs.update().where(runs.c.id == run_id, runs.c.status == "running")
    return connection.execute(update.values(seen_at=time.time(), **values)).rowcount > 0


def _drop_oldest(connection: sa.Connection, run: Run, kind: sa.ColumnElement[bool]) -> None:
    alike = runs.c.game == run.game, runs.c.client == run.client, kind
    kept = sa.select(runs.c.id).where(*alike).order_by(runs.c.started_at.desc()).limit(KEPT)
    connection.execute(runs.delete().where(*alike, runs.c.id.not_in(kept)))
