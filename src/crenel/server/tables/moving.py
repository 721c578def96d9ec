"""Who may move or take a move back, and the entries that follow. Nothing here changes a table."""

import time
from collections.abc import Sequence
from typing import Literal, NamedTuple

from crenel.core.errors import IllegalMove
from crenel.core.outcome import outcome_json
from crenel.core.state import State
from crenel.records.record import digest_of
from crenel.server.errors import Refused, illegal
from crenel.server.tables.replay import GameProgress, ReplayedTable
from crenel.server.tables.table import Entry, Table
from crenel.util.quoting import quote

Mover = Literal["person", "bot", "clock", "stand_in"]


def entry(kind: str, **data: object) -> Entry:
    return Entry(kind, data, round(time.time(), 3))


class PlayedMoves(NamedTuple):
    """One seat's moves, and the state that they lead to."""

    seat: int
    texts: list[str]
    reveals: bool
    state: State

    def entries(self, by: Mover) -> list[Entry]:
        to_move = self.state.seat
        moved = entry(
            "moved", seat=self.seat, moves=self.texts, by=by, reveals=self.reveals, to_move=to_move
        )
        if to_move is not None:
            return [moved]
        outcome = outcome_json(self.state.outcome)
        return [moved, entry("ended", outcome=outcome, digest=digest_of(self.state))]


def move(now: ReplayedTable, holder: str | None, version: int, texts: Sequence[str]) -> list[Entry]:
    progress, seat = _turn_of(now, holder, version)
    return (
        play_moves(progress.state, seat, texts, may_reveal=True).entries("person") if texts else []
    )


def preview(
    now: ReplayedTable, holder: str | None, version: int, texts: Sequence[str]
) -> GameProgress:
    progress, seat = _turn_of(now, holder, version)
    return progress.reaching(play_moves(progress.state, seat, texts, may_reveal=False).state, None)


def undo(table: Table, holder: str | None, version: int, viewer: int | None) -> list[Entry]:
    _check_seated_and_current(table, holder, version)
    if table.stakes.competitive:
        raise Refused(409, "cannot_undo", "no move is taken back in a competitive game")
    if not table.can_undo(holder, viewer):
        raise Refused(
            409,
            "cannot_undo",
            "only your own last moves can be taken back, and only if they revealed nothing",
        )
    return [entry("undone")]


def check_status(table: Table, status: str) -> None:
    if table.status != status:
        raise Refused(409, "wrong_status", f"the table is {table.status}, not {status}")


def _check_seated_and_current(table: Table, holder: str | None, version: int) -> None:
    if not table.seats_of(holder):
        raise Refused(403, "not_yours", "you have no seat at this table")
    if version != table.version:
        raise Refused(
            409, "stale", f"the table is at version {table.version}, not {quote(version)}"
        )


def _turn_of(now: ReplayedTable, holder: str | None, version: int) -> tuple[GameProgress, int]:
    table = now.table
    _check_seated_and_current(table, holder, version)
    check_status(table, "playing")
    assert now.progress is not None
    if table.to_move not in table.seats_of(holder):
        raise Refused(403, "not_yours", f"it is the turn of seat {table.to_move}")
    if table.bot_to_move:
        raise Refused(403, "not_yours", "a bot plays your seat until you take it back")
    return now.progress, table.to_move


def play_moves(state: State, seat: int, texts: Sequence[str], may_reveal: bool) -> PlayedMoves:
    state = state.copy()
    written = []
    reveals = False
    for index, text in enumerate(texts):
        try:
            if state.seat != seat:
                raise IllegalMove(f"{quote(text)} comes after your turn has ended", "turn_over")
            number = state.parse_move(text)
            reveals = state.reveals(number)
            # Refused before it is made: the answer to a later move would tell what was drawn.
            if reveals and not (may_reveal and index == len(texts) - 1):
                rule = "must be the last of its request" if may_reveal else "cannot be previewed"
                raise IllegalMove(f"{quote(text)} reveals something, so it {rule}", "reveals")
        except IllegalMove as error:
            raise illegal(error, index) from None
        written.append(state.move_text(number))
        state.play(number)
    return PlayedMoves(seat, written, reveals, state)
