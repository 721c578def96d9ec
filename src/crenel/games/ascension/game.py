"""The Castle's Ascension behind the game contract."""

from collections.abc import Callable, Mapping, Sequence
from pathlib import Path
from typing import TYPE_CHECKING, ClassVar

from crenel.core.chance import Chance
from crenel.core.engine import DataTypes, Engine
from crenel.core.history import Entry
from crenel.core.options import Number, Options
from crenel.core.outcome import Outcome
from crenel.games.ascension.adapters.printing import AscensionPrinting
from crenel.games.ascension.components.configure import configure
from crenel.games.ascension.components.expansions import EXPANSIONS
from crenel.games.ascension.components.schema import AscensionComponents
from crenel.games.ascension.formats import canonical, events, moves, notation, questions, view
from crenel.games.ascension.formats.types import Consequence, Event, Move, Obstacle, View
from crenel.games.ascension.model.state import GameState
from crenel.games.ascension.rules import scoring
from crenel.games.ascension.rules.setup import set_up
from crenel.util.json_data import JsonData, JsonObject

if TYPE_CHECKING:
    from crenel.core.adapters.coach import CoachAdapter
    from crenel.core.adapters.observation import ObservationAdapter
    from crenel.core.adapters.playtest import PlaytestAdapter
    from crenel.core.adapters.search import SearchAdapter
    from crenel.core.adapters.terminal import AnyTerminal

FOLDER = Path(__file__).parent


class Ascension(Engine[GameState]):
    id = "ascension"
    # The versions differ only in their default deck.
    latest_version = 2
    player_counts = range(2, 5)
    # A turn has at most 9 hits and a look, and brings at most 6 cards to be discarded, so the
    # longest game has about 80,000 moves and fits a record. rules/scoring.py bounds any other.
    offered_options = (
        Number("starting_hand", 4, 0, 12),
        Number("granary_draw", 2, 1, 6),
        Number("hand_limit", 6, 0, 30),
        Number("turn_limit", 600, 1, 5000),
        Number("plays_per_turn", 1, 1, 5, implied=True),
    )
    presets: ClassVar[Mapping[str, Options]] = {"author": {"starting_hand": 0, "hand_limit": 0}}
    components_model = AscensionComponents
    components_files: ClassVar = {
        1: FOLDER / "components/version_1.toml",
        2: FOLDER / "components/default.toml",
    }
    expansions = EXPANSIONS
    networks_folder = FOLDER / "ai"
    data_types = DataTypes(View, Move, Obstacle, Event, Consequence, questions.ANSWERS)
    printing = AscensionPrinting()

    components: AscensionComponents

    def __init__(
        self, players: int, options: Options, components: AscensionComponents, version: int
    ) -> None:
        super().__init__(players, options, components, version)
        self.config = configure(components, players, options)
        self.move_count = len(self.config.moves)

    def deal(self, chance: Chance) -> GameState:
        return set_up(self.config, chance)

    def outcome(self, position: GameState) -> Outcome:
        return scoring.outcome(position)

    def move_text(self, position: GameState, move: int) -> str:
        return notation.move_text(position, move)

    def parse_move(self, position: GameState, text: str) -> int:
        return notation.parse_move(position, text)

    def describe(self, position: GameState, move: int) -> Move:
        return moves.describe(position, move)

    def reveals(self, position: GameState, move: int) -> bool:
        return moves.reveals(position, move)

    def obstacles(self, position: GameState) -> list[Obstacle]:
        return moves.obstacles(position)

    def view(self, position: GameState, seat: int | None) -> View:
        return view.view(position, seat)

    def event(self, entry: Entry) -> Event:
        return events.event(self.config, entry)

    def canonical(self, position: GameState) -> JsonObject:
        return canonical.canonical(position)

    def memory(self, position: GameState) -> JsonObject:
        return canonical.memory(position)

    def restore(self, truth: JsonObject, memory: JsonObject, chance: Chance) -> GameState:
        return canonical.restore(self.config, truth, memory, chance)

    def designed_cards(self) -> Mapping[str, questions.Face]:
        """For the rules page."""
        return {row.id: questions.face(row) for row in self.components.cards if row.does}

    def questions(self) -> Mapping[str, Callable[[JsonObject], JsonData]]:
        return {
            "vocabulary": questions.vocabulary,
            "card": questions.check_card,
            "faces": questions.faces,
        }

    def search(self) -> "SearchAdapter":
        from crenel.games.ascension.ai.search import AscensionSearch

        return AscensionSearch(self.config)

    def coach(self) -> "CoachAdapter[GameState]":
        from crenel.games.ascension.adapters.coach import AscensionCoach

        return AscensionCoach()

    def playtest(self) -> "PlaytestAdapter[GameState]":
        from crenel.games.ascension.adapters.playtest import AscensionPlaytest

        return AscensionPlaytest(self.config)

    def observation(self, compact: bool = False) -> "ObservationAdapter":
        """It is small and flat already, so there is no other for `compact`."""
        from crenel.games.ascension.adapters.observation import (
            AscensionObservation,
            ExtendedObservation,
        )

        adapter = ExtendedObservation if self.config.is_extended else AscensionObservation
        return adapter(self, self.config)

    def terminal(self, seat: int | None, labels: Sequence[str] = ()) -> "AnyTerminal":
        from crenel.games.ascension.adapters.terminal import AscensionTerminal, ExtendedTerminal

        adapter = ExtendedTerminal if self.config.is_extended else AscensionTerminal
        return adapter(self, self.config, seat, labels)
