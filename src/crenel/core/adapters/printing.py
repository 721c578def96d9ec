"""What the printer needs of a game whose cards can be printed."""

from abc import ABC, abstractmethod
from collections.abc import Mapping
from typing import Any, ClassVar, Literal, NamedTuple

Family = Literal["structure", "defence", "action"]


class CardWords(NamedTuple):
    name: str
    text: str
    note: str


class DeckCard(NamedTuple):
    """`effect` names its messages, which `numbers` fill in. `text` is a designer's.

    A designed card has no effect, and brings its own `words` in each language. `drawing` names one
    of the game's, for when `art` names no picture.
    """

    id: str
    name: str
    effect: str
    drawing: str
    art: str
    family: Family
    text: str
    numbers: Mapping[str, int]
    copies: int
    words: Mapping[str, CardWords] = {}
    ours: bool = False  # of one of Crenel's own expansions


class PrintingAdapter(ABC):
    # The English heading in the rules page under which the printed deck's own cards are listed.
    cards_heading: ClassVar[str]

    @abstractmethod
    def cards(self, components: Any, players: int) -> list[DeckCard]: ...
