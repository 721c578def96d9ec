"""Arkadia behind the game contract."""

from collections.abc import Mapping, Sequence
from pathlib import Path
from typing import TYPE_CHECKING, ClassVar

from crenel.core.chance import Chance
from crenel.core.engine import DataTypes, Engine
from crenel.core.history import Entry
from crenel.core.options import Choice, Options
from crenel.core.outcome import Outcome
from crenel.games.arkadia.components.configure import configure
from crenel.games.arkadia.components.schema import ArkadiaComponents
from crenel.games.arkadia.formats import canonical, events, moves, notation, view
from crenel.games.arkadia.formats.names import Names
from crenel.games.arkadia.formats.types import Consequence, Event, Move, Obstacle, View
from crenel.games.arkadia.rules import scoring
from crenel.games.arkadia.rules.position import ArkadiaPosition
from crenel.games.arkadia.rules.setup import set_up
from crenel.util.json_data import JsonObject

if TYPE_CHECKING:
    from crenel.core.adapters.coach import CoachAdapter
    from crenel.core.adapters.observation import ObservationAdapter
    from crenel.core.adapters.playtest import PlaytestAdapter
    from crenel.core.adapters.search import SearchAdapter
    from crenel.core.adapters.terminal import AnyTerminal

FOLDER = Path(__file__).parent


class Arkadia(Engine[ArkadiaPosition]):
    id = "arkadia"
    latest_version = 2
    player_counts = range(2, 5)
    offered_options = (
        Choice("rules", "returning", ("returning", "rulebook")),
        Choice("ending", "second_floor", ("second_floor", "all_pieces")),
        Choice("lot", "middle", ("middle", "anywhere"), since=2),
    )
    presets: ClassVar[Mapping[str, Options]] = {
        "rulebook": {"rules": "rulebook"},
        "long_game": {"ending": "all_pieces"},
    }
    components_model = ArkadiaComponents
    components_files: ClassVar = dict.fromkeys((1, 2), FOLDER / "components" / "default.toml")
    networks_folder = FOLDER / "ai"
    data_types = DataTypes(View, Move, Obstacle, Event, Consequence)

    components: ArkadiaComponents

    def __init__(
        self, players: int, options: Options, components: ArkadiaComponents, version: int
    ) -> None:
        super().__init__(players, options, components, version)
        self.config = configure(components, players, options, version)
        self.names = Names(self.config, components)
        self.move_count = self.config.numbering.count

    def deal(self, chance: Chance) -> ArkadiaPosition:
        return set_up(self.config, chance)

    def outcome(self, position: ArkadiaPosition) -> Outcome:
        return scoring.outcome(position)

    def move_text(self, position: ArkadiaPosition, move: int) -> str:
        return notation.move_text(self.names, position, move)

    def parse_move(self, position: ArkadiaPosition, text: str) -> int:
        return notation.parse_move(self.names, position, text)

    def describe(self, position: ArkadiaPosition, move: int) -> Move:
        return moves.describe(self.names, position, move)

    def reveals(self, position: ArkadiaPosition, move: int) -> bool:
        return moves.reveals(position, move)

    def obstacles(self, position: ArkadiaPosition) -> list[Obstacle]:
        return moves.obstacles(self.names, position)

    def view(self, position: ArkadiaPosition, seat: int | None) -> View:
        return view.view(self.names, position, seat)

    def event(self, entry: Entry) -> Event:
        return events.event(self.names, entry)

    def canonical(self, position: ArkadiaPosition) -> JsonObject:
        return canonical.canonical(self.names, position)

    def memory(self, position: ArkadiaPosition) -> JsonObject:
        return canonical.memory(self.names, position)

    def restore(self, truth: JsonObject, memory: JsonObject, chance: Chance) -> ArkadiaPosition:
        return canonical.restore(self.names, truth, memory, chance)

    def search(self) -> "SearchAdapter":
        from crenel.games.arkadia.ai.search import ArkadiaSearch

        return ArkadiaSearch(self.config)

    def coach(self) -> "CoachAdapter[ArkadiaPosition]":
        from crenel.games.arkadia.adapters.coach import ArkadiaCoach

        return ArkadiaCoach(self.names)

    def playtest(self) -> "PlaytestAdapter[ArkadiaPosition]":
        from crenel.games.arkadia.adapters.playtest import ArkadiaPlaytest

        return ArkadiaPlaytest(self.config, self.components)

    def observation(self, compact: bool = False) -> "ObservationAdapter":
        from crenel.games.arkadia.adapters.observation import ArkadiaObservation, CompactObservation

        adapter = CompactObservation if compact else ArkadiaObservation
        return adapter(self, self.config, self.components)

    def terminal(self, seat: int | None, labels: Sequence[str] = ()) -> "AnyTerminal":
        from crenel.games.arkadia.adapters.terminal import ArkadiaTerminal

        return ArkadiaTerminal(self, self.components, seat, labels)
