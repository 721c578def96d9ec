"""What organisers and entrants do. Each is one transaction, and is safe to repeat.

What must follow at the tables is left to `rounds`, which works it out from what is stored.
"""

import time
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from typing import NamedTuple

import sqlalchemy as sa

from crenel.server.answers.tournaments import EntrantStatus
from crenel.server.errors import Refused, over_limit
from crenel.server.storage.club.players import name_key
from crenel.server.storage.club.tournaments.reading import StoredTournament, row_of, whole
from crenel.server.storage.club.tournaments.schema import entrants, pairings, tournaments
from crenel.util.quoting import quote

FEWEST_ENTRANTS = 3


class Terms(NamedTuple):
    name: str
    organiser: str
    game: str
    table_size: int
    round_count: int
    clock: int | None
    rated: bool
    listed: bool
    cardboard: bool


def create(
    connection: sa.Connection, tournament: str, terms: Terms, fingerprint: str | None
) -> str | None:
    """Gives the fingerprint that is stored, which is an earlier request's if that had this id."""
    row = {"id": tournament, **terms._asdict(), "fingerprint": fingerprint}
    row |= {"status": "waiting", "cancelled": False, "round": 0, "revision": 0}
    try:
        connection.execute(tournaments.insert(), {**row, "created_at": time.time()})
        connection.commit()
    except sa.exc.IntegrityError:
        connection.rollback()
        fingerprint = row_of(connection, tournament).fingerprint
    return fingerprint


def join(connection: sa.Connection, tournament: str, player: str, most: int) -> None:
    with _changing(connection, tournament) as stored:
        known = stored.entrants.get(player)
        if known and known.status == "removed" and player != stored.row.organiser:
            raise Refused(403, "removed", "the organiser has taken you out of this tournament")
        _admit(connection, stored, player, None, most)


def add_by_name(
    connection: sa.Connection, tournament: str, by: str, entrant: str, name: str, most: int
) -> None:
    with _changing(connection, tournament, by) as stored:
        if entrant in stored.entrants:
            return
        if not stored.row.cardboard:
            message = "only a tournament on cardboard takes entrants who are not players"
            raise Refused(422, "bad_request", message, code="needs_cardboard")
        if name_key(name) in (name_key(each.name or "") for each in stored.entrants.values()):
            raise Refused(409, "name_taken", f"an entrant is called {quote(name)}")
        _admit(connection, stored, entrant, name, most)


def readmit(connection: sa.Connection, tournament: str, by: str, entrant: str, most: int) -> None:
    """Only someone whom the organiser removed: nobody is put back into games against their will."""
    with _changing(connection, tournament, by) as stored:
        known = stored.entrants.get(entrant)
        if known is None or known.is_shut_out or known.status not in ("removed", "active"):
            raise Refused(404, "no_such_player", "you have removed no such entrant")
        _admit(connection, stored, entrant, None, most)


def withdraw(connection: sa.Connection, tournament: str, player: str) -> None:
    with _changing(connection, tournament) as stored:
        _take_out(connection, stored, player, "withdrawn")


def remove(connection: sa.Connection, tournament: str, by: str, entrant: str) -> None:
    with _changing(connection, tournament, by) as stored:
        _take_out(connection, stored, entrant, "removed")


def start(connection: sa.Connection, tournament: str, by: str) -> None:
    with _changing(connection, tournament, by) as stored:
        if stored.row.status == "playing" or stored.row.round:
            return
        _check_unfinished(stored)
        if (count := len(stored.active)) < FEWEST_ENTRANTS:
            message = f"a tournament needs {FEWEST_ENTRANTS} entrants, and this has {count}"
            raise Refused(409, "too_few_entrants", message, value=FEWEST_ENTRANTS)
        set_columns(connection, tournament, status="playing")


def cancel(connection: sa.Connection, tournament: str, by: str) -> None:
    with _changing(connection, tournament, by) as stored:
        if not stored.row.cancelled:
            _check_unfinished(stored)
            stop_early(connection, stored)


