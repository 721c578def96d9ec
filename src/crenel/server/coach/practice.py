"""A table that begins part of the way through a record."""

from collections.abc import Sequence
from dataclasses import asdict

from crenel.records.record import Record
from crenel.server.coach.jobs import TurnPart
from crenel.server.tables.moving import entry
from crenel.server.tables.replay import ReplayedTable, Setup
from crenel.server.tables.seating import Step
from crenel.server.tables.table import Seat, Table
from crenel.server.workers.jobs import usual_game


def opening(
    table_id: str, record: Record, made: Sequence[TurnPart], seats: Sequence[Seat], host: str
) -> Step:
    game = record.game
    created = entry(
        "created",
        seats=[asdict(seat) for seat in seats],
        host=host,
        first=0,
        clock=None,
        variant=game.components != usual_game(game.id).components,
        hints=True,
        practice=True,
    )
    entries = [created, entry("started", first=0, to_move=game.new(record.seed).seat)]
    entries += [
        entry("moved", seat=seat, moves=texts, by="record", reveals=reveals, to_move=to_move)
        for seat, _, texts, reveals, _, to_move in made
    ]
    return Step(entries, ReplayedTable(Setup.of(game), record.seed, Table(table_id)).after(entries))
