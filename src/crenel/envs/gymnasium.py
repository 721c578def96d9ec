"""One seat against bots, as a Gymnasium environment. Importing this registers each game's ids."""

from collections.abc import Sequence
from functools import partial
from typing import Any, SupportsIndex, TypeAlias

from crenel.bots.turn import Turn
from crenel.core.errors import BadSetup, IllegalMove
from crenel.core.game import Game
from crenel.core.options import whole_number
from crenel.core.state import State
from crenel.envs._extra import envs_extra
from crenel.envs._opponents import DEALS, Opponent, build_opponent
from crenel.games import GAMES, engine_class, load
from crenel.util.quoting import quote

with envs_extra():
    import gymnasium
    from gymnasium.envs.registration import EnvSpec

    from crenel.core.adapters.observation import Array, Arrays
    from crenel.envs._observing import action_mask, checked_kind, observation_of, rewards
    from crenel.envs._spaces import RENDER_MODES, checked_render_mode, observation_space, rendered

__all__ = ["env"]

Step: TypeAlias = tuple[Arrays, float, bool, bool, dict[str, Any]]

ENTRY = f"{__name__}:env"


def env(
    game: str,
    opponents: Sequence[Opponent] | None = None,
    *,
    players: int | None = None,
    seat: int | None = None,
    render_mode: str | None = None,
    observation: str = "full",
    **options: Any,
) -> "SeatEnv":
    """The agent plays `seat`, or one drawn at each reset. `opponents` follow it in playing order.

    An opponent is a bot's name, a `Bot` class, or a `Bot` that plays on from episode to episode.
    Without any given, `random` takes the other seats.
    `options` are those of `crenel.load`, with `components`.
    """
    if isinstance(opponents, str):
        raise BadSetup(f"opponents is a list, such as [{quote(opponents)}]")
    if players is None:
        players = 2 if opponents is None else len(opponents) + 1
    loaded = load(game, players, **options)
    opponents = ["random"] * (players - 1) if opponents is None else list(opponents)
    made = SeatEnv(loaded, opponents, seat, render_mode, observation)
    arguments = {"opponents": opponents, "seat": seat, "render_mode": render_mode, **options}
    arguments |= {"observation": observation}
    made.spec = EnvSpec(_id(game, loaded.rules_version), ENTRY, kwargs={"game": game, **arguments})
    return made


def _id(game: str, rules_version: int) -> str:
    return f"crenel/{game}-v{rules_version}"


class SeatEnv(gymnasium.Env[Arrays, SupportsIndex]):
    metadata = {"render_modes": RENDER_MODES, "render_fps": 1}  # noqa: RUF012

    def __init__(
        self,
        game: Game,
        opponents: Sequence[Opponent],
        seat: int | None,
        render_mode: str | None,
        observation: str = "full",
    ) -> None:
        if len(opponents) != game.players - 1:
            raise BadSetup(f"players={game.players} does not fit {len(opponents)} opponents")
        if seat is not None and whole_number(seat) not in range(game.players):
            raise BadSetup(f"seats are numbered from 0 to {game.players - 1}, not {quote(seat)}")
        self.game = game
        self.render_mode = checked_render_mode(render_mode)
        self._kind = checked_kind(observation)
        self.observation_space = observation_space(game, observation)
        self.action_space = gymnasium.spaces.Discrete(game.move_count)
        self.seat = int(seat or 0)
        self._draws_seat = seat is None
        self._makers = [partial(build_opponent, each) for each in opponents]
        # Made now as well, so that an unknown name is refused at once.
        self._bots = [make(game, 0) for make in self._makers]
        self._state: State | None = None
        self._forfeited = False

    @property
    def crenel_state(self) -> State:
        if self._state is None:
            raise gymnasium.error.ResetNeeded("call reset() first")
        return self._state

    def reset(
        self, *, seed: int | None = None, options: dict[str, Any] | None = None
    ) -> tuple[Arrays, dict[str, Any]]:
        """Deals as `game.new(seed)` does, and lets the bots play up to the agent's first move."""
        super().reset(seed=whole_number(seed) if hasattr(seed, "__index__") else seed)
        self._forfeited = False
        for _ in range(DEALS):
            self._state = self.game.new(self._drawn_seed() if seed is None else seed)
            if self._draws_seat:
                self.seat = int(self.np_random.integers(self.game.players))
            self._bots = [make(self.game, self._drawn_seed()) for make in self._makers]
            self._let_bots_play()
            if self._state.seat is not None:
                return self._observed(), {"seat": self.seat}
            seed = None
        raise BadSetup(f"seat {self.seat} never gets to move in this game")

    def step(self, action: SupportsIndex) -> Step:
        """Makes the move, and the bots' replies. An illegal action loses the episode."""
        state = self.crenel_state
        if self._forfeited or state.seat is None:
            raise gymnasium.error.ResetNeeded("the episode is over; call reset()")
        info: dict[str, Any] = {"seat": self.seat}
        try:
            state.play(action)
        except IllegalMove as error:
            self._forfeited = True
            return self._observed(), 0.0, True, False, info | {"illegal_move": str(error)}
        self._let_bots_play()
        outcome = state.outcome
        if outcome is None:
            return self._observed(), 0.0, False, False, info
        info |= {"score": outcome.scores[self.seat], "reason": outcome.reason}
        reward = rewards(outcome)[self.seat]
        return self._observed(), reward, not outcome.cut_off, outcome.cut_off, info

    def action_masks(self) -> Array:
        """1 for each legal move; all 0 once the episode is over."""
        return action_mask(self.game, [] if self._forfeited else self.crenel_state.legal_moves())

    def render(self) -> Any:
        """The table as the agent's seat sees it."""
        return rendered(self.crenel_state, self.seat, self.render_mode)

    def _observed(self) -> Arrays:
        if self.render_mode == "human":
            self.render()
        observation = observation_of(self.crenel_state, self.seat, self._kind)
        if self._forfeited:
            observation["action_mask"].fill(0)
        return observation

    def _drawn_seed(self) -> int:
        return int.from_bytes(self.np_random.bytes(16), "big")

    def _let_bots_play(self) -> None:
        state = self.crenel_state
        while (seat := state.seat) is not None and seat != self.seat:
            bot = self._bots[(seat - self.seat) % self.game.players - 1]
            state.play(bot.choose(Turn(state)))


for _game in GAMES:
    for _version in range(1, engine_class(_game).latest_version + 1):
        _arguments = {"game": _game, "rules_version": _version}
        gymnasium.register(_id(_game, _version), ENTRY, kwargs=_arguments)
