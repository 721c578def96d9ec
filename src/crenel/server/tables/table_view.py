"""A table's answer, for one token."""

import time

from pydantic_core import from_json, to_json

from crenel.core.internals import engine_of
from crenel.server import answers
from crenel.server.tables.days import secret_until
from crenel.server.tables.places import outcome_of, places_of
from crenel.server.tables.presence import Presence
from crenel.server.tables.replay import GameProgress, ReplayedTable
from crenel.server.tables.seat_view import last_events, seat_view
from crenel.server.tables.seating import own_seat
from crenel.server.tables.table import Table
from crenel.util.json_data import JsonObject

RECENT_EVENTS = 40
RECENT_MESSAGES = 30
NO_TURN: JsonObject = {"to_move": None, "legal_moves": [], "choices": [], "obstacles": []}


def viewing_seat(table: Table, holder: str | None, asked: int | None = None) -> int | None:
    """Whose view a token gets."""
    if asked is not None:
        own_seat(table, holder, asked)
        return asked
    own = table.seats_of(holder)
    # A seat left to a bot is not shown in passing to those who share its device.
    present = [seat for seat in own if not table.seats[seat].bot] or own
    return next((s for s in (table.to_move, *table.movers, *present) if s in present), None)


def table_json(
    now: ReplayedTable,
    presence: Presence,
    holder: str | None,
    asked_seat: int | None,
    base_url: str,
) -> bytes:
    """An `answers.Table`."""
    table, game, progress = now.table, now.setup.game, now.progress
    # A change may since have taken away the seat that was asked for.
    seat = viewing_seat(table, holder, asked_seat if asked_seat in table.seats_of(holder) else None)
    seats: list[answers.TableSeat] = [
        {
            **_seat(table, number, holder),
            "connected": each.holder in presence.holders,
            "awaited": number in table.awaited,
            "timeouts": table.timeouts.count(number),
        }
        for number, each in enumerate(table.seats)
    ]
    head: answers.TableHead = {
        "id": table.id,
        "game": game.id,
        "options": game.options,
        "rules_version": game.rules_version,
        "latest_rules_version": engine_of(game).latest_version,
        "variant": table.variant,
        "hints": table.hints,
        "practice": table.practice,
        **_stakes(table),
        "status": _status(table),
        "abandoned": table.status == "abandoned",
        "version": table.version,
        "revision": table.revision,
        "seats": seats,
        "host": holder == table.host,
        "first": table.first,
        "spectators": presence.spectators,
        "invitation": f"{base_url}/t/{table.id}",
        "clock": _clock(table),
        "can_undo": table.can_undo(holder, seat),
        "undo_count": table.undo_count,
        "last_move_event_count": (
            0 if progress is None or seat is None else progress.last_move_event_counts[seat]
        ),
        "messages": list(table.messages[-RECENT_MESSAGES:]),
        "message_count": len(table.messages),
        "rematch": table.rematch,
    }
    answer = b"%s,%s" % (to_json(head)[:-1], _seat_view_json(progress, seat)[1:])
    if table.stopped_early or (table.forfeits and table.status == "over"):
        return to_json(from_json(answer) | NO_TURN | {"outcome": outcome_of(table)})
    return answer


# Kept as JSON and spliced in. On the tables of `benchmarks/server_load.py`, objects kept for
# FastAPI to write cost 8% more processor time a move and 75 kB a table; none kept, 16% more time.
def _seat_view_json(progress: GameProgress | None, seat: int | None) -> bytes:
    if progress is None:
        return to_json(seat_view(None, seat, [], 0))
    if seat not in progress.shown:
        count, events = progress.recent.get(seat, (0, ()))
        later = last_events(progress.state, seat, min(progress.event_count - count, RECENT_EVENTS))
        events = (*events, *map(to_json, later))[-RECENT_EVENTS:]
        progress.recent[seat] = progress.event_count, events
        eventless = to_json(seat_view(progress.state, seat, [], progress.event_count))
        before, _, after = eventless.rpartition(b"[]")
        progress.shown[seat] = b"%s[%s]%s" % (before, b",".join(events), after)
    return progress.shown[seat]


def events_from(now: ReplayedTable, seat: int | None, start: int) -> answers.Events:
    count = now.progress.event_count if now.progress else 0
    return {
        "seat": seat,
        "from": start,
        "events": last_events(now.progress.state, seat, count - start) if now.progress else [],
        "event_count": count,
        "undo_count": now.table.undo_count,
    }


def summary(table: Table, game: str, holder: str | None) -> answers.Summary:
    return {
        "id": table.id,
        "game": game,
        "status": _status(table),
        "abandoned": table.status == "abandoned",
        "seats": [_seat(table, number, holder) for number in range(len(table.seats))],
        "host": holder == table.host,
        "to_move": table.to_move,
        "your_turn": table.to_move in table.seats_of(holder) and not table.bot_to_move,
        "practice": table.practice,
        **_stakes(table),
        "outcome": _summary_outcome(table, holder),
        "rematch": table.rematch,
        "updated_at": table.updated_at,
    }


def _summary_outcome(table: Table, holder: str | None) -> answers.Outcome | None:
    """Today's castle gives others its score alone, since the parts would tell of the deal."""
    outcome = outcome_of(table)
    if outcome and secret_until(table) and not table.knows(holder):
        return {**outcome, "parts": [{} for _ in table.seats]}
    return outcome


def _stakes(table: Table) -> answers.Stakes:
    stakes = table.stakes
    return {
        "listed": stakes.listed,
        "rated": stakes.rated,
        "tournament": stakes.tournament,
        "daily": stakes.daily,
        "playtest": stakes.playtest,
        "secret_until": secret_until(table),
        "competitive": stakes.competitive,
        "places": places_of(table),
    }


def _status(table: Table) -> answers.Status:
    """An abandoned table is said to be over, so that a program that waits for the end stops."""
    return "over" if table.status == "abandoned" else table.status


def _seat(table: Table, number: int, holder: str | None) -> answers.Seat:
    seat = table.seats[number]
    return {
        "kind": seat.kind,
        "name": seat.name,
        "bot": seat.bot,
        "left": bool(seat.holder and seat.bot),
        "quit": number in table.quit,
        "resigned": number in table.resigned,
        "player": table.player_at(number),
        "mine": holder is not None and seat.holder == holder,
        "host": seat.holder == table.host,
    }


def _clock(table: Table) -> answers.Clock | None:
    if table.clock is None:
        return None
    due_at = None if table.bot_to_move else table.due_at
    left = None if due_at is None else round(min(max(due_at - time.time(), 0), table.clock), 2)
    return {"seconds": table.clock, "remaining": left}
