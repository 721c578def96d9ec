"""The games behind a batch's rows: dealing them, moving in them and dealing again."""

from abc import ABC, abstractmethod
from typing import Any

from librt.vecs import vec
from mypy_extensions import i64

from crenel.bots.turn import Bot, Turn
from crenel.core.chance import seeded
from crenel.core.errors import BadSetup
from crenel.core.game import Game
from crenel.core.internals import engine_of, position_of
from crenel.core.outcome import Outcome
from crenel.core.state import State
from crenel.envs._opponents import DEALS, Opponent, build_opponent
from crenel.envs._stepping import Stepper


class Games(ABC):
    """Each row has its own generators, so that its deals depend on no other row, and on no bot."""

    def __init__(self, game: Game, size: int, seed: int) -> None:
        self.game = game
        self.deals = [seeded(seed, b"deals %d" % row) for row in range(size)]

    @abstractmethod
    def deal_all(self, stepper: Stepper) -> None: ...

    @abstractmethod
    def attach(self, stepper: Stepper) -> None:
        """Observes every game into a new stepper, after copying."""

    @abstractmethod
    def play(self, stepper: Stepper, actions: vec[i64]) -> dict[int, Outcome]:
        """Plays legal actions, and observes. Returns how games ended, by row."""

    @abstractmethod
    def state(self, row: int) -> State: ...

    @abstractmethod
    def last_finished(self, row: int) -> State | None: ...


class SelfPlay(Games):
    """With no bot, nobody reads a history, so a `State` is made only when it is asked for."""

    def deal_all(self, stepper: Stepper) -> None:
        self._stepper = stepper
        self._seeds = [0] * len(self.deals)
        self._finished: dict[int, tuple[int, list[int]]] = {}  # a seed and its moves
        self._replayed: dict[int, tuple[State, int]] = {}
        for row in range(len(self.deals)):
            self._deal(row)

    def attach(self, stepper: Stepper) -> None:
        self._stepper = stepper
        for row, moves in enumerate(vars(self).pop("_saved_moves")):
            stepper.deal(row, position := position_of(self.game.new(self._seeds[row])))
            for move in moves:
                stepper.apply(row, move)
            stepper.observe(row, position)

    def play(self, stepper: Stepper, actions: vec[i64]) -> dict[int, Outcome]:
        outcomes, outcome_of = {}, engine_of(self.game).outcome
        for row in stepper.play(actions):
            outcomes[row] = outcome_of(stepper.positions[row])
            self._finished[row] = self._seeds[row], stepper.moves(row)
            self._deal(row)
        return outcomes

    def state(self, row: int) -> State:
        # Kept and caught up, so that asking at every step costs little.
        state, made = self._replayed.get(row) or (self.game.new(self._seeds[row]), 0)
        moves = self._stepper.moves(row)
        for move in moves[made:]:
            state.play(move)
        self._replayed[row] = state, len(moves)
        return state.copy()

    def last_finished(self, row: int) -> State | None:
        if row not in self._finished:
            return None
        seed, moves = self._finished[row]
        state = self.game.new(seed)
        for move in moves:
            state.play(move)
        return state

    def __getstate__(self) -> dict[str, Any]:
        saved = vars(self).copy()
        if stepper := saved.pop("_stepper", None):
            saved["_saved_moves"] = [stepper.moves(row) for row in range(len(self.deals))]
        return saved

    def _deal(self, row: int) -> None:
        self._seeds[row] = self.deals[row].seed()
        self._replayed.pop(row, None)
        position = position_of(self.game.new(self._seeds[row]))
        self._stepper.deal(row, position)
        self._stepper.observe(row, position)


class AgainstBots(Games):
    def __init__(self, game: Game, size: int, seed: int, opponents: dict[int, Opponent]) -> None:
        super().__init__(game, size, seed)
        self._opponents = opponents
        self._bot_seeds = [seeded(seed, b"bots %d" % row) for row in range(size)]

    def deal_all(self, stepper: Stepper) -> None:
        self._bots: dict[int, dict[int, Bot]] = {}
        self._finished: dict[int, State] = {}
        self._states = [self._dealt(row) for row in range(len(self.deals))]
        self.attach(stepper)

    def attach(self, stepper: Stepper) -> None:
        for row, state in enumerate(self._states):
            stepper.observe(row, position_of(state))

    def play(self, stepper: Stepper, actions: vec[i64]) -> dict[int, Outcome]:
        outcomes = {}
        for row, state in enumerate(self._states):
            state.play(actions[row])
            self._let_bots_play(row, state)
            if outcome := state.outcome:
                outcomes[row], self._finished[row] = outcome, state
                self._states[row] = self._dealt(row)
        self.attach(stepper)
        return outcomes

    def state(self, row: int) -> State:
        return self._states[row].copy()

    def last_finished(self, row: int) -> State | None:
        return self._finished.get(row)

    def _dealt(self, row: int) -> State:
        for _ in range(DEALS):
            state = self.game.new(self.deals[row].seed())
            self._bots[row] = {
                seat: build_opponent(opponent, self.game, self._bot_seeds[row].seed())
                for seat, opponent in self._opponents.items()
            }
            self._let_bots_play(row, state)
            if state.seat is not None:
                return state
        raise BadSetup("the policy's seats never get to move in this game")

    def _let_bots_play(self, row: int, state: State) -> None:
        bots = self._bots[row]
        while (seat := state.seat) is not None and seat in bots:
            state.play(bots[seat].choose(Turn(state)))