def enter_result(
    connection: sa.Connection,
    tournament: str,
    by: str,
    table: tuple[int, int],
    places: Sequence[int] | None,
    scores: Sequence[int | None] | None,
) -> None:
    """`table` is a round and a number. Without places, an earlier entry is taken back."""
    with _changing(connection, tournament, by) as stored:
        found = next((p for p in stored.pairings if (p.round, p.number) == table), None)
        if found is None or found.is_bye:
            raise Refused(404, "no_such_table", "round {} has no table {}".format(*table))
        size = len(found.players)
        for key, given in {"places": places, "scores": scores}.items():
            if given is not None and len(given) != size:
                raise Refused(422, "bad_request", f"{key}: the table has {size} seats")
        own = (pairings.c.round == found.round) & (pairings.c.number == found.number)
        change = pairings.update().where(pairings.c.tournament == tournament, own)
        for seat in range(size):
            # A tie shares the better place and uses up the next, however it was written.
            place = 1 + sum(each < places[seat] for each in places) if places else None
            values = {"entered_place": place, "entered_score": places and scores and scores[seat]}
            connection.execute(change.where(pairings.c.seat == seat), values)


def lock(connection: sa.Connection, tournament: str, revision: int | None = None) -> bool:
    """False if it has changed since that revision."""
    raised = tournaments.update().where(tournaments.c.id == tournament)
    if revision is not None:
        raised = raised.where(tournaments.c.revision == revision)
    return bool(connection.execute(raised.values(revision=tournaments.c.revision + 1)).rowcount)


def set_columns(connection: sa.Connection, tournament: str, **values: object) -> None:
    connection.execute(tournaments.update().where(tournaments.c.id == tournament), values)


def set_status(
    connection: sa.Connection, stored: StoredTournament, entrant: str, status: EntrantStatus
) -> None:
    values = {"status": status, **({"since": stored.row.round} if status == "active" else {})}
    connection.execute(entrants.update().where(_is(stored, entrant)), values)


def stop_early(connection: sa.Connection, stored: StoredTournament) -> None:
    row = stored.row
    set_columns(connection, row.id, status="closing", cancelled=True)
    latest = [each for each in stored.pairings if each.round == row.round]
    # Or the one who sat out would be alone in scoring for the round.
    if not any(each.places for each in latest if not each.is_bye):
        byes = pairings.c.number.in_([each.number for each in latest if each.is_bye])
        own = pairings.c.tournament == row.id, pairings.c.round == row.round
        connection.execute(pairings.delete().where(*own, byes))


@contextmanager
def _changing(
    connection: sa.Connection, tournament: str, by: str | None = None
) -> Iterator[StoredTournament]:
    """`by` is for what only the organiser may do."""
    if by not in (None, row_of(connection, tournament).organiser):
        raise Refused(403, "not_organiser", "only the organiser may do that")
    lock(connection, tournament)
    yield whole(connection, tournament)
    connection.commit()


def _admit(
    connection: sa.Connection, stored: StoredTournament, entrant: str, name: str | None, most: int
) -> None:
    row, known, ranked = stored.row, stored.entrants.get(entrant), stored.ranked
    if known and known.status == "active":
        return
    _check_unfinished(stored)
    if entrant not in ranked and row.round == row.round_count:
        raise Refused(409, "wrong_status", "the last round has been paired", code="entry_closed")
    if entrant not in ranked and len(ranked) >= most:
        raise over_limit(422, "tournament_entrants", most, "the tournament is full")
    if known:
        set_status(connection, stored, entrant, "active")
    else:
        new = {"tournament": row.id, "id": entrant, "name": name, "status": "active"}
        connection.execute(entrants.insert(), new | {"since": row.round, "entered_at": time.time()})


def _take_out(
    connection: sa.Connection, stored: StoredTournament, entrant: str, status: EntrantStatus
) -> None:
    known = stored.entrants.get(entrant)
    if known is None or known.status in (status, "removed"):
        return
    _check_unfinished(stored)
    is_paired = any(entrant in each.players for each in stored.pairings)
    if is_paired or (known.is_player and status == "removed"):
        set_status(connection, stored, entrant, status)
    else:
        connection.execute(entrants.delete().where(_is(stored, entrant)))


def _is(stored: StoredTournament, entrant: str) -> sa.ColumnElement[bool]:
    return sa.and_(entrants.c.tournament == stored.row.id, entrants.c.id == entrant)


def _check_unfinished(stored: StoredTournament) -> None:
    if stored.row.status not in ("waiting", "playing"):
        raise Refused(409, "wrong_status", "the tournament is over", code="tournament_over")
