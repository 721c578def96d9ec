"""A table together with its game, at one revision."""

import json
from collections.abc import Iterable
from dataclasses import dataclass, field, replace
from functools import cache, cached_property
from hashlib import sha256
from typing import ClassVar
from weakref import WeakValueDictionary

from crenel.core.errors import BadRecord
from crenel.core.game import Game
from crenel.core.state import State
from crenel.games import load_exactly
from crenel.records.record import RECORD_FORMAT, digest_of
from crenel.server.tables.days import secret_until
from crenel.server.tables.seat_view import events_between
from crenel.server.tables.table import Entry, Table
from crenel.util.json_data import JsonObject


class Setup:
    """A game, its options and its components, stored once for all the tables that use them."""

    _known: ClassVar["WeakValueDictionary[str, Setup]"] = WeakValueDictionary()

    def __init__(self, text: str) -> None:
        self.text = text
        self.digest = sha256(text.encode()).hexdigest()

    @classmethod
    def shared(cls, text: str) -> "Setup":
        return cls._known.setdefault(text, cls(text))

    @classmethod
    def of(cls, game: Game) -> "Setup":
        data = {
            "game": game.id,
            "rules_version": game.rules_version,
            "players": game.players,
            "options": game.options,
            "components": game.components,
        }
        setup = cls.shared(json.dumps(data, separators=(",", ":")))
        setup.game = game
        return setup

    @cached_property
    def game(self) -> Game:
        return load_exactly(**json.loads(self.text))

    @cached_property
    def game_id(self) -> str:
        """Known even if today's rules cannot load the rest."""
        return str(json.loads(self.text)["game"])

    @cached_property
    def is_default(self) -> bool:
        """Whether these are the rules and components that a new table gets unasked."""
        return self.text == default_setup(self.game_id, json.loads(self.text)["players"]).text


@cache
def default_setup(game: str, players: int) -> Setup:
    return Setup.of(load_exactly(game, players, {}, None))


@dataclass(frozen=True, slots=True)
class GameProgress:
    """A state that is never played on, and the counts that the table's answers need."""

    state: State
    event_count: int
    last_move_event_counts: tuple[int, ...]
    # Each seat's `SeatView`, as JSON: a few bytes objects are nothing to the collector.
    shown: dict[int | None, bytes] = field(default_factory=dict)
    # Each seat's latest events as JSON, and the count that they end at. The next move starts
    # from these, so that an event is written once and not with each of the moves after it.
    recent: dict[int | None, tuple[int, tuple[bytes, ...]]] = field(default_factory=dict)

    @classmethod
    def dealt(cls, state: State) -> "GameProgress":
        return cls(state, events_between(None, state), (0,) * state.game.players)

    def reaching(self, state: State, mover: int | None) -> "GameProgress":
        """`mover` is None if a bot moved: the seat's holder has then seen nothing new."""
        count = self.event_count + events_between(self.state, state)
        counts = self.last_move_event_counts
        counts = tuple(count if seat == mover else old for seat, old in enumerate(counts))
        return GameProgress(state, count, counts, recent=dict(self.recent))


@dataclass(frozen=True, slots=True)
class ReplayedTable:
    setup: Setup
    seed: int
    table: Table
    progress: GameProgress | None = None
    earlier: tuple[GameProgress, ...] = ()  # one for each of `table.undoable`

    @property
    def is_standard(self) -> bool:
        """Whether its scores compare with other tables'."""
        return self.setup.is_default and not (self.table.hints or self.table.practice)

    def after(self, entries: Iterable[Entry]) -> "ReplayedTable":
        """Raises if the entries do not replay."""
        table, progress, earlier = self.table, self.progress, self.earlier
        for entry in entries:
            table = table.after(entry)
            if entry.kind == "started":
                progress = GameProgress.dealt(self.setup.game.new(self.seed))
            elif entry.kind == "moved" and progress:
                kept = len(table.undoable)
                earlier = (*earlier, replace(progress, shown={}))[-kept:] if kept else ()
                progress = _moved(progress, entry.data)
            elif entry.kind == "undone":
                progress, earlier = earlier[-1], earlier[:-1]
            state = progress.state if progress else None
            if state and state.seat != table.to_move and not table.stopped_early:
                raise BadRecord(f"revision {table.revision} leads to another seat's turn")
            if entry.kind == "ended" and not (state and digest_of(state) == table.digest):
                raise BadRecord("the moves do not lead to the end that was stored")
        return ReplayedTable(self.setup, self.seed, table, progress, earlier)


def _moved(progress: GameProgress, data: JsonObject) -> GameProgress:
    state = progress.state.copy()
    for text in data["moves"]:
        state.play(state.parse_move(text))
    return progress.reaching(state, data["seat"] if data["by"] == "person" else None)


def record_is_open(table: Table) -> bool:
    """Whether the record, which holds the seed, may be given out."""
    return table.digest is not None and secret_until(table) is None


def record_text(setup: Setup, seed: str, table: Table, digest: str, log: object = None) -> str:
    """The table's record. It needs no rules, so a game that no longer replays still has one.

    `log` is for a damaged table: whatever is stored goes along, for someone to mend by hand.
    """
    try:
        data = dict(json.loads(setup.text))
    except (ValueError, TypeError):
        data = {"setup": setup.text}
    last = {"components": data.pop("components", None)} | ({"log": log} if log else {})
    seats = [{"name": seat.name, "bot": None if seat.holder else seat.bot} for seat in table.seats]
    played = {"seats": seats, "seed": seed, "moves": table.moves, "digest": digest}
    return json.dumps({"format": RECORD_FORMAT, **data, **played, **last}) + "\n"
