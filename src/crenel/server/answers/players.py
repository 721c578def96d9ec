"""What the routes about players, their history and the lobby answer."""

from typing import Annotated, Literal

from pydantic import Field
from typing_extensions import TypedDict

from crenel.server.answers import Summary


class Rating(TypedDict):
    rating: int
    games: int
    provisional: bool


class NamedPlayer(TypedDict):
    id: str
    name: Annotated[str | None, Field(description="Null for a guest")]


class Player(NamedPlayer):
    ratings: Annotated[dict[str, Rating], Field(description="For each game played rated")]


class Me(Player):
    has_password: bool
    suggested: Annotated[dict[str, str], Field(description="For each game, a fitting bot")]


class Session(TypedDict):
    player: Me | None
    sign_up: Literal["open", "invited"]


class SignedIn(TypedDict):
    id: str
    token: str


class Device(TypedDict):
    id: str
    label: str
    created_at: float
    seen_at: float
    current: bool


class Devices(TypedDict):
    devices: list[Device]


class DeviceLink(TypedDict):
    url: str
    code: str
    seconds: float


class LinkPreview(TypedDict):
    kind: Literal["device", "recovery", "invitation"]
    name: str | None


class Claimed(TypedDict):
    tables: Annotated[list[str], Field(description="Those at which that token is now yours")]


class HistoryEntry(Summary):
    rating: Annotated[int | None, Field(description="The player's, after a rated game")]
    rating_change: int | None


class History(TypedDict):
    tables: list[HistoryEntry]
    next: Annotated[str | None, Field(description="Send as `after` for the next page")]
    previous: Annotated[str | None, Field(description="Send as `before` for the page before")]


class RatingPoint(TypedDict):
    at: Annotated[float | None, Field(description="Null for another player's private table")]
    rating: int


class BestScore(TypedDict):
    players: int
    score: int
    table: Annotated[str | None, Field(description="Null if it has been deleted")]
    at: float


class GameRecord(TypedDict):
    played: int
    won: int
    rank: Annotated[int | None, Field(description="On the leaderboard")]
    chart: Annotated[list[RatingPoint], Field(description="After each of the latest rated games")]
    bots: dict[str, int]
    best_scores: list[BestScore]


class Rivalry(TypedDict):
    id: Annotated[str | None, Field(description="Null for a bot")]
    name: str | None
    bot: str | None
    ahead: int
    level: int
    behind: int


class Profile(Player):
    created_at: float
    games: dict[str, GameRecord]
    rivals: list[Rivalry]
    yours: Annotated[Rivalry | None, Field(description="Your own record against this player")]


class Ranked(NamedPlayer, Rating):
    rank: Annotated[int | None, Field(description="Null if provisional, or a guest's")]


class Leaderboard(TypedDict):
    players: list[Ranked]
    bots: dict[str, int]
    you: Ranked | None
    ranked: Annotated[int, Field(description="How many players have a rank")]
    games_to_rank: int


class Listing(Summary):
    clock: int | None
    standard: Annotated[bool, Field(description="The default rules and components, and no hints")]
    ratings: Annotated[list[Rating | None], Field(description="For each seat")]


class Lobby(TypedDict):
    tables: Annotated[list[Listing], Field(description="With an open seat")]
    running: list[Listing]


class Seated(TypedDict):
    id: str
    token: Annotated[str | None, Field(description="Null if your cookie had the seat already")]
