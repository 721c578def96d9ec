"""A table that begins part of the way through a record."""

from collections.abc import Sequence

from crenel.records.record import Record
from crenel.server.coach.jobs import TurnPart
from crenel.server.tables import seating
from crenel.server.tables.moving import entry
from crenel.server.tables.replay import Setup
from crenel.server.tables.table import Seat
from crenel.server.workers.jobs import usual_game


def opening(
    table_id: str, record: Record, made: Sequence[TurnPart], seats: Sequence[Seat], host: str
) -> seating.Step:
    setup = Setup.of(record.game)
    variant = record.game.components != usual_game(record.game.id).components
    moved = [
        entry("moved", seat=seat, moves=texts, by="record", reveals=reveals, to_move=to_move)
        for seat, _, texts, reveals, _, to_move in made
    ]
    terms = host, 0, None, variant, True
    opened = seating.opening(table_id, setup, seats, *terms, seed=record.seed, practice=True)
    return opened.then(moved)
