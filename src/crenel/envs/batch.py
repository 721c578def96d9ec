"""Many games stepped in one call, for self-play by one policy."""

import secrets
from collections.abc import Mapping, Sequence
from typing import Any, SupportsIndex, TypeAlias

from librt.vecs import vec
from mypy_extensions import i64

from crenel.core.errors import BadSetup, IllegalMove
from crenel.core.game import Game
from crenel.core.options import whole_number
from crenel.core.state import State
from crenel.envs._batch_games import AgainstBots, Games, SelfPlay
from crenel.envs._extra import envs_extra
from crenel.envs._opponents import Opponent, build_opponent
from crenel.envs._stepping import Stepper, first_illegal
from crenel.games import load
from crenel.util.quoting import quote

with envs_extra():
    import numpy as np
    from numpy.typing import ArrayLike

    from crenel.core.adapters.observation import Array, Arrays
    from crenel.envs._observing import checked_kind, encoding_of, rewards

__all__ = ["env"]

Seating: TypeAlias = Sequence[Opponent | None] | Mapping[int, Opponent]

SIZE_LIMIT = 65_536
BYTES_LIMIT = 2**32


def env(
    game: str,
    players: int = 2,
    size: int = 256,
    seed: int | None = None,
    *,
    observation: str = "full",
    bots: Seating | None = None,
    **options: Any,
) -> "Batch":
    """`size` games, each dealt again when it ends. `options` are those of `crenel.load`.

    `bots` has an item a seat, with None for the policy's; or it maps seats to bots.
    """
    return Batch(load(game, players, **options), size, seed, observation, bots)


class Batch:
    def __init__(
        self, game: Game, size: int, seed: int | None, observation: str, bots: Seating | None
    ) -> None:
        self.game = game
        self._kind = checked_kind(observation)
        self.size = _checked_size(size, encoding_of(game, observation).blank()[1])
        self._opponents = _by_seat(game, bots)
        self._games = self._seeded(secrets.randbits(128) if seed is None else seed)
        self._is_ready = False

    def reset(self, seed: int | None = None) -> Arrays:
        """Deals every game. Without a seed, the deals go on from the last one given."""
        if seed is not None:
            self._games = self._seeded(seed)
        self._is_ready = False
        self._games.deal_all(self._allocate())
        return self._seen()

    def step(self, actions: ArrayLike) -> tuple[Arrays, Array, Array, Array]:
        """Makes a move in every game: returns `seen, rewards, terminated, truncated`.

        The next step overwrites the arrays of `seen`, all but `seat`. The rest are the caller's.
        Raises IllegalMove for the first game whose action is illegal, and then changes none.
        """
        moves = self._checked(actions)
        # If a bot raises, or Ctrl-C comes, only some games have moved.
        self._is_ready = False
        won = np.zeros((self.size, self.game.players), np.float32)
        terminated, truncated = np.zeros(self.size, np.bool_), np.zeros(self.size, np.bool_)
        self._masks.fill(0)
        for row, outcome in self._games.play(self._stepper, moves).items():
            won[row] = rewards(outcome)
            (truncated if outcome.cut_off else terminated)[row] = True
        return self._seen(), won, terminated, truncated

    def state(self, index: SupportsIndex) -> State:
        """A copy of one game as it stands, secrets included."""
        return self._games.state(self._row(index))

    def last_finished(self, index: SupportsIndex) -> State | None:
        """The game that ended last in that row since the reset, if any."""
        return self._games.last_finished(self._row(index))

    def __getstate__(self) -> dict[str, Any]:
        rebuilt = ("_stepper", "_arrays", "_masks", "_legal")
        return {name: value for name, value in vars(self).items() if name not in rebuilt}

    def __setstate__(self, saved: dict[str, Any]) -> None:
        vars(self).update(saved)
        if self._is_ready:
            self._games.attach(self._allocate())
            self._seen()

    def _seeded(self, seed: int) -> Games:
        if self._opponents:
            return AgainstBots(self.game, self.size, seed, self._opponents)
        return SelfPlay(self.game, self.size, seed)

    def _allocate(self) -> Stepper:
        encoding = encoding_of(self.game, self._kind)
        buffers, self._arrays = encoding.blank(self.size)
        self._masks = self._arrays["action_mask"]
        # A copy, since the caller may write on its own.
        self._legal = bytearray(self._masks.size)
        self._stepper = Stepper(self.size, encoding.encoder, buffers)
        return self._stepper

    def _seen(self) -> Arrays:
        memoryview(self._legal)[:] = self._masks.data.cast("B")
        self._is_ready = True
        return {**self._arrays, "seat": np.array(memoryview(self._stepper.seats), np.int64)}

    def _checked(self, actions: ArrayLike) -> vec[i64]:
        self._check_ready()
        expected = f"actions are {self.size} whole numbers, one for each game"
        try:
            given = np.asarray(actions)
        except ValueError as error:
            raise IllegalMove(f"{expected}: {error}", "no_such_move") from None
        if given.shape != (self.size,) or given.dtype.kind not in "iu":
            raise IllegalMove(
                f"{expected}, not {given.dtype} of shape {given.shape}", "no_such_move"
            )
        moves = vec[i64](np.ascontiguousarray(given, np.int64))
        if (row := first_illegal(moves, self._legal, self.game.move_count)) is not None:
            try:
                self._games.state(row).play(int(given[row]))
            except IllegalMove as error:
                raise IllegalMove(f"game {row}: {error}", error.code) from None
        return moves

    def _check_ready(self) -> None:
        if not self._is_ready:
            raise BadSetup("call reset() first: this batch is not dealt, or a step was cut short")

    def _row(self, index: SupportsIndex) -> int:
        self._check_ready()
        row = whole_number(index)
        if row is None or not 0 <= row < self.size:
            raise BadSetup(f"games are numbered from 0 to {self.size - 1}, not {quote(index)}")
        return row


def _checked_size(size: int, one: Arrays) -> int:
    most = min(SIZE_LIMIT, BYTES_LIMIT // sum(array.nbytes for array in one.values()))
    count = whole_number(size)
    if count is None or not 1 <= count <= most:
        raise BadSetup(f"size must be a whole number from 1 to {most}, not {quote(size)}")
    return count


def _by_seat(game: Game, bots: Seating | None) -> dict[int, Opponent]:
    if bots is None:
        return {}
    if not isinstance(bots, Mapping):
        if not isinstance(bots, list | tuple) or len(bots) != game.players:
            raise BadSetup(
                f"bots is a list of {game.players}, with None for the policy's seats, "
                f"not {quote(bots)}"
            )
        bots = {seat: bot for seat, bot in enumerate(bots) if bot is not None}
    for seat, bot in bots.items():
        if whole_number(seat) not in range(game.players):
            raise BadSetup(f"seats are numbered from 0 to {game.players - 1}, not {quote(seat)}")
        build_opponent(bot, game, 0)  # so that an unknown name is refused at once
    if len(bots) == game.players:
        raise BadSetup("bots takes every seat; leave one to the policy, as None")
    return {int(seat): bots[seat] for seat in sorted(bots)}
