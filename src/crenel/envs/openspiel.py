"""Importing this registers each game with pyspiel as `crenel_<id>`.

Chance is one deal: the first nodes draw the bytes of a seed, from which every shuffle follows.
So a history replays exactly, and no seat's information state includes those nodes.
"""

import base64
import json
import zlib
from collections.abc import Callable, Mapping
from functools import lru_cache
from hashlib import blake2b
from math import prod
from typing import Any

from crenel.core.errors import BadComponents, BadSetup, IllegalMove
from crenel.core.game import Game
from crenel.core.internals import engine_of, position_of
from crenel.core.state import State
from crenel.envs._extra import envs_extra
from crenel.envs._information import (
    EVENT_WIDTH,
    RECALLED_EVENTS,
    EventTexts,
    compact_json,
    write_events,
)
from crenel.envs._observing import checked_kind, encoding_of, rewards
from crenel.games import GAMES, engine_class, has_default_components, load_exactly
from crenel.util.json_data import JsonObject, canonical_json
from crenel.util.quoting import quote

with envs_extra():
    import numpy as np
    import pyspiel

__all__ = ["wrap"]

SEED_BYTES = 16
BYTE_OUTCOMES = [(byte, 1 / 256) for byte in range(256)]
CHANCE = int(pyspiel.PlayerId.CHANCE)
TERMINAL = int(pyspiel.PlayerId.TERMINAL)
# A game's string must hold its components, and may have no comma, bracket or equals sign.
PACKED = "packed:"
SHORT = "short_information_state"
UNPACKED_LIMIT = 4 * 1024 * 1024


def wrap(state: State) -> "SpielState":
    """A copy of a Crenel state, or of a sample, as a pyspiel state whose history starts here."""
    return SpielState(_spiel_game(state.game), state.copy())


class SpielGame(pyspiel.Game):  # type: ignore[misc]
    def __init__(self, game: Game, short_strings: bool, observation: str) -> None:
        encoding, solo = encoding_of(game), game.players == 1
        info = pyspiel.GameInfo(
            num_distinct_actions=game.move_count,
            max_chance_outcomes=len(BYTE_OUTCOMES),
            num_players=game.players,
            min_utility=-encoding.score_bound() if solo else 0,
            max_utility=encoding.score_bound() if solo else 1,
            utility_sum=None if solo else 1,
            max_game_length=encoding.most_moves(),
        )
        parameters = {
            "players": game.players,
            "rules_version": game.rules_version,
            "components": _packed(game),
            **game.options,
            **({SHORT: True} if short_strings else {}),
            **({} if observation == "full" else {"observation": observation}),
        }
        super().__init__(_game_type(game.id, solo), info, parameters)
        self.crenel_game, self._short_strings, self._observation = game, short_strings, observation

    def new_initial_state(self) -> "SpielState":
        return SpielState(self)

    def max_chance_nodes_in_history(self) -> int:
        return SEED_BYTES

    def make_py_observer(self, kind: Any = None, params: object = None) -> "Observer":
        # Asked for the default kind, OpenSpiel's C++ passes the parameters first.
        if isinstance(kind, dict):
            kind, params = None, kind
        if params:
            raise BadSetup("an observer of this game takes no parameters")
        kind = kind or pyspiel.IIGObservationType(perfect_recall=False)
        return Observer(self.crenel_game, kind, self._short_strings, self._observation)

    def __reduce__(self) -> tuple[Any, ...]:
        return _spiel_game, (self.crenel_game, self._short_strings, self._observation)


