# crenel: compile
"""A game in progress: the contract that every game keeps."""

import json
from typing import TYPE_CHECKING, Any, Final, SupportsIndex, cast, final

from mypy_extensions import i64

from crenel.core.chance import Chance, seeded
from crenel.core.errors import BadSetup, IllegalMove, UnreadableMove
from crenel.core.history import NO_MOVE, SILENT, Entry, entries, flatten, unflatten, witnessed
from crenel.core.options import whole_number
from crenel.core.outcome import Outcome
from crenel.core.position import NOBODY, Position
from crenel.core.refusal import GAME_OVER
from crenel.util.json_data import JsonObject
from crenel.util.quoting import quote

if TYPE_CHECKING:
    from crenel.core.game import Game

MOVE_TEXT_LIMIT: Final = 200


@final
class Recall:
    """A seat's version of the history up to `truth`, kept so that sampling need not redo it."""

    def __init__(self, truth: Entry | None, seen: Entry | None) -> None:
        self.truth = truth
        self.seen = seen


@final
class State:
    """A game in progress. `Game.new` makes one."""

    def __init__(self, game: "Game", move_count: i64, position: Position, seed: int | None) -> None:
        self._game = game
        self._move_count = move_count
        self._position = position
        self._seed = seed  # None in a sample, which no seed leads to
        self._recalls: dict[int, Recall] | None = None  # shared by copies, so never changed

    @property
    def game(self) -> "Game":
        return self._game

    @property
    def seat(self) -> int | None:
        """Who decides now; None once the game is over."""
        seat = self._position.seat
        return None if seat == NOBODY else int(seat)

    @property
    def outcome(self) -> Outcome | None:
        """How the game ended; None until it has."""
        if self._position.seat != NOBODY:
            return None
        return self._game._engine.outcome(self._position)

    def legal_moves(self) -> list[int]:
        """Sorted, and empty only once the game is over."""
        if self._position.seat == NOBODY:
            return []
        return self._position.legal_moves()

    def play(self, move: SupportsIndex) -> None:
        """Makes a move in place; or raises IllegalMove, saying why, and changes nothing."""
        number = self._legal(move)
        position = self._position
        before = position.history
        position.apply(number)
        # An entry made by this move is not shared yet, so it can still take the move.
        last = position.history
        if last is None or last is before:
            last = position.history = Entry(before, SILENT, 0, 0, 0, 0, (), 0)
        last.move = number

    def move_text(self, move: SupportsIndex) -> str:
        """A legal move in the game's notation."""
        return self._game._engine.move_text(self._position, self._legal(move))

    def parse_move(self, text: object) -> int:
        """The legal move that the text names. Raises UnreadableMove or IllegalMove."""
        if not isinstance(text, str) or len(text) > MOVE_TEXT_LIMIT:
            raise UnreadableMove(
                f"a move is text of at most {MOVE_TEXT_LIMIT} characters, not {quote(text)}"
            )
        if self._position.seat == NOBODY:
            raise GAME_OVER.error(quote(text))
        move = self._game._engine.parse_move(self._position, " ".join(text.split()))
        refusal = self._position.refusal(move)
        if refusal is not None:
            raise refusal.error(quote(text))
        return move

    def describe(self, move: SupportsIndex) -> JsonObject:
        """A legal move's kind, targets and sure effects, from the mover's knowledge only."""
        return cast(JsonObject, self._game._engine.describe(self._position, self._legal(move)))

    def reveals(self, move: SupportsIndex) -> bool:
        """Whether a legal move draws chance or uncovers anything, judged from the mover's view."""
        return self._game._engine.reveals(self._position, self._legal(move))

    def view(self, seat: SupportsIndex | None) -> JsonObject:
        """What the seat sees now. None is a spectator."""
        view = self._game._engine.view(self._position, None if seat is None else self._seat(seat))
        return cast(JsonObject, view)

    def events(self, seat: SupportsIndex | None) -> list[JsonObject]:
        """All that the seat has witnessed, in order. None is a spectator."""
        return [
            cast(JsonObject, self._game._engine.event(entry))
            for entry in entries(self._witnessed(seat))
        ]

    def copy(self) -> "State":
        """An independent state with the same future."""
        twin = State(self._game, self._move_count, self._position.copy(), self._seed)
        twin._recalls = self._recalls
        return twin

    def sample(self, seat: SupportsIndex, seed: SupportsIndex) -> "State":
        """A state that the seat cannot tell from this one, with its secrets dealt afresh.

        It depends only on what the seat has witnessed and on `seed`, and holds no true secret.
        """
        number = self._seat(seat)
        position = self._position.copy()
        position.chance = seeded(seed, b"sample")
        position.history = self._witnessed(number)
        position.redeal(number)
        sample = State(self._game, self._move_count, position, None)
        sample._recalls = {number: Recall(position.history, position.history)}
        return sample

    def __copy__(self) -> "State":
        return self.copy()

    def __deepcopy__(self, memo: object) -> "State":
        return self.copy()

    def __reduce__(self) -> tuple[Any, ...]:
        # As text, so that equal states pickle to equal bytes, compiled or not.
        engine, position = self._game._engine, self._position
        table = [engine.canonical(position), engine.memory(position), position.chance.words()]
        return _unpickle, (self._game, json.dumps([*table, flatten(position.history), self._seed]))

    def __repr__(self) -> str:
        turn = "over" if self.seat is None else f"seat {self.seat} to move"
        return f"<State of {self._game.id}, {turn}>"

    def _moves(self) -> list[int]:
        return [int(e.move) for e in entries(self._position.history) if e.move != NO_MOVE]

    def _legal(self, move: object) -> i64:
        number = move if isinstance(move, int) and not isinstance(move, bool) else _number(move)
        move_count: int = self._move_count
        if not 0 <= number < move_count:
            raise _no_such_move(move, move_count)
        position = self._position
        refusal = GAME_OVER if position.seat == NOBODY else position.refusal(number)
        if refusal is not None:
            raise refusal.error(f"move {number}")
        return number

    def _seat(self, seat: object) -> int:
        players = self._game.players
        number = _number(seat)
        if not 0 <= number < players:
            raise BadSetup(f"seats are numbered from 0 to {players - 1}, not {quote(seat)}")
        return number

    def _witnessed(self, seat: object) -> Entry | None:
        """The history as the seat knows it."""
        reader = NOBODY if seat is None else self._seat(seat)
        truth = self._position.history
        recalls = self._recalls or {}
        recall = recalls.get(reader) or Recall(None, None)
        if recall.truth is not truth:
            seat_bit = 0 if reader == NOBODY else 1 << reader
            recall = Recall(truth, witnessed(entries(truth, recall.truth), seat_bit, recall.seen))
            self._recalls = {**recalls, reader: recall}
        return recall.seen


def _number(value: object) -> int:
    """The value as an int, or -1, which is neither a move nor a seat."""
    number = value if type(value) is int else whole_number(value)
    return -1 if number is None else number


def _no_such_move(move: object, move_count: int) -> IllegalMove:
    hint = "; parse_move() reads notation" if isinstance(move, str) else ""
    return IllegalMove(
        f"moves are whole numbers from 0 to {move_count - 1}, not {quote(move)}{hint}",
        "no_such_move",
    )


def _unpickle(game: "Game", text: str) -> State:
    canonical, memory, (a, b, c, d), history, seed = json.loads(text)
    position: Position = game._engine.restore(canonical, memory, Chance(a, b, c, d))
    position.history = unflatten(history)
    return State(game, game.move_count, position, seed)
