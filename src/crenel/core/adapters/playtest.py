"""What a game tells the lab, which knows no game."""

from abc import ABC, abstractmethod
from collections.abc import Mapping
from dataclasses import dataclass
from typing import ClassVar, Generic, TypeVar

from crenel.core.position import Position

P = TypeVar("P", bound=Position)

TACTIC = "tactic"


@dataclass(frozen=True)
class Element:
    """Something that a player can be denied: a card, a room or a tactic."""

    kind: str
    id: str
    name: str

    @property
    def key(self) -> str:
        return f"{self.kind}:{self.id}"


class PlaytestAdapter(ABC, Generic[P]):
    """Measures a game for the lab, and may look at its secrets."""

    title: ClassVar[str]
    # Each reason for an ending, worded to follow "end".
    endings: ClassVar[Mapping[str, str]]
    # What `standings` and `option_count` count, for the report.
    lead_words: ClassVar[str]
    option_words: ClassVar[str]

    elements: list[Element]
    # The names of what is left out of `elements` because nobody can win without it.
    essentials: tuple[str, ...] = ()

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

    def without(self, element: Element, position: P, moves: list[int]) -> list[int]:
        """The moves left to a player who is denied the element. There may be none."""
        return [move for move in moves if element not in self.uses(position, move)]
