"""All that is stored about a player, for them to download."""

import json
from functools import reduce

import sqlalchemy as sa

from crenel.server.storage.club import daily, devices, players, profiles, subscriptions
from crenel.server.storage.club.playtests import feedback, links
from crenel.server.storage.club.tournaments import lists
from crenel.server.storage.club_schema import results
from crenel.server.storage.reading import whole_table
from crenel.server.tables.replay import Setup, record_is_open, record_text
from crenel.server.tables.table import Table
from crenel.server.tables.table_view import summary
from crenel.util.json_data import JsonObject


def account(connection: sa.Connection, player: str) -> JsonObject:
    row = players.by_id(connection, player)
    own = sa.select(results).where(results.c.player == player).order_by(results.c.at)
    return {
        "id": player,
        "name": row.name,
        "created_at": row.created_at,
        "devices": devices.of_player(connection, player),
        "subscriptions": subscriptions.of_player(connection, player),
        "ratings": profiles.ratings_of(connection, [player])[player],
        "tournaments": lists.download(connection, player),
        "playtests": [each._asdict() for each in links.listed(connection, [player])],
        "results": [each._asdict() for each in connection.execute(own)],
        "daily_castles": [each._asdict() for each in daily.tries_of(connection, player)],
    }


def table(connection: sa.Connection, table_id: str, player: str) -> JsonObject:
    """Its summary, what the player said there, and its record once that holds no secret."""
    try:
        stored = whole_table(connection, table_id)
        assert stored is not None
        found, setup = reduce(Table.after, stored.entries(), Table(table_id)), Setup(stored.setup)
        line = summary(found, setup.game_id, found.holder_for(player))
    except Exception:  # damaged data can fail in any way, and must not cost the other tables
        return {"id": table_id, "unreadable": True}
    said = [
        {"at": message["at"], "text": message["text"]}
        for message, subject in zip(found.messages, found.subjects, strict=True)
        if message["kind"] == "chat" and found.players.get(subject or "") == player
    ]
    words: JsonObject = {"chat": said}
    if found.stakes.playtest:
        words["feedback"] = feedback.of_player(connection, found, player)
    if found.holder_for(player) is None:
        return {"id": table_id, **words}
    digest = found.digest if record_is_open(found) else None
    record = digest and json.loads(record_text(setup, stored.seed, found, digest))
    return {**line, **words, "record": record}