class SpielState(pyspiel.State):  # type: ignore[misc]
    """OpenSpiel clones and serialises this by copying and pickling its attributes."""

    def __init__(self, game: SpielGame, state: State | None = None) -> None:
        super().__init__(game)
        self.crenel_state = state  # None until the deal
        self._seed = b""
        self._event_texts = EventTexts()

    def current_player(self) -> int:
        if self.crenel_state is None:
            return CHANCE
        seat = self.crenel_state.seat
        return TERMINAL if seat is None else seat

    def is_terminal(self) -> bool:
        return self.crenel_state is not None and self.crenel_state.seat is None

    def chance_outcomes(self) -> list[tuple[int, float]]:
        return BYTE_OUTCOMES.copy() if self.crenel_state is None else []

    def _legal_actions(self, player: int) -> list[int]:
        return [] if self.crenel_state is None else self.crenel_state.legal_moves()

    def _apply_action(self, action: int) -> None:
        if self.crenel_state is not None:
            self.crenel_state.play(action)
            return
        if not 0 <= action < len(BYTE_OUTCOMES):
            raise IllegalMove(f"a chance outcome is from 0 to 255, not {action}", "no_such_move")
        self._seed += bytes([action])
        if len(self._seed) == SEED_BYTES:
            self.crenel_state = self.get_game().crenel_game.new(int.from_bytes(self._seed, "big"))

    def _action_to_string(self, player: int, action: int) -> str:
        if player == CHANCE:
            return f"seed byte {action}"
        # Notation depends on the position, so only a move that is legal now has any.
        if self.crenel_state is not None and player == self.crenel_state.seat:
            try:
                return self.crenel_state.move_text(action)
            except IllegalMove:
                pass
        return f"move {action}"

    def returns(self) -> list[float]:
        outcome = None if self.crenel_state is None else self.crenel_state.outcome
        return [0.0] * self.num_players() if outcome is None else rewards(outcome)

    def resample_from_infostate(self, player: int, sampler: Callable[[], float]) -> "SpielState":
        """A state that the player cannot tell from this one. Its history starts here."""
        seed = 0
        for _ in range(4):
            seed = seed << 32 | min(int(sampler() * 2**32), 2**32 - 1)
        if self.crenel_state is None:
            redrawn = SpielState(self.get_game())
            for byte in seed.to_bytes(SEED_BYTES, "big")[: len(self._seed)]:
                redrawn.apply_action(byte)
            return redrawn
        sample = SpielState(self.get_game(), self.crenel_state.sample(player, seed))
        sample._event_texts = self._event_texts.of_seat(player)
        return sample

    def __str__(self) -> str:
        """The whole truth, as OpenSpiel expects."""
        if self.crenel_state is None:
            return f"seed {self._seed.hex()}"
        return canonical_json(
            engine_of(self.crenel_state.game).canonical(position_of(self.crenel_state))
        )

    def __reduce__(self) -> tuple[Any, ...]:
        return _deserialised, (self.get_game(), self.serialize())

    def __deepcopy__(self, memo: object) -> Any:
        return self.clone()


class Observer:
    """A seat's or a spectator's knowledge: as text, and for a seat as a tensor."""

    def __init__(self, game: Game, kind: Any, short_strings: bool, observation: str) -> None:
        if not kind.public_info or kind.private_info == pyspiel.PrivateInfoType.ALL_PLAYERS:
            raise BadSetup("an observer sees all that is public, and one seat's secrets or none")
        self._encoding = encoding_of(game, observation)
        self._recalls: bool = kind.perfect_recall
        self._digests = short_strings and self._recalls
        self._seated: bool = kind.private_info == pyspiel.PrivateInfoType.SINGLE_PLAYER
        self.tensor = None
        self.dict = {}
        if self._seated:
            shapes = {name: array.shape for name, array in self._encoding.blank()[1].items()}
            del shapes["action_mask"]
            if self._recalls:
                shapes |= {"seat": (game.players,), "events": (RECALLED_EVENTS, EVENT_WIDTH)}
            ends = np.cumsum([prod(shape) for shape in shapes.values()])
            self.tensor = np.zeros(ends[-1], np.float32)
            for name, piece in zip(shapes, np.split(self.tensor, ends[:-1]), strict=True):
                self.dict[name] = piece.reshape(shapes[name])

    def set_from(self, state: SpielState, player: int) -> None:
        if self.tensor is None:
            return
        if state.crenel_state is None:
            self.tensor.fill(0)
            return
        if not 0 <= player < (players := state.crenel_state.game.players):
            raise BadSetup(f"seats are numbered from 0 to {players - 1}, not {quote(player)}")
        for name, array in self._encoding.encode(position_of(state.crenel_state), player).items():
            if name in self.dict:
                self.dict[name][:] = array
        if self._recalls:
            self.dict["seat"][:] = np.arange(players) == player
            write_events(state.crenel_state, player, self.dict["events"])

    def string_from(self, state: SpielState, player: int) -> str:
        seat = player if self._seated else None
        lines = "spectator\n" if seat is None else f"seat {seat}\n"
        if state.crenel_state is None:
            return lines
        if self._recalls:
            lines += state._event_texts.events(state.crenel_state, seat)
        lines += compact_json(state.crenel_state.view(seat))
        return blake2b(lines.encode(), digest_size=16).hexdigest() if self._digests else lines


