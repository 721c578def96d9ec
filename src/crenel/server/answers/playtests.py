"""What the routes of playtest links answer. `docs/club-api.md` explains each key."""

from typing import Annotated, Literal

from pydantic import Field
from typing_extensions import TypedDict

from crenel.server.answers import GameComponents, Options, SeatKind

QUESTIONS = ("fun", "clarity", "length", "again")
PlaytestStatus = Literal["waiting", "playing", "idle", "finished", "resigned", "abandoned"]


class Feedback(TypedDict):
    """Each answer runs from 1 to 5, and is null if its question was passed over."""

    fun: int | None
    clarity: int | None
    length: Annotated[int | None, Field(description="1 is far too short, and 5 far too long")]
    again: int | None
    comment: str


class FeedbackForm(TypedDict):
    question: Annotated[str, Field(description="The designer's own, for the comment; or empty")]
    feedback: Feedback | None


class PlaytestHead(TypedDict):
    id: str
    game: str
    name: str
    note: str
    question: str
    url: str
    closed: bool
    created_at: float


class Playtest(PlaytestHead):
    players: list[int]
    rules_version: int
    options: Options
    components: GameComponents


class OwnPlaytest(PlaytestHead):
    key: Annotated[str, Field(description="A token for this playtest's results, on any device")]
    results_url: str
    tables: int


class OwnPlaytests(TypedDict):
    playtests: list[OwnPlaytest]


class PlaytestSeat(TypedDict):
    kind: SeatKind
    name: str | None
    bot: str | None
    left: Annotated[bool, Field(description="Its person resigned, abandoned or let a bot play")]
    seconds: Annotated[float, Field(description="What its person took over their moves")]
    score: int | None
    place: int | None
    feedback: Feedback | None


class PlaytestTable(TypedDict):
    id: str
    status: PlaytestStatus
    created_at: float
    updated_at: float
    seconds: Annotated[float, Field(description="Of play, without the long breaks")]
    moves: int
    has_record: bool
    seats: list[PlaytestSeat]


class PlaytestResults(TypedDict):
    playtest: OwnPlaytest
    tables: list[PlaytestTable]


class Interval(TypedDict):
    value: float
    low: float
    high: float


class CardUse(TypedDict):
    id: str
    name: str
    played: Annotated[float, Field(description="The share of seats that played it")]


class Headlines(TypedDict):
    players: int
    games: int
    turns: Annotated[Interval, Field(description="The mean, for each player")]
    best_score: Interval
    seats: list[Interval]
    endings: dict[str, Interval]
    cards: list[CardUse]


class BotHeadlines(Headlines):
    bot: str
    run: str


class PlaytestFigures(TypedDict):
    people: list[Headlines]
    bots: list[BotHeadlines]
