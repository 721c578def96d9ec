"""Who may do what to a table's seats and chat, and the entries that follow.

Nothing here changes a table. An action that would change nothing gives no entries, so that a
request may safely be sent twice.
"""

import os
import re
import secrets
from collections.abc import Mapping, Sequence
from dataclasses import asdict, replace
from hashlib import sha256
from typing import NamedTuple

from crenel.core.errors import BadSetup
from crenel.server.errors import Refused, no_player
from crenel.server.idempotency import Receipt, RequestKey
from crenel.server.ratings import bot_ratings
from crenel.server.tables.moving import check_status, entry
from crenel.server.tables.replay import ReplayedTable, Setup
from crenel.server.tables.table import FRIENDLY, Entry, First, Seat, Stakes, Table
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
    return id_from(sha256(key.derive("id").encode()).digest() if key else os.urandom(32))


def id_from(digest: bytes) -> str:
    number, base = int.from_bytes(digest), len(ID_LETTERS)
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
    *,
    seed: int | None = None,
    practice: bool = False,
    stakes: Stakes = FRIENDLY,
) -> Step:
    _check_first(len(seats), first)
    terms = {"host": host, "first": first, "clock": clock, "variant": variant, "hints": hints}
    terms |= {key: on for key, on in {"practice": practice, **stakes._asdict()}.items() if on}
    created = entry("created", seats=[asdict(seat) for seat in seats], **terms)
    empty = ReplayedTable(setup, new_seed() if seed is None else seed, Table(table_id))
    return Step([], empty).then(_starting_if_full(empty, created))


def claims(players: Mapping[str, str | None]) -> list[Entry]:
    """Makes each of these holders its player's, if it has one."""
    return [entry("claimed", holder=key, player=each) for key, each in players.items() if each]


def join(now: ReplayedTable, holder: str, name: str | None, player: str | None) -> list[Entry]:
    if now.table.seats_of(holder):
        return []
    if now.table.stakes.rated and not (player or holder in now.table.players):
        raise no_player("to sit at a rated table")
    if now.table.status == "abandoned":
        check_status(now.table, "waiting")
    owner = {} if holder in now.table.players else {holder: player}
    for number, seat in enumerate(now.table.seats):
        if seat.kind == "open":
            return _starting_if_full(now, seated(number, Seat(holder, name))) + claims(owner)
    raise Refused(409, "full", "every seat is taken")


def fill(now: ReplayedTable, holder: str | None, number: int, seat: Seat) -> list[Entry]:
    table = now.table
    old = _seat(table, number)
    if not (holder and old.holder == holder and seat.kind == "open"):
        _check_host(table, holder)
    check_status(table, "waiting")
    if (old.holder, old.bot) == (seat.holder, seat.bot):
        return []
    if table.stakes.rated:
        check_rated_seats(now.setup.game.id, table.after(seated(number, seat)).seats)
    return _starting_if_full(now, seated(number, seat))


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
    check_person(table, number)
    check_friendly(table, "a seat cannot be handed on")
    host = new_holder if table.seats_of(holder) == [number] else holder
    return [entry("link_reissued", seat=number, holder=new_holder, host=host)]


def replace_token(table: Table, number: int | None, new_holder: str) -> list[Entry]:
    """For the operator: a new token gets all that a seat's had, or with no seat the host's."""
    old = table.host if number is None else check_person(table, number).holder
    return [entry("token_replaced", old=old, new=new_holder)]


def chat(table: Table, holder: str | None, seat: int | None, text: str) -> list[Entry]:
    check_token(holder)
    return [entry("chat", seat=seat, text=text)]


def rematch(table: Table, holder: str | None, seat: int | None, next_id: str) -> list[Entry]:
    check_token(holder)
    check_status(table, "over")
    if table.stakes.tournament or table.stakes.daily:
        check_friendly(table, "there is no rematch")
    return [] if table.rematch else [entry("rematch", seat=seat, table=next_id)]


def next_table(now: ReplayedTable, asker: str | None, next_id: str, first: First | None) -> Step:
    """The same game under the same rules. Only those who abandoned it start with a bot playing."""
    old = now.table
    first = 1 % len(old.seats) if first is None else first
    gone = {old.seats[number].holder for number in old.quit} - {asker}
    owners = {key: player for key, player in old.players.items() if old.knows(key)}
    seats = [replace(s, bot=None) if s.holder and s.holder not in gone else s for s in old.seats]
    rated = old.stakes.rated and all(seat.holder in owners for seat in seats if seat.holder)
    terms = old.host, first, old.clock, old.variant, old.hints
    opened = opening(next_id, now.setup, seats, *terms, stakes=old.stakes._replace(rated=rated))
    rotated = enumerate(opened.now.table.seats)
    others = {number: seat for number, seat in rotated if seat.holder not in (None, asker)}
    carried = entry(
        "carried_over",
        awaited=[number for number, seat in others.items() if not seat.bot],
        gone=[number for number, seat in others.items() if seat.bot],
    )
    return opened.then([carried, *claims(owners)])


def check_rated_seats(game: str, seats: Sequence[Seat]) -> None:
    holders = [seat.holder for seat in seats if seat.holder]
    if len(holders) > len(set(holders)):
        raise BadSetup("at a rated table a player has one seat", "rated_one_seat")
    if len(seats) < 2 or all(seat.bot for seat in seats):
        raise BadSetup("a rated table needs a player and a rival", "rated_needs_rival")
    for bot in {seat.bot for seat in seats if seat.bot}.difference(bot_ratings(game)):
        raise BadSetup(f"the bot {quote(bot)} has no rating", "rated_bot")


def check_friendly(table: Table, what: str) -> None:
    if table.stakes.competitive:
        raise Refused(403, "competitive", f"{what} in a competitive game")


def own_seat(table: Table, holder: str | None, number: int) -> Seat:
    seat = _seat(table, number)
    if holder is None or seat.holder != holder:
        raise Refused(403, "not_yours", f"seat {number} is not yours")
    return seat


def seated(number: int, seat: Seat) -> Entry:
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


def check_person(table: Table, number: int) -> Seat:
    seat = _seat(table, number)
    if seat.holder is None:
        raise BadSetup(f"no person has seat {number}")
    return seat


def _check_host(table: Table, holder: str | None) -> None:
    if holder != table.host:
        raise Refused(403, "not_host", "only the host may do that")


def check_token(holder: str | None) -> None:
    if holder is None:
        raise Refused(403, "not_yours", "a spectator may only watch")
