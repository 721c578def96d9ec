"""Who should be told that a table waits for them, if they are not there to see it."""

from collections.abc import Sequence

from crenel.server.tables.table import Entry, Table

# Whoever has let the clock take so many turns in a row has gone, and is left in peace.
TURNS_MISSED = 3


def awaited_holder(table: Table) -> str | None:
    """Whose turn it is, if it has come to them from someone else and they have yet to move."""
    seat = table.to_move
    if seat is None or table.bot_to_move or table.movers[:1] == (seat,):
        return None
    if table.timeouts.count(seat) >= TURNS_MISSED:
        return None
    holder = table.seats[seat].holder
    return None if table.movers and table.seats[table.movers[0]].holder == holder else holder


def told_of_start(table: Table, entries: Sequence[Entry]) -> set[str]:
    """The players whose game these entries start, but for the one who started it."""
    seats = set(range(len(table.seats)))
    if entries[0].kind == "created" and not table.stakes.tournament:
        seats &= table.awaited
    sat_down = {entry.data["holder"] for entry in entries if entry.kind == "seated"}
    holders = {table.seats[number].holder for number in seats} - sat_down
    return {player for holder, player in table.players.items() if holder in holders}


def started_since(table: Table, moment: float) -> bool:
    return any(each["kind"] == "started" and each["at"] > moment for each in table.messages)
