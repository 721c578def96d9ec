"""A table, as its log of entries leaves it. Reading the log needs no rules.

The kinds of entry and their keys are stored, so every later release must go on reading them.
"""

import copy
from collections.abc import Callable, Mapping
from dataclasses import dataclass, field, replace
from typing import Any, Literal, NamedTuple, Unpack

from crenel.server.answers import Message, MessageDetails, MessageKind, Outcome, SeatKind
from crenel.util.json_data import JsonObject

Status = Literal["waiting", "playing", "over", "abandoned"]
First = int | Literal["lot"]
MOVER_NOTICES: dict[str, MessageKind] = {"clock": "timed_out", "stand_in": "bot_failed"}


class Entry(NamedTuple):
    kind: str
    data: JsonObject
    at: float


@dataclass(frozen=True, slots=True)
class Seat:
    holder: str | None = None  # the hash of a token
    name: str | None = None
    bot: str | None = None

    @property
    def kind(self) -> SeatKind:
        return "person" if self.holder else "bot" if self.bot else "open"


class Stakes(NamedTuple):
    """What a table counts towards."""

    listed: bool = False
    rated: bool = False
    tournament: str | None = None
    daily: str | None = None
    playtest: str | None = None

    @property
    def competitive(self) -> bool:
        """There is no undo, the host has no power over a seat, and to leave is to rank last."""
        return bool(self.rated or self.tournament or self.daily)


FRIENDLY = Stakes()


