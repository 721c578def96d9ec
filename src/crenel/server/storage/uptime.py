"""When a server was last up, and the time that the clocks are owed after an outage."""

import json
import time

import sqlalchemy as sa

from crenel.server.storage.notices import notify
from crenel.server.storage.schema import entries, heartbeat, tables

# A bot's turn is due from the moment that it begins, and a person's when their clock runs out.
CLOCK_RUNS = sa.and_(
    tables.c.due_at > sa.select(heartbeat.c.at).correlate(None).scalar_subquery(),
    tables.c.due_at != tables.c.updated_at,
)


def beat(connection: sa.Connection, sound_until: float, allowed_gap: float) -> tuple[bool, float]:
    """Whether any clock was paused, and the time of the beat.

    Up to `sound_until` the caller vouches for the time since its last beat. After that it was an
    outage, unless some process has beaten within `allowed_gap`. The beat and the pauses are one
    transaction, so each outage counts once.
    """
    # The update takes the lock. With no clock running it matches nothing, and the disk can sleep.
    lock = heartbeat.update().where(sa.exists().where(CLOCK_RUNS)).values(at=heartbeat.c.at)
    if not connection.execute(lock).rowcount:
        return False, time.time()
    since, now = connection.execute(sa.select(heartbeat.c.at)).scalar_one(), round(time.time(), 3)
    paused = now > sound_until and now - since > allowed_gap and _pause(connection, since, now)
    connection.execute(heartbeat.update().values(at=now))
    connection.commit()
    return paused, now


def _pause(connection: sa.Connection, since: float, now: float) -> bool:
    """Adds a `paused` entry to each table whose clock was running, without replaying any."""
    running = sa.select(tables).where(CLOCK_RUNS).order_by(tables.c.id)
    rows = connection.execute(running.with_for_update()).all()
    if not rows:
        return False
    entry = {"at": now, "kind": "paused", "data": json.dumps({"since": since})}
    log = [{"table_id": row.id, "revision": row.revision + 1} for row in rows]
    connection.execute(entries.insert().values(entry), log)
    # `updated_at` stays, since nobody has done anything at the table.
    changes = [
        {**each, "due_at": row.due_at + max(0, now - max(since, row.updated_at))}
        for each, row in zip(log, rows, strict=True)
    ]
    connection.execute(tables.update().where(tables.c.id == sa.bindparam("table_id")), changes)
    notify(connection, ["{table_id} {revision}".format(**each) for each in log])
    return True
