"""What the routes for score sheets answer."""

from typing import Any

from typing_extensions import TypedDict


class ScoreSheetPart(TypedDict):
    revision: int
    content: dict[str, Any]


class ScoreSheet(TypedDict):
    """`score` is the game's answer to its question `sheet`."""

    id: str
    game: str
    expires_at: float
    parts: dict[str, ScoreSheetPart]
    score: Any