@dataclass(slots=True)
class Table:
    """Never changed once it is shared: `after` makes the next one."""

    id: str
    revision: int = 0
    version: int = 0
    updated_at: float = 0
    status: Status = "waiting"
    seats: tuple[Seat, ...] = ()
    host: str = ""
    first: First = 0
    clock: int | None = None
    variant: bool = False
    hints: bool = False
    practice: bool = False  # it goes on from a record, so its host may know the deal
    stakes: Stakes = FRIENDLY
    players: Mapping[str, str] = field(default_factory=dict)  # whose each holder is, if anyone's
    to_move: int | None = None
    turn_began: float = 0
    moved_at: float = 0
    moves: tuple[str, ...] = ()
    movers: tuple[int, ...] = ()  # each seat that has moved, the latest first
    # For each request that `movers[0]` may take back: the moves before it, and the clock it used.
    undoable: tuple[tuple[int, float], ...] = ()
    undo_count: int = 0
    messages: tuple[Message, ...] = ()
    subjects: tuple[str | None, ...] = ()  # the holder that each message names
    outcome: Outcome | None = None
    ended_at: float = 0
    digest: str | None = None
    rematch: str | None = None
    awaited: frozenset[int] = frozenset()  # seats whose people have yet to come to a rematch
    quit: frozenset[int] = frozenset()  # seats whose people have abandoned the game
    resigned: frozenset[int] = frozenset()
    forfeits: tuple[int, ...] = ()  # seats that rank below all the others, the first of them last
    bot_played: frozenset[int] = frozenset()  # seats that a bot has held for a move
    timeouts: tuple[int, ...] = ()  # a seat for each turn lost to the clock since it last moved
    # The fingerprint of each request that came with a key, by the key's digest.
    receipts: Mapping[str, str] = field(default_factory=dict)

    def after(self, entry: Entry) -> "Table":
        table = copy.copy(self)
        table.revision += 1
        table.updated_at = entry.at
        if entry.kind in MAKE_MOVES_STALE:
            table.version = table.revision
        data = dict(entry.data)
        if "receipt" in data:
            digest, fingerprint = data.pop("receipt")
            table.receipts = {**table.receipts, digest: fingerprint}
        READERS[entry.kind](table, **data)
        return table

    def seats_of(self, holder: str | None) -> list[int]:
        return [n for n, seat in enumerate(self.seats) if holder and seat.holder == holder]

    def knows(self, holder: str | None) -> bool:
        return holder == self.host or bool(self.seats_of(holder))

    def holder_for(self, player: str) -> str | None:
        own = (holder for holder, owner in self.players.items() if owner == player)
        return next(filter(self.knows, own), None)

    def player_at(self, seat: int) -> str | None:
        return self.players.get(self.seats[seat].holder or "")

    @property
    def stopped_early(self) -> bool:
        """It is at an end, though its game is not."""
        return self.status == "abandoned" or (self.status == "over" and self.outcome is None)

    def can_undo(self, holder: str | None, viewer: int | None = None) -> bool:
        """`viewer` is the seat on show, since on a shared device only the mover may undo."""
        if not self.undoable or holder is None or viewer not in (None, self.movers[0]):
            return False
        seat = self.seats[self.movers[0]]
        return seat.holder == holder and seat.bot is None and not self.stakes.competitive

    @property
    def bot_to_move(self) -> str | None:
        return None if self.to_move is None else self.seats[self.to_move].bot

    @property
    def due_at(self) -> float | None:
        """When a bot is to move: at once for its own seat, or when a person's clock runs out."""
        if self.bot_to_move:
            return self.moved_at
        if self.to_move is None or self.clock is None or self.to_move in self.awaited:
            return None
        return self.turn_began + self.clock

    def _tell(self, kind: MessageKind, seat: int | None, **more: Unpack[MessageDetails]) -> None:
        subject = Seat() if seat is None else self.seats[seat]
        self.messages += (
            {"kind": kind, "at": self.updated_at, "seat": seat, "name": subject.name, **more},
        )
        self.subjects += (subject.holder,)

    def _put(self, number: int, seat: Seat) -> None:
        self.seats = (*self.seats[:number], seat, *self.seats[number + 1 :])

    def _created(
        self,
        seats: list[JsonObject],
        host: str,
        first: First,
        clock: int | None,
        variant: bool,
        hints: bool = False,
        practice: bool = False,
        **stakes: Any,
    ) -> None:
        self.seats = tuple(Seat(**seat) for seat in seats)
        self.host, self.first, self.clock, self.variant = host, first, clock, variant
        self.hints, self.practice, self.stakes = hints, practice, Stakes(**stakes)

    def _seated(self, seat: int, holder: str | None, name: str | None, bot: str | None) -> None:
        if self.seats[seat].holder:
            self._tell("unseated", seat)
        self._put(seat, Seat(holder, name, bot))
        if holder:
            self._tell("joined", seat)

    def _first_chosen(self, first: First) -> None:
        self.first = first

    def _started(self, first: int, to_move: int) -> None:
        count = len(self.seats)
        self.seats = self.seats[first:] + self.seats[:first]
        self.messages = tuple(
            each if each["seat"] is None else {**each, "seat": (each["seat"] - first) % count}
            for each in self.messages
        )
        self._tell("started", 0, by_lot=self.first == "lot")
        self.status, self.first, self.to_move = "playing", 0, to_move
        self.turn_began = self.moved_at = self.updated_at

    def _moved(
        self, seat: int, moves: list[str], by: str, reveals: bool, to_move: int | None
    ) -> None:
        if by == "clock":
            self.timeouts += (seat,)
        elif by == "person":
            self.timeouts = tuple(other for other in self.timeouts if other != seat)
            self._stop_awaiting(seat)
        elif seat not in self.bot_played:
            self.bot_played |= {seat}
        if by != "person" or reveals or to_move is None:
            self.undoable = ()
        else:
            earlier = self.undoable if self.movers[:1] == (seat,) else ()
            self.undoable = (*earlier, (len(self.moves), self.updated_at - self.turn_began))
        if by in MOVER_NOTICES:
            self._tell(MOVER_NOTICES[by], seat)
        if ends_turn(len(self.seats), seat, to_move, reveals):
            self.turn_began = self.updated_at
        self.moves += tuple(moves)
        self.movers = (seat, *(other for other in self.movers if other != seat))
        self.to_move, self.moved_at = to_move, self.updated_at

    def _undone(self) -> None:
        move_count, clock_used = self.undoable[-1]
        if self.to_move != self.movers[0]:
            # The clock goes on from where it stood, so that undoing cannot wind it back.
            self.turn_began = self.updated_at - clock_used
        self.moves, self.undoable = self.moves[:move_count], self.undoable[:-1]
        self.to_move, self.moved_at = self.movers[0], self.updated_at
        self.undo_count += 1
        self._tell("undone", self.to_move)

    def _paused(self, since: float) -> None:
        """No server was up from `since` until now, so that time is off the clock."""
        self.turn_began += max(0, self.updated_at - max(since, self.turn_began))

    def _ended(self, outcome: Outcome, digest: str) -> None:
        self.status, self.outcome, self.digest = "over", outcome, digest
        self.ended_at = self.updated_at

    def _resigned(self, seat: int, bot: str, by_clock: bool) -> None:
        self._put(seat, replace(self.seats[seat], bot=bot))
        self._stop_awaiting(seat)
        self.resigned |= {seat}
        self._forfeit(seat)
        self._tell("resigned", seat, by_clock=by_clock)

    def _forfeit(self, seat: int) -> None:
        if seat not in self.forfeits:
            self.forfeits += (seat,)

    def _conceded(self, digest: str) -> None:
        self.status, self.to_move, self.undoable, self.digest = "over", None, (), digest
        self.awaited, self.ended_at = frozenset(), self.updated_at

    def _claimed(self, holder: str, player: str) -> None:
        self.players = {**self.players, holder: player}

    def _name_erased(self, holders: list[str], name: str | None) -> None:
        self.seats = tuple(replace(s, name=name) if s.holder in holders else s for s in self.seats)
        self.messages = tuple(
            _under_name(message, name) if subject in holders else message
            for message, subject in zip(self.messages, self.subjects, strict=True)
        )

    def _disowned(self, player: str) -> None:
        self.players = {holder: each for holder, each in self.players.items() if each != player}

    def _renamed(self, seat: int, name: str | None) -> None:
        old = self.seats[seat]
        self._put(seat, replace(old, name=name))
        self._tell("renamed", seat, old_name=old.name)

    def _link_reissued(self, seat: int, holder: str, host: str) -> None:
        self._put(seat, replace(self.seats[seat], holder=holder))
        self.host = host
        self._tell("link_reissued", seat)

    def _token_replaced(self, old: str, new: str) -> None:
        for seat in self.seats_of(old):
            self._put(seat, replace(self.seats[seat], holder=new))
            self._tell("token_replaced", seat)
        if self.host == old:
            self.host = new
        if old in self.players:
            self._claimed(new, self.players[old])

    def _left(self, seat: int, bot: str, by_host: bool) -> None:
        self._put(seat, replace(self.seats[seat], bot=bot))
        self._stop_awaiting(seat)
        if self.stakes.competitive:
            self._forfeit(seat)
        self._tell("left", seat, bot=bot, by_host=by_host)

    def _returned(self, seat: int) -> None:
        self._put(seat, replace(self.seats[seat], bot=None))
        self.quit -= {seat}
        self._tell("returned", seat)

    def _quit(self, seat: int, bot: str) -> None:
        self._put(seat, replace(self.seats[seat], bot=bot))
        self._stop_awaiting(seat)
        self.quit |= {seat}
        self._tell("quit", seat, bot=bot)

    def _abandoned(self, seats: list[int], digest: str | None) -> None:
        self.status, self.to_move, self.undoable, self.digest = "abandoned", None, (), digest
        self.quit, self.awaited = self.quit.union(seats), frozenset()
        self.ended_at = self.updated_at
        self._tell("abandoned", seats[0] if seats else None)

    def _carried_over(self, awaited: list[int], gone: list[int]) -> None:
        self.awaited, self.quit = frozenset(awaited), frozenset(gone)

    def _arrived(self, seat: int) -> None:
        self._stop_awaiting(seat)
        self._tell("joined", seat)

    def _stop_awaiting(self, seat: int) -> None:
        if seat in self.awaited:
            self.awaited -= {seat}
            if seat == self.to_move:
                self.turn_began = self.updated_at

    def _chat(self, seat: int | None, text: str) -> None:
        self._tell("chat", seat, text=text)

    def _rematch(self, seat: int | None, table: str) -> None:
        self.rematch = table
        self._tell("rematch", seat, table=table)


