"""The ways to stop playing a seat, and the entries that follow. Nothing here changes a table."""

from crenel.records.record import digest_of
from crenel.server.errors import Refused
from crenel.server.tables.moving import check_status, entry
from crenel.server.tables.replay import ReplayedTable
from crenel.server.tables.seating import (
    check_friendly,
    check_person,
    check_token,
    own_seat,
    seated,
)
from crenel.server.tables.table import Entry, Seat, Table

STAND_IN = "easy"
# So that nobody wins a competitive game, or holds one up, by letting a bot play each turn.
TIMEOUTS_TO_LOSE = 3


def leave(now: ReplayedTable, holder: str | None, number: int, bot: str) -> list[Entry]:
    table = now.table
    if holder != table.host:
        own_seat(table, holder, number)
    seat = check_person(table, number)
    check_status(table, "playing")
    if by_host := seat.holder != holder:
        check_friendly(table, "the host cannot give a seat to a bot")
    if table.stakes.daily:
        check_friendly(table, "a bot cannot build your castle")
    if seat.bot == bot or number in table.resigned:
        return []
    return [entry("left", seat=number, bot=bot, by_host=by_host)]


def take_back(table: Table, holder: str | None, number: int) -> list[Entry]:
    seat = own_seat(table, holder, number)
    if number in table.resigned:
        raise Refused(403, "not_yours", f"seat {number} has resigned")
    if seat.bot:
        return [entry("returned", seat=number)]
    return [entry("arrived", seat=number)] if number in table.awaited else []


def abandon(now: ReplayedTable, holder: str | None) -> list[Entry]:
    """Gives up the holder's part in a table. It ends only if that takes it from nobody else."""
    table, own = now.table, now.table.seats_of(holder)
    check_token(holder)
    if table.status == "abandoned":
        return []
    if table.status != "waiting":
        check_status(table, "playing")
        if table.stakes.competitive:
            return resign(now, holder, own[0] if own else None)
        if _people(table).difference(own, table.awaited):
            return [entry("quit", seat=n, bot=STAND_IN) for n in own if n in _people(table)]
    elif holder != table.host:
        return [seated(seat, Seat()) for seat in own]
    return [call_off(now, own)]


def call_off(now: ReplayedTable, seats: list[int]) -> Entry:
    """Ends the table with no result. `seats` are those who chose to."""
    return entry("abandoned", seats=seats, digest=now.progress and digest_of(now.progress.state))


def resign(now: ReplayedTable, holder: str | None, number: int | None) -> list[Entry]:
    table = now.table
    if number is None or number not in table.seats_of(holder):
        raise Refused(403, "not_yours", "you have no seat at this table")
    if number in table.resigned:
        return []
    check_status(table, "playing")
    return _resignation(now, number, by_clock=False)


def lose_on_time(now: ReplayedTable) -> list[Entry]:
    """For the seat whose clock has run out: nothing, if a bot is only to finish its turn."""
    table, number = now.table, now.table.to_move
    if number is None or not table.stakes.competitive:
        return []
    never_came = table.stakes.tournament and number not in table.movers
    if never_came or table.timeouts.count(number) + 1 >= TIMEOUTS_TO_LOSE:
        return _resignation(now, number, by_clock=True)
    return []


def _resignation(now: ReplayedTable, number: int, by_clock: bool) -> list[Entry]:
    """The game stops once there is nothing left to play for."""
    table = now.table
    assert now.progress is not None
    # A rematch that someone has not come to is no game yet, so it costs nobody a rating.
    if table.stakes.competitive and table.awaited:
        return [call_off(now, [number])]
    resigned = entry("resigned", seat=number, bot=STAND_IN, by_clock=by_clock)
    if len(table.seats) - len(table.resigned) > 2 and _people(table) - {number}:
        return [resigned]
    return [resigned, entry("conceded", digest=digest_of(now.progress.state))]


def _people(table: Table) -> set[int]:
    """The seats whose people are still in the game."""
    held = {number for number, seat in enumerate(table.seats) if seat.holder}
    return held - table.quit - table.resigned
