"""What a playtest's designer is told of a table, and who may give feedback at one."""

from collections import defaultdict
from collections.abc import Sequence

from crenel.server.answers.playtests import PlaytestSeat, PlaytestStatus, PlaytestTable
from crenel.server.errors import Refused
from crenel.server.tables.places import places_of
from crenel.server.tables.replay import record_is_open
from crenel.server.tables.table import Entry, Table

# A longer wait for a move is a break, and counts as this long.
BREAK_SECONDS = 300.0


def check_may_answer(table: Table, seat: int) -> None:
    if not (table.moved_at and (table.ended_at or table.seats[seat].bot)):
        raise Refused(403, "not_played", "the questions are for when your game is over")


def outline(table_id: str, log: Sequence[Entry]) -> PlaytestTable:
    """While the game runs, this holds nothing that a spectator could not see."""
    table, seconds = Table(table_id), 0.0
    thinking: defaultdict[int, float] = defaultdict(float)
    for entry in log:
        if entry.kind in ("moved", "undone"):
            wait = min(max(entry.at - table.moved_at, 0), BREAK_SECONDS)
            seconds += wait
            if entry.data.get("by") == "person":
                thinking[entry.data["seat"]] += wait
        table = table.after(entry)
    places = places_of(table)
    seats: list[PlaytestSeat] = [
        {
            "kind": seat.kind,
            "name": seat.name,
            "bot": seat.bot,
            "left": bool(seat.holder and (seat.bot or number in table.quit)),
            "seconds": round(thinking[number], 1),
            "score": table.outcome["scores"][number] if table.outcome else None,
            "place": places[number] if places else None,
            "feedback": None,
        }
        for number, seat in enumerate(table.seats)
    ]
    return {
        "id": table_id,
        "status": _status(table),
        "created_at": log[0].at,
        "updated_at": table.updated_at,
        "seconds": round(seconds, 1),
        "moves": len(table.moves),
        "has_record": record_is_open(table),
        "seats": seats,
    }


def _status(table: Table) -> PlaytestStatus:
    if table.status == "over":
        return "finished" if table.outcome else "resigned"
    return table.status
