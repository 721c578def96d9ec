"""Castles of Mad King Ludwig behind the game contract."""

from collections.abc import Callable, Mapping, Sequence
from pathlib import Path
from typing import TYPE_CHECKING, Any, ClassVar

from crenel.core.chance import Chance
from crenel.core.engine import DataTypes, Engine
from crenel.core.history import Entry, entries
from crenel.core.options import Number, Options
from crenel.core.outcome import Outcome
from crenel.games.ludwig.ai import ratings
from crenel.games.ludwig.components.configure import unpacked
from crenel.games.ludwig.components.schema import LudwigComponents
from crenel.games.ludwig.formats import canonical, events, notation
from crenel.games.ludwig.formats import moves as describing
from crenel.games.ludwig.formats.castle_file import Surveyor
from crenel.games.ludwig.formats.view import view
from crenel.games.ludwig.model.events import REVEALING
from crenel.games.ludwig.rules import scoring
from crenel.games.ludwig.rules.position import LudwigPosition, set_up
from crenel.util.json_data import JsonObject

if TYPE_CHECKING:
    from crenel.core.adapters.coach import CoachAdapter
    from crenel.core.adapters.observation import ObservationAdapter
    from crenel.core.adapters.playtest import PlaytestAdapter
    from crenel.core.adapters.search import SearchAdapter
    from crenel.core.adapters.terminal import AnyTerminal

FOLDER = Path(__file__).parent


class Ludwig(Engine[LudwigPosition]):
    id = "ludwig"
    latest_version = 2
    player_counts = range(1, 5)
    offered_options = (Number("round_limit", 100, 1, 1000),)
    components_model = LudwigComponents
    components_files: ClassVar = dict.fromkeys((1, 2), FOLDER / "components" / "default.toml")
    weights_file = FOLDER / "ai" / "weights.toml"
    data_types = DataTypes(JsonObject, JsonObject, JsonObject, JsonObject, JsonObject)

    def __init__(
        self, players: int, options: Options, components: LudwigComponents, version: int
    ) -> None:
        super().__init__(players, options, components, version)
        self.box = unpacked(components, players, options["round_limit"], version)
        self.move_count = self.box.move_count
        self.reader = notation.Reader(self.box)
        self.surveyor = Surveyor(self.box, self.reader)

    def deal(self, chance: Chance) -> LudwigPosition:
        return set_up(self.box, chance)

    def outcome(self, position: LudwigPosition) -> Outcome:
        return scoring.outcome(position)

    def move_text(self, position: LudwigPosition, move: int) -> str:
        return notation.move_text(position, move)

    def parse_move(self, position: LudwigPosition, text: str) -> int:
        return self.reader.parse_move(position, text)

    def describe(self, position: LudwigPosition, move: int) -> JsonObject:
        return describing.describe(position, move)

    def reveals(self, position: LudwigPosition, move: int) -> bool:
        # All that leads up to a first reveal is public, so trying the move betrays nothing.
        trial = position.copy()
        trial.apply(move)
        return any(entry.kind in REVEALING for entry in entries(trial.history, position.history))

    def obstacles(self, position: LudwigPosition) -> list[JsonObject]:
        return describing.obstacles(position)

    def view(self, position: LudwigPosition, seat: int | None) -> JsonObject:
        return view(position, seat)

    def event(self, entry: Entry) -> JsonObject:
        return events.event(self.box, entry)

    def canonical(self, position: LudwigPosition) -> JsonObject:
        return canonical.canonical(position)

    def memory(self, position: LudwigPosition) -> JsonObject:
        return canonical.memory(position)

    def restore(self, truth: JsonObject, memory: JsonObject, chance: Chance) -> LudwigPosition:
        return canonical.restore(self.box, self.reader, truth, memory, chance)

    def rate_moves(self, position: LudwigPosition, moves: list[int]) -> list[float]:
        return ratings.rate_moves(position, moves)

    def questions(self) -> Mapping[str, Callable[[JsonObject], JsonObject]]:
        return {"placements": self.surveyor.placements, "score": self.surveyor.score}

    def search(self) -> "SearchAdapter":
        from crenel.games.ludwig.ai.search import LudwigSearch

        return LudwigSearch(self.box)

    def coach(self) -> "CoachAdapter[LudwigPosition]":
        from crenel.games.ludwig.adapters.coach import LudwigCoach

        return LudwigCoach()

    def playtest(self) -> "PlaytestAdapter[LudwigPosition]":
        from crenel.games.ludwig.adapters.playtest import LudwigPlaytest

        return LudwigPlaytest(self.box, self.components)

    def observation(self) -> "ObservationAdapter[Any]":
        from crenel.games.ludwig.adapters.observation import LudwigObservation

        return LudwigObservation(self)

    def terminal(self, seat: int | None, labels: Sequence[str] = ()) -> "AnyTerminal":
        from crenel.games.ludwig.adapters.terminal import LudwigTerminal

        return LudwigTerminal(self, seat, labels)
