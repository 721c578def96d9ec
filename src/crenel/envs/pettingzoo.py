"""The games as PettingZoo AEC environments."""

import secrets
from collections.abc import Mapping
from operator import attrgetter
from typing import Any, SupportsIndex

from crenel.core.chance import seeded
from crenel.core.game import Game
from crenel.envs._extra import envs_extra
from crenel.games import load

with envs_extra():
    import numpy as np
    from gymnasium import spaces
    from pettingzoo import AECEnv
    from pettingzoo.utils.wrappers import OrderEnforcingWrapper

    from crenel.core.adapters.encoder import BOUND
    from crenel.core.adapters.observation import Array, Arrays
    from crenel.envs._observing import checked_kind, encoding_of, observation_of, rewards
    from crenel.envs._spaces import RENDER_MODES, checked_render_mode, observation_space, rendered

__all__ = ["env"]


def env(
    game: str,
    players: int = 2,
    render_mode: str | None = None,
    *,
    observation: str = "full",
    **options: Any,
) -> AECEnv:
    """Agent `player_N` has seat N. `options` are those of `crenel.load`, with `components`."""
    return OrderedTable(TableEnv(load(game, players, **options), render_mode, observation))


def _forwarded(name: str) -> property:
    return property(attrgetter(f"env.{name}"))


class OrderedTable(OrderEnforcingWrapper):  # type: ignore[misc]
    """PettingZoo's wrapper finds these by a failed lookup, which costs more than a step does."""

    agents = _forwarded("agents")
    agent_selection = _forwarded("agent_selection")
    rewards = _forwarded("rewards")
    _cumulative_rewards = _forwarded("_cumulative_rewards")
    terminations = _forwarded("terminations")
    truncations = _forwarded("truncations")
    infos = _forwarded("infos")

    def __str__(self) -> str:
        return str(self.env)


class TableEnv(AECEnv):  # type: ignore[misc]
    def __init__(self, game: Game, render_mode: str | None, observation: str = "full") -> None:
        super().__init__()
        self.game = game
        self.render_mode = checked_render_mode(render_mode)
        self._kind = checked_kind(observation)
        self.metadata = {
            "name": f"crenel_{game.id}_v{game.rules_version}",
            "render_modes": RENDER_MODES,
            "is_parallelizable": False,
        }
        self.possible_agents = [f"player_{seat}" for seat in range(game.players)]
        self.observation_spaces = {
            agent: observation_space(game, observation) for agent in self.possible_agents
        }
        self.action_spaces: dict[str, spaces.Space[Any]] = {
            agent: spaces.Discrete(game.move_count) for agent in self.possible_agents
        }
        sizes = {
            name: array.size for name, array in encoding_of(game, observation).blank()[1].items()
        }
        size = game.players * sizes["observation"] + sizes.get("planes", 0)
        self.state_space = spaces.Box(-BOUND, BOUND, (size,), np.float32)
        self._deals = seeded(secrets.randbits(128))

    def observation_space(self, agent: str) -> spaces.Space[Any]:
        return self.observation_spaces[agent]

    def action_space(self, agent: str) -> spaces.Space[Any]:
        return self.action_spaces[agent]

    def reset(self, seed: int | None = None, options: Mapping[str, Any] | None = None) -> None:
        """Deals as `game.new(seed)` does. Resets without a seed follow from the last one with."""
        if seed is None:
            seed = self._deals.seed()
        else:
            self._deals = seeded(seed, b"deals")
        self.crenel_state = self.game.new(seed)
        self.agents = self.possible_agents.copy()
        self.rewards = dict.fromkeys(self.agents, 0.0)
        self._cumulative_rewards = dict.fromkeys(self.agents, 0.0)
        self.terminations = dict.fromkeys(self.agents, False)
        self.truncations = dict.fromkeys(self.agents, False)
        self.infos: dict[str, dict[str, Any]] = {agent: {} for agent in self.agents}
        self._skip_agent_selection = None
        self._pass_turn()

    def observe(self, agent: str) -> Arrays:
        return observation_of(self.crenel_state, self.possible_agents.index(agent), self._kind)

    def state(self) -> Array:
        """For a central critic: each seat's `observation` in turn, and then seat 0's `planes`."""
        seen = [self.observe(agent) for agent in self.possible_agents]
        planes = seen[0].get("planes", np.zeros(0, np.int8))
        return np.concatenate([*(each["observation"] for each in seen), planes.ravel()])

    def step(self, action: SupportsIndex) -> None:
        """An illegal action raises IllegalMove, and changes nothing."""
        if self.crenel_state.seat is None:
            self._was_dead_step(action)
            return
        self.crenel_state.play(action)
        self._pass_turn()
        if self.render_mode == "human":
            self.render()

    def render(self) -> str | None:
        """The table as a spectator sees it."""
        return rendered(self.crenel_state, None, self.render_mode)

    def close(self) -> None:
        """There is nothing to release."""

    def _pass_turn(self) -> None:
        self.agent_selection = self.agents[self.crenel_state.seat or 0]
        if outcome := self.crenel_state.outcome:
            self.rewards = dict(zip(self.agents, rewards(outcome), strict=True))
            self._accumulate_rewards()
            self.terminations = dict.fromkeys(self.agents, not outcome.cut_off)
            self.truncations = dict.fromkeys(self.agents, outcome.cut_off)
            for agent, score in zip(self.agents, outcome.scores, strict=True):
                self.infos[agent] = {"score": score, "reason": outcome.reason}
