"""Adds to the log. One thread does it, and commits together all the writes that are waiting."""

import json
import queue
import threading
from collections.abc import Iterable, Sequence
from concurrent.futures import Future
from importlib import import_module
from typing import NamedTuple

import sqlalchemy as sa

from crenel.server.storage.club_rows import update_club_rows
from crenel.server.storage.database import is_damage
from crenel.server.storage.notices import notify
from crenel.server.storage.schema import entries, setups, tables
from crenel.server.tables.replay import Setup
from crenel.server.tables.seating import Step

BATCH_LIMIT = 200
ADD_ENTRIES = entries.insert()
UPDATE_TABLES = tables.update().where(tables.c.id == sa.bindparam("table_id"))


class Write(NamedTuple):
    steps: Sequence[Step]
    done: Future[bool]


class Writer:
    def __init__(self, engine: sa.Engine) -> None:
        self._engine = engine
        self._waiting: queue.SimpleQueue[Write | None] = queue.SimpleQueue()
        self._thread = threading.Thread(target=self._run, name="writer", daemon=True)
        self._thread.start()

    def submit(self, steps: Sequence[Step]) -> Future[bool]:
        """True once all the steps are on disk; False, and none is, if a race was lost."""
        write = Write(steps, Future())
        self._waiting.put(write)
        return write.done

    def close(self, seconds: float) -> None:
        self._waiting.put(None)
        self._thread.join(seconds)

    def _run(self) -> None:
        while True:
            batch = [self._waiting.get()]
            while len(batch) < BATCH_LIMIT and not self._waiting.empty():
                batch.append(self._waiting.get())
            if writes := [w for w in batch if w and w.done.set_running_or_notify_cancel()]:
                self._commit(writes)
            if None in batch:
                return

    def _commit(self, writes: list[Write]) -> None:
        try:
            with self._engine.begin() as connection:
                add_steps(connection, [step for write in writes for step in write.steps])
        except Exception as error:
            for write in writes:
                if len(writes) > 1 and (lost_race(error) or is_damage(error)):
                    self._commit([write])  # so that only the one at fault fails
                elif lost_race(error):
                    write.done.set_result(False)
                else:
                    write.done.set_exception(error)
        else:
            for write in writes:
                write.done.set_result(True)


def lost_race(error: Exception) -> bool:
    is_deadlock = getattr(getattr(error, "orig", None), "sqlstate", None) == "40P01"
    return is_deadlock or isinstance(error, sa.exc.IntegrityError)


def add_steps(connection: sa.Connection, steps: Sequence[Step]) -> None:
    log, made, changed = [], [], []
    # In one order everywhere, so that two processes' batches do not wait on each other.
    for added, now in sorted(steps, key=lambda step: step.now.table.id):
        table = now.table
        first = table.revision - len(added) + 1
        for revision, (kind, data, at) in enumerate(added, first):
            text = json.dumps(data, separators=(",", ":"))
            log.append(
                {"table_id": table.id, "revision": revision, "at": at, "kind": kind, "data": text}
            )
        row = {
            "revision": table.revision,
            "updated_at": table.updated_at,
            "status": table.status,
            "to_move": table.to_move,
            "due_at": table.due_at,
        }
        if first == 1:
            made.append({"id": table.id, "setup": now.setup.digest, "seed": str(now.seed), **row})
        else:
            changed.append({"table_id": table.id, **row})
    if made:
        add_setups(connection, {now.setup for added, now in steps if added[0].kind == "created"})
        connection.execute(tables.insert(), made)
    connection.execute(ADD_ENTRIES, log)
    update_club_rows(connection, steps)
    if changed:
        connection.execute(UPDATE_TABLES, changed)
        notify(connection, [f"{row['table_id']} {row['revision']}" for row in changed])


def add_setups(connection: sa.Connection, used: Iterable[Setup]) -> None:
    dialect = import_module(f"sqlalchemy.dialects.{connection.dialect.name}")
    rows = [{"digest": each.digest, "game": each.game.id, "setup": each.text} for each in used]
    connection.execute(dialect.insert(setups).on_conflict_do_nothing(), rows)