def _under_name(message: Message, name: str | None) -> Message:
    renamed: Message = {**message, "name": name}
    return {**renamed, "old_name": None} if "old_name" in message else renamed


def ends_turn(players: int, seat: int, to_move: int | None, reveals: bool) -> bool:
    """In a game for one the turn never passes, so each reveal counts as the end of one."""
    return to_move != seat or (players == 1 and reveals)


READERS: dict[str, Callable[..., None]] = {
    "created": Table._created,
    "seated": Table._seated,
    "first_chosen": Table._first_chosen,
    "started": Table._started,
    "moved": Table._moved,
    "undone": Table._undone,
    "paused": Table._paused,
    "ended": Table._ended,
    "resigned": Table._resigned,
    "conceded": Table._conceded,
    "claimed": Table._claimed,
    "name_erased": Table._name_erased,
    "disowned": Table._disowned,
    "renamed": Table._renamed,
    "link_reissued": Table._link_reissued,
    "token_replaced": Table._token_replaced,
    "left": Table._left,
    "returned": Table._returned,
    "quit": Table._quit,
    "abandoned": Table._abandoned,
    "carried_over": Table._carried_over,
    "arrived": Table._arrived,
    "chat": Table._chat,
    "rematch": Table._rematch,
}
MAKE_MOVES_STALE = {
    "created", "seated", "started", "moved", "undone", "ended", "conceded", "abandoned",
}  # fmt: skip
# A summary is read without these, which are nearly all of a log.
BULK = ("moved", "undone", "chat", "paused")
