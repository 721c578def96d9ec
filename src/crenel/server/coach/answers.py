"""What the coach answers."""

from typing import Annotated

from pydantic import Field
from typing_extensions import TypedDict

from crenel.server.answers import GameChoice, GameConsequence

MoveCount = Annotated[int, Field(ge=0, le=2**31, description="How many moves have been made")]


class ValuedTurn(TypedDict):
    moves: list[GameChoice]
    consequences: list[GameConsequence]
    chance: Annotated[float, Field(description="The mover's share of the win; in solo, the score")]


class Hint(TypedDict):
    turns: list[ValuedTurn]


class Point(TypedDict):
    move: MoveCount
    chances: list[float]


class ReviewedTurn(TypedDict):
    move: MoveCount
    cost: float
    played: ValuedTurn
    better: ValuedTurn | None


class ReviewSlice(TypedDict):
    points: list[Point]
    turns: list[ReviewedTurn]
    next: Annotated[int | None, Field(description="The next slice's `from`; null after the last")]
