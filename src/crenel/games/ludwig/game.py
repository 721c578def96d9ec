"""Castles of Mad King Ludwig behind the game contract."""

from collections.abc import Callable, Mapping, Sequence
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING, ClassVar

from crenel.core.chance import Chance
from crenel.core.engine import DataTypes, Engine
from crenel.core.history import Entry
from crenel.core.options import Number, Options
from crenel.core.outcome import Outcome
from crenel.games.ludwig.components.configure import configure
from crenel.games.ludwig.components.schema import LudwigComponents
from crenel.games.ludwig.formats import canonical, events, moves, notation, view
from crenel.games.ludwig.formats.castle_file import list_placements, score_castle
from crenel.games.ludwig.formats.sheet_score import score_sheet
from crenel.games.ludwig.formats.types import ANSWERS, Consequence, Event, Move, Obstacle, View
from crenel.games.ludwig.rules import rounds, scoring
from crenel.games.ludwig.rules.position import LudwigPosition, new_game
from crenel.util.json_data import JsonData, JsonObject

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
    components_files: ClassVar = dict.fromkeys((1, 2), FOLDER / "components/default.toml")
    networks_folder = FOLDER / "ai"
    data_types = DataTypes(View, Move, Obstacle, Event, Consequence, ANSWERS)

    components: LudwigComponents

    def __init__(
        self, players: int, options: Options, components: LudwigComponents, version: int
    ) -> None:
        super().__init__(players, options, components, version)
        self.config = configure(components, players, options, version)
        self.move_count = self.config.numbering.count
        self.stalemate_rounds = rounds.stalemate_rounds(self.config)  # for the rules page

    def deal(self, chance: Chance) -> LudwigPosition:
        return new_game(self.config, chance)

    def outcome(self, position: LudwigPosition) -> Outcome:
        return scoring.outcome(position)

    def move_text(self, position: LudwigPosition, move: int) -> str:
        return notation.move_text(position, move)

    def parse_move(self, position: LudwigPosition, text: str) -> int:
        return notation.parse_move(position, text)

    def describe(self, position: LudwigPosition, move: int) -> Move:
        return moves.describe(position, move)

    def reveals(self, position: LudwigPosition, move: int) -> bool:
        return moves.reveals(position, move)

    def obstacles(self, position: LudwigPosition) -> list[Obstacle]:
        return moves.obstacles(position)

    def view(self, position: LudwigPosition, seat: int | None) -> View:
        return view.view(position, seat)

    def event(self, entry: Entry) -> Event:
        return events.event(self.config, entry)

    def canonical(self, position: LudwigPosition) -> JsonObject:
        return canonical.canonical(position)

    def memory(self, position: LudwigPosition) -> JsonObject:
        return canonical.memory(position)

    def restore(self, truth: JsonObject, memory: JsonObject, chance: Chance) -> LudwigPosition:
        return canonical.restore(self.config, truth, memory, chance)

    def questions(self) -> Mapping[str, Callable[[JsonObject], JsonData]]:
        return {
            "placements": partial(list_placements, self.config),
            "score": partial(score_castle, self.config),
            "sheet": partial(score_sheet, self.config, self.components),
        }

    def search(self) -> "SearchAdapter":
        from crenel.games.ludwig.ai.search import LudwigSearch

        return LudwigSearch(self.config)

    def coach(self) -> "CoachAdapter[LudwigPosition]":
        from crenel.games.ludwig.adapters.coach import LudwigCoach

        return LudwigCoach()

    def playtest(self) -> "PlaytestAdapter[LudwigPosition]":
        from crenel.games.ludwig.adapters.playtest import LudwigPlaytest

        return LudwigPlaytest(self.config)

    def observation(self, compact: bool = False) -> "ObservationAdapter":
        from crenel.games.ludwig.adapters.observation import CompactObservation, LudwigObservation

        return (CompactObservation if compact else LudwigObservation)(self, self.config)

    def terminal(self, seat: int | None, labels: Sequence[str] = ()) -> "AnyTerminal":
        from crenel.games.ludwig.adapters.terminal import LudwigTerminal

        return LudwigTerminal(self, self.config, self.components, seat, labels)
