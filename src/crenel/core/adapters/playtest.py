"""What a game tells the lab, which knows no game."""

from abc import ABC, abstractmethod
from collections.abc import Iterable
from dataclasses import dataclass
from typing import ClassVar, Generic, Literal, TypeAlias, TypeVar, get_args

from crenel.core.position import Position

P = TypeVar("P", bound=Position)

TACTIC = "tactic"

# How far a card got with one seat in one game.
Stage = Literal["drawn", "playable", "played", "took_effect", "discarded", "held"]
STAGES: tuple[Stage, ...] = get_args(Stage)
Fate: TypeAlias = tuple[Stage, str, int]  # with the card's id and the seat


@dataclass(frozen=True)
class Element:
    """Something that a player can be denied: a card, a room or a tactic."""

    kind: str
    id: str
    name: str = ""  # a tactic's is in the game's messages

    @property
    def key(self) -> str:
        return f"{self.kind}:{self.id}"


class PlaytestAdapter(ABC, Generic[P]):
    """Measures a game for the lab, and may look at its secrets.

    Its words are the game's `report` messages.
    """

    endings: ClassVar[tuple[str, ...]]
    stages: ClassVar[tuple[Stage, ...]] = STAGES
    # Whether simple bots play so fast that the lab can afford many further trials unasked.
    is_quick: ClassVar[bool] = False

    elements: list[Element]
    # The names of what is left out of `elements` because nobody can win without it.
    essentials: tuple[str, ...] = ()
    # The cards or rooms that have a funnel, essentials included.
    cards: list[Element]

    @abstractmethod
    def begins_turn(self, position: P) -> bool:
        """Whether this decision is a turn's main one."""

    @abstractmethod
    def round(self, position: P) -> int:
        """From 1. Every seat has its turn in a round."""

    @abstractmethod
    def standings(self, position: P) -> list[int]:
        """A number a seat; the highest leads."""

    @abstractmethod
    def option_count(self, position: P, moves: list[int]) -> int:
        """How many different things the turn's main decision offers, besides passing."""

    @abstractmethod
    def uses(self, position: P, move: int) -> tuple[Element, ...]:
        """The elements that a legal move makes use of."""

    @abstractmethod
    def cards_played(self, position: P, moves: list[int]) -> Iterable[str]:
        """The ids of the cards that these legal moves would play."""

    def cards_offered(self, position: P) -> Iterable[str]:
        """What the mover may reach for outside any hand. It counts as drawn."""
        return ()

    def fates_of_move(self, position: P, move: int) -> Iterable[Fate]:
        """What a move about to be made does for a card, if no event will say so."""
        return ()

    @abstractmethod
    def fates(self, position: P) -> Iterable[Fate]:
        """What a finished game tells of its cards, besides being playable and played."""

    def effect_of(self, card: str) -> str:
        """What taking effect means for the card, as a word that the messages select by."""
        return "other"

    def shows_off(self, position: P, move: int) -> bool:
        """Whether a designer who tries the move here would see all that it does."""
        return True

    def without(self, element: Element, position: P, moves: list[int]) -> list[int]:
        """The moves left to a player who is denied the element. There may be none."""
        return [move for move in moves if element not in self.uses(position, move)]
