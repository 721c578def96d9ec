"""What a bot is handed, and what it must answer."""

from functools import cached_property
from typing import Protocol

from crenel.core.errors import BadSetup
from crenel.core.state import State
from crenel.util.json_data import JsonObject


class Turn:
    """One decision, as the seat to move knows it."""

    def __init__(self, state: State) -> None:
        seat = state.seat
        if seat is None:
            raise BadSetup("the game is over, so nobody has a turn")
        self.seat = seat
        # A sample answers every question as the state would, and has no secret to give away.
        self._known = state.sample(seat, 0)
        self.legal_moves = self._known.legal_moves()
        # The `time.monotonic()` by which a search should stop. Only the server sets one.
        self._deadline: float | None = None

    @cached_property
    def view(self) -> JsonObject:
        return self._known.view(self.seat)

    @cached_property
    def events(self) -> list[JsonObject]:
        return self._known.events(self.seat)

    def sample(self, seed: int) -> State:
        """A state that this seat cannot tell from the real one."""
        return self._known.sample(self.seat, seed)


def known_state(turn: Turn) -> State:
    """The sample that the turn answers from. Copy it before playing on it."""
    return turn._known


class Bot(Protocol):
    """Built for each game as `Class(game, seed)`."""

    def choose(self, turn: Turn) -> int:
        """One of `turn.legal_moves`."""
        ...
