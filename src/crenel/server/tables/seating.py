"""Who may do what to a table's seats and chat, and the entries that follow.

Nothing here changes a table. An action that would change nothing gives no entries, so that a
request may safely be sent twice.
"""

import os
import re
import secrets
from collections.abc import Sequence
from dataclasses import asdict, replace
from hashlib import sha256
from typing import NamedTuple

from crenel.core.errors import BadSetup
from crenel.records.record import digest_of
from crenel.server.errors import Refused
from crenel.server.idempotency import Receipt, RequestKey
from crenel.server.tables.moving import check_status, entry
from crenel.server.tables.replay import ReplayedTable, Setup
from crenel.server.tables.table import Entry, First, Seat, Table
from crenel.util.quoting import quote

# No letters that look alike, since an id may be read out or typed.
ID_LETTERS = "abcdefghjkmnpqrstuvwxyz23456789"
ID_LENGTH = 14
TABLE_ID = re.compile(r"[a-z0-9]{1,32}")


class Step(NamedTuple):
    """Entries, and the table after them."""

    entries: Sequence[Entry]
    now: ReplayedTable

    def then(self, entries: Sequence[Entry]) -> "Step":
        return Step([*self.entries, *entries], self.now.after(entries))


def new_id(key: RequestKey | None = None) -> str:
    number = int.from_bytes(sha256(key.derive("id").encode()).digest() if key else os.urandom(32))
    base = len(ID_LETTERS)
    return "".join(ID_LETTERS[number // base**place % base] for place in range(ID_LENGTH))


def new_seed() -> int:
    return secrets.randbits(128)


def new_token(key: RequestKey | None = None) -> str:
    return key.derive("token") if key else secrets.token_urlsafe(24)


def holder_of(token: str) -> str:
    """A token has 192 random bits, so a quick hash is as safe as a slow one."""
    return sha256(token.encode("utf-8", "replace")).hexdigest()


def with_receipt(entries: Sequence[Entry], receipt: Receipt) -> list[Entry]:
    """In the same entry as the change, so that neither is ever stored without the other."""
    first, *rest = entries
    return [first._replace(data={**first.data, "receipt": list(receipt)}), *rest]


def check_known(table: Table, holder: str | None) -> None:
    if holder is not None and not table.knows(holder):
        raise Refused(403, "unknown_token", "the token is not this table's, or has been replaced")


def opening(
    table_id: str,
    setup: Setup,
    seats: Sequence[Seat],
    host: str,
    first: First,
    clock: int | None,
    variant: bool,
    hints: bool = False,
    practice_seed: int | None = None,
) -> Step:
    _check_first(len(seats), first)
    terms = {"host": host, "first": first, "clock": clock, "variant": variant, "hints": hints}
    terms |= {} if practice_seed is None else {"practice": True}
    created = entry("created", seats=[asdict(seat) for seat in seats], **terms)
    seed = new_seed() if practice_seed is None else practice_seed
    empty = ReplayedTable(setup, seed, Table(table_id))
    return Step([], empty).then(_starting_if_full(empty, created))


def join(now: ReplayedTable, holder: str, name: str | None) -> list[Entry]:
    if now.table.seats_of(holder):
        return []
    if now.table.status == "abandoned":
        check_status(now.table, "waiting")
    for number, seat in enumerate(now.table.seats):
        if seat.kind == "open":
            return _starting_if_full(now, _seated(number, Seat(holder, name)))
    raise Refused(409, "full", "every seat is taken")


def fill(now: ReplayedTable, holder: str | None, number: int, seat: Seat) -> list[Entry]:
    table = now.table
    old = _seat(table, number)
    if not (holder and old.holder == holder and seat.kind == "open"):
        _check_host(table, holder)
    check_status(table, "waiting")
    if (old.holder, old.bot) == (seat.holder, seat.bot):
        return []
    return _starting_if_full(now, _seated(number, seat))


def choose_first(table: Table, holder: str | None, first: First) -> list[Entry]:
    _check_host(table, holder)
    check_status(table, "waiting")
    _check_first(len(table.seats), first)
    return [] if first == table.first else [entry("first_chosen", first=first)]


def rename(table: Table, holder: str | None, number: int, name: str | None) -> list[Entry]:
    old = own_seat(table, holder, number).name
    return [] if name == old else [entry("renamed", seat=number, name=name)]


def reissue(table: Table, holder: str | None, number: int, new_holder: str) -> list[Entry]:
    _check_host(table, holder)
    _check_person(table, number)
    host = new_holder if table.seats_of(holder) == [number] else holder
    return [entry("link_reissued", seat=number, holder=new_holder, host=host)]


def replace_token(table: Table, number: int | None, new_holder: str) -> list[Entry]:
    """For the operator: a new token gets all that a seat's had, or with no seat the host's."""
    old = table.host if number is None else _check_person(table, number).holder
    return [entry("token_replaced", old=old, new=new_holder)]


def leave(table: Table, holder: str | None, number: int, bot: str) -> list[Entry]:
    if holder != table.host:
        own_seat(table, holder, number)
    seat = _check_person(table, number)
    check_status(table, "playing")
    by_host = seat.holder != holder
    return [] if seat.bot == bot else [entry("left", seat=number, bot=bot, by_host=by_host)]


def take_back(table: Table, holder: str | None, number: int) -> list[Entry]:
    if own_seat(table, holder, number).bot:
        return [entry("returned", seat=number)]
    return [entry("arrived", seat=number)] if number in table.awaited else []


def abandon(now: ReplayedTable, holder: str | None, bot: str) -> list[Entry]:
    """Gives up the holder's part in a table. It ends only if that takes it from nobody else."""
    table, own = now.table, now.table.seats_of(holder)
    _check_token(holder)
    if table.status == "abandoned":
        return []
    if table.status != "waiting":
        check_status(table, "playing")
        people = {number for number, seat in enumerate(table.seats) if seat.holder}
        if people.difference(own, table.quit, table.awaited):
            return [entry("quit", seat=seat, bot=bot) for seat in own if seat not in table.quit]
    elif holder != table.host:
        return [_seated(seat, Seat()) for seat in own]
    return [entry("abandoned", seats=own, digest=now.progress and digest_of(now.progress.state))]


def chat(table: Table, holder: str | None, seat: int | None, text: str) -> list[Entry]:
    _check_token(holder)
    return [entry("chat", seat=seat, text=text)]


def rematch(table: Table, holder: str | None, seat: int | None, next_id: str) -> list[Entry]:
    _check_token(holder)
    check_status(table, "over")
    return [] if table.rematch else [entry("rematch", seat=seat, table=next_id)]


def next_table(now: ReplayedTable, asker: str | None, next_id: str, first: First | None) -> Step:
    """The same game under the same rules. Only those who abandoned it start with a bot playing."""
    old = now.table
    first = 1 % len(old.seats) if first is None else first
    gone = {old.seats[number].holder for number in old.quit} - {asker}
    seats = [replace(s, bot=None) if s.holder and s.holder not in gone else s for s in old.seats]
    opened = opening(next_id, now.setup, seats, old.host, first, old.clock, old.variant, old.hints)
    rotated = enumerate(opened.now.table.seats)
    others = {number: seat for number, seat in rotated if seat.holder not in (None, asker)}
    carried = entry(
        "carried_over",
        awaited=[number for number, seat in others.items() if not seat.bot],
        gone=[number for number, seat in others.items() if seat.bot],
    )
    return opened.then([carried])


def own_seat(table: Table, holder: str | None, number: int) -> Seat:
    seat = _seat(table, number)
    if holder is None or seat.holder != holder:
        raise Refused(403, "not_yours", f"seat {number} is not yours")
    return seat


def _seated(number: int, seat: Seat) -> Entry:
    return entry("seated", seat=number, **asdict(seat))


def _starting_if_full(now: ReplayedTable, change: Entry) -> list[Entry]:
    table = now.table.after(change)
    if any(seat.kind == "open" for seat in table.seats):
        return [change]
    first = secrets.randbelow(len(table.seats)) if table.first == "lot" else table.first
    return [change, entry("started", first=first, to_move=now.setup.game.new(now.seed).seat)]


def _seat(table: Table, number: int) -> Seat:
    _check_first(len(table.seats), number)
    return table.seats[number]


def _check_first(count: int, first: First) -> None:
    if first != "lot" and not 0 <= first < count:
        raise BadSetup(f"seats are numbered from 0 to {count - 1}, not {quote(first)}")


def _check_person(table: Table, number: int) -> Seat:
    seat = _seat(table, number)
    if seat.holder is None:
        raise BadSetup(f"no person has seat {number}")
    return seat


def _check_host(table: Table, holder: str | None) -> None:
    if holder != table.host:
        raise Refused(403, "not_host", "only the host may do that")


def _check_token(holder: str | None) -> None:
    if holder is None:
        raise Refused(403, "not_yours", "a spectator may only watch")
