"""Arkadia behind the game contract."""

from collections.abc import Mapping, Sequence
from pathlib import Path
from typing import TYPE_CHECKING, Any, ClassVar

from crenel.core.chance import Chance
from crenel.core.engine import DataTypes, Engine
from crenel.core.history import Entry
from crenel.core.options import Choice, Options
from crenel.core.outcome import Outcome, best_seats
from crenel.games.arkadia import canonical, describing, evaluation, events, notation, view
from crenel.games.arkadia.components import ArkadiaComponents
from crenel.games.arkadia.legend import Legend
from crenel.games.arkadia.position import ArkadiaPosition, set_up
from crenel.games.arkadia.terms import ENDING_NAMES
from crenel.games.arkadia.unboxing import unbox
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
    components_files: ClassVar = {1: FOLDER / "components.toml", 2: FOLDER / "components.toml"}
    weights_file = FOLDER / "bots.toml"
    data_types = DataTypes(JsonObject, JsonObject, JsonObject, JsonObject, JsonObject)

    def __init__(
        self, players: int, options: Options, components: ArkadiaComponents, version: int
    ) -> None:
        super().__init__(players, options, components, version)
        self.box = unbox(players, options, components, version)
        self.legend = Legend(self.box, components)
        self.move_count = self.box.numbering.count

    def deal(self, chance: Chance) -> ArkadiaPosition:
        return set_up(self.box, chance)

    def outcome(self, position: ArkadiaPosition) -> Outcome:
        screens = position.screens
        gold: list[int] = [screen.gold() for screen in screens]
        parts: list[dict[str, int]] = [
            {"banner_sales": screen.banner_sales, "closing_sale": screen.closing_sale}
            for screen in screens
        ]
        return Outcome(ENDING_NAMES[position.ending], gold, parts, best_seats(gold))

    def move_text(self, position: ArkadiaPosition, move: int) -> str:
        return notation.move_text(self.legend, position, move)

    def parse_move(self, position: ArkadiaPosition, text: str) -> int:
        return notation.parse_move(self.legend, position, text)

    def describe(self, position: ArkadiaPosition, move: int) -> JsonObject:
        return describing.describe(self.legend, position, move)

    def reveals(self, position: ArkadiaPosition, move: int) -> bool:
        return describing.reveals(position, move)

    def obstacles(self, position: ArkadiaPosition) -> list[JsonObject]:
        return describing.obstacles(self.legend, position)

    def view(self, position: ArkadiaPosition, seat: int | None) -> JsonObject:
        return view.view(self.legend, position, seat)

    def event(self, entry: Entry) -> JsonObject:
        return events.event(self.legend, entry)

    def canonical(self, position: ArkadiaPosition) -> JsonObject:
        return canonical.canonical(self.legend, position)

    def memory(self, position: ArkadiaPosition) -> JsonObject:
        return canonical.memory(self.legend, position)

    def restore(self, truth: JsonObject, memory: JsonObject, chance: Chance) -> ArkadiaPosition:
        return canonical.restore(self.legend, truth, memory, chance)

    def rate_moves(self, position: ArkadiaPosition, moves: list[int]) -> list[float]:
        return evaluation.rate_moves(position, moves)

    def search(self) -> "SearchAdapter":
        from crenel.games.arkadia.scout import ArkadiaSearch

        return ArkadiaSearch(self.box)

    def coach(self) -> "CoachAdapter[ArkadiaPosition]":
        from crenel.games.arkadia.consequences import ArkadiaCoach

        return ArkadiaCoach(self.legend)

    def playtest(self) -> "PlaytestAdapter[ArkadiaPosition]":
        from crenel.games.arkadia.playtest import ArkadiaPlaytest

        return ArkadiaPlaytest(self.box, self.components)

    def observation(self) -> "ObservationAdapter[Any]":
        from crenel.games.arkadia.encoding import ArkadiaObservation

        return ArkadiaObservation(self)

    def terminal(self, seat: int | None, labels: Sequence[str] = ()) -> "AnyTerminal":
        from crenel.games.arkadia.text import ArkadiaTerminal

        return ArkadiaTerminal(self, seat, labels)
