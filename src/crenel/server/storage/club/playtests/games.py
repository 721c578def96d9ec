"""The games of a playtest's variant: people's tables, and the bots' runs."""

import json
from typing import NamedTuple

import sqlalchemy as sa

from crenel.server.storage import runs
from crenel.server.storage.playtest_rows import playtest_tables
from crenel.server.storage.schema import tables
from crenel.util.json_data import JsonObject


class TableRevision(NamedTuple):
    id: str
    revision: int
    updated_at: float


class BotRun(NamedTuple):
    id: str
    bot: str
    figures: JsonObject


def tables_of(connection: sa.Connection, playtest: str) -> list[TableRevision]:
    query = sa.select(tables.c.id, tables.c.revision, tables.c.updated_at).join(playtest_tables)
    query = query.where(playtest_tables.c.playtest == playtest)
    return [TableRevision._make(row) for row in connection.execute(query)]


def bot_runs(connection: sa.Connection, game: str, digests: list[str]) -> list[BotRun]:
    """The latest finished run of each of these set-ups that has one."""
    found = []
    latest = {
        json.loads(run.result).get("setup"): run for run in runs.latest(connection, game)[::-1]
    }
    for run in (latest[digest] for digest in digests if digest in latest):
        if content := runs.file(connection, run.id, "summary.json"):
            summary = json.loads(content)
            # A comparison has the default first, and then the variant.
            figures = summary.get("variants", [summary])[-1]["tables"][0]
            found.append(BotRun(run.id, json.loads(run.plan)["bot"], figures))
    return found
