"""What each game provides around its `Position`. A game's `game.py` declares it."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Mapping, Sequence
from pathlib import Path
from typing import TYPE_CHECKING, Any, ClassVar, Generic, NamedTuple, TypeVar

from crenel.core.chance import Chance
from crenel.core.errors import BadSetup
from crenel.core.history import Entry
from crenel.core.options import Option, Options, whole_number
from crenel.core.outcome import Outcome
from crenel.core.position import Position
from crenel.util.json_data import JsonData, JsonObject
from crenel.util.quoting import quote

if TYPE_CHECKING:
    from crenel.components.schema import Components
    from crenel.core.adapters.coach import CoachAdapter
    from crenel.core.adapters.observation import ObservationAdapter
    from crenel.core.adapters.playtest import PlaytestAdapter
    from crenel.core.adapters.printing import PrintingAdapter
    from crenel.core.adapters.search import SearchAdapter
    from crenel.core.adapters.terminal import AnyTerminal

P = TypeVar("P", bound=Position)


class DataTypes(NamedTuple):
    """The TypedDicts, or unions of them, from which OpenAPI and the client's types are made."""

    view: object
    move: object
    obstacle: object
    event: object
    consequence: object
    # The answers to the game's `questions`, by name.
    answers: Mapping[str, object] = {}


class Engine(ABC, Generic[P]):
    """One game, with its player count, options and components settled. `Game` is its public face.

    Methods that take a move are only called with a legal one.
    """

    id: ClassVar[str]
    # Raised by a change that would alter old games, which keep their behaviour through `version`.
    latest_version: ClassVar[int] = 1
    player_counts: ClassVar[range]
    offered_options: ClassVar[tuple[Option, ...]]
    # Named sets of options, which the new-table page offers beside the defaults.
    presets: ClassVar[Mapping[str, Options]] = {}
    components_model: ClassVar[type["Components"]]
    # Each rules version's default components, and the folder of the bots' networks.
    components_files: ClassVar[Mapping[int, Path]]
    networks_folder: ClassVar[Path]
    # Files of further cards or tiles, by name, each of which may be added to the default ones.
    expansions: ClassVar[Mapping[str, Path]] = {}
    data_types: ClassVar[DataTypes]
    printing: ClassVar["PrintingAdapter | None"] = None

    move_count: int

    def __init__(self, players: int, options: Options, components: Any, version: int) -> None:
        """Raises BadSetup or BadComponents if these, each valid alone, cannot make a game."""
        self.players = players
        self.options = options
        self.components: Components = components
        self.version = version

    @abstractmethod
    def deal(self, chance: Chance) -> P:
        """A new game, at its first decision."""

    @abstractmethod
    def outcome(self, position: P) -> Outcome:
        """How a finished game ended."""

    @abstractmethod
    def move_text(self, position: P, move: int) -> str: ...

    @abstractmethod
    def parse_move(self, position: P, text: str) -> int:
        """Raises UnreadableMove, or IllegalMove if the text names nothing that has a number now.

        The text is short, and its spaces are single. The caller checks the move's legality.
        """

    @abstractmethod
    def describe(self, position: P, move: int) -> JsonData:
        """The move's `kind`, targets and sure effects, from the mover's knowledge only."""

    @abstractmethod
    def reveals(self, position: P, move: int) -> bool:
        """Whether the move may draw chance or uncover anything, as far as the mover can tell."""

    @abstractmethod
    def obstacles(self, position: P) -> Sequence[JsonData]:
        """What the mover might reach for but cannot do: each like `describe`, with a `refusal`."""

    @abstractmethod
    def view(self, position: P, seat: int | None) -> JsonData:
        """What the seat sees, built up from what it may know."""

    @abstractmethod
    def event(self, entry: Entry) -> JsonData:
        """One event, with its `kind`. `entry.detail` is empty unless the reader saw it."""

    @abstractmethod
    def canonical(self, position: P) -> JsonData:
        """The whole truth in the game's documented form. Records digest it, so it is frozen."""

    def memory(self, position: P) -> JsonData:
        """Whatever else `restore` needs, such as who knows what. This may change by release."""
        return {}

    @abstractmethod
    def restore(self, canonical: JsonObject, memory: JsonObject, chance: Chance) -> P:
        """The position that `canonical` and `memory` came from, without its history."""

    def questions(self) -> Mapping[str, Callable[[JsonObject], JsonData]]:
        """Sums that a page may ask for apart from any table, since the client holds no rules."""
        return {}

    # The adapters. A game imports each when it is first asked for, since some are slow to load.

    @abstractmethod
    def search(self) -> "SearchAdapter": ...

    @abstractmethod
    def coach(self) -> "CoachAdapter[P]": ...

    @abstractmethod
    def playtest(self) -> "PlaytestAdapter[P]": ...

    @abstractmethod
    def observation(self, compact: bool = False) -> "ObservationAdapter": ...

    @abstractmethod
    def terminal(self, seat: int | None, labels: Sequence[str] = ()) -> "AnyTerminal": ...


def checked_version(engine: type[Engine[Any]], asked: object) -> int:
    version = engine.latest_version if asked is None else whole_number(asked)
    if version is None or version < 1:
        raise BadSetup(f"rules_version must be a whole number from 1, not {quote(asked)}")
    if version > engine.latest_version:
        raise BadSetup(
            f"version {quote(version)} of the {engine.id} rules needs a newer Crenel; "
            f"this one knows up to version {engine.latest_version}"
        )
    return version