def _game_type(game: str, solo: bool = False) -> Any:
    engine, kinds = engine_class(game), pyspiel.GameType
    return kinds(
        short_name=f"crenel_{game}",
        long_name=f"Crenel {game.title()}",
        dynamics=kinds.Dynamics.SEQUENTIAL,
        chance_mode=kinds.ChanceMode.EXPLICIT_STOCHASTIC,
        information=kinds.Information.IMPERFECT_INFORMATION,
        utility=kinds.Utility.GENERAL_SUM if solo else kinds.Utility.CONSTANT_SUM,
        reward_model=kinds.RewardModel.TERMINAL,
        max_num_players=engine.player_counts[-1],
        min_num_players=engine.player_counts[0],
        provides_information_state_string=True,
        provides_information_state_tensor=True,
        provides_observation_string=True,
        provides_observation_tensor=True,
        parameter_specification={
            "players": 2,
            "rules_version": engine.latest_version,
            "components": "",
            SHORT: False,
            "observation": "full",
            **{option.name: option.default for option in engine.offered_options},
        },
    )


@lru_cache(maxsize=64)
def _spiel_game(game: Game, short_strings: bool = False, observation: str = "full") -> SpielGame:
    return SpielGame(game, short_strings, observation)


def _deserialised(game: SpielGame, text: str) -> Any:
    return game.deserialize_state(text)


def _packed(game: Game) -> str:
    if has_default_components(game):
        return ""
    data = zlib.compress(compact_json(game.components).encode("ascii"))
    return PACKED + base64.b32encode(data).decode("ascii").rstrip("=")


def _unpacked(text: str) -> JsonObject:
    letters = text.removeprefix(PACKED)
    try:
        data = base64.b32decode(letters + "=" * (-len(letters) % 8))
        components: JsonObject = json.loads(zlib.decompressobj().decompress(data, UNPACKED_LIMIT))
    except (ValueError, RecursionError, zlib.error):
        raise BadComponents(f"the packed components {quote(text)} are damaged") from None
    return components


def _loader(game: str) -> Callable[[Mapping[str, Any]], SpielGame]:
    def loader(parameters: Mapping[str, Any]) -> SpielGame:
        options = dict(parameters)
        players, version, source = map(options.pop, ("players", "rules_version", "components"))
        short_strings, observation = options.pop(SHORT), checked_kind(options.pop("observation"))
        components = _unpacked(source) if source.startswith(PACKED) else source or None
        # OpenSpiel fills in every default, also of options that an earlier version lacks.
        for option in engine_class(game).offered_options:
            if option.since > version and options[option.name] == option.default:
                del options[option.name]
        loaded = load_exactly(game, players, options, components, version)
        return _spiel_game(loaded, short_strings, observation)

    # OpenSpiel lets go of this after Python has shut down, when freeing it would abort the process.
    vars(loader)["itself"] = loader
    return loader


for _game in GAMES:
    pyspiel.register_game(_game_type(_game), _loader(_game))
