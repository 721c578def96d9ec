"""The shapes of answers, for OpenAPI. Answers are built without them, and tested against them."""

from typing import Any, Literal

from pydantic import BaseModel, ConfigDict, Field

Status = Literal["waiting", "playing", "over"]


class Open(BaseModel):
    """Its other keys depend on its kind."""

    model_config = ConfigDict(extra="allow")


class Event(Open):
    kind: str


class Choice(Open):
    kind: str
    text: str
    reveals: bool


class Obstacle(Open):
    refusal: str


class Message(Open):
    kind: str
    at: float
    seat: int | None
    name: str | None


class Outcome(BaseModel):
    reason: str
    scores: list[int]
    parts: list[dict[str, int]]
    winners: list[int]
    cut_off: bool


class Seen(BaseModel):
    seat: int | None = Field(description="Whose view this is; null for a spectator")
    to_move: int | None
    view: dict[str, Any] | None
    legal_moves: list[str]
    choices: list[Choice]
    obstacles: list[Obstacle]
    outcome: Outcome | None
    events: list[Event]
    event_count: int


class Position(Seen):
    game: str
    options: dict[str, int | str]
    components: dict[str, Any]
    movers: list[int]


class Seat(BaseModel):
    kind: Literal["person", "bot", "open"]
    name: str | None
    bot: str | None
    left: bool = Field(description="A person's seat that `bot` plays for now")
    quit: bool = Field(description="Its person has abandoned the game")
    mine: bool
    host: bool


class LiveSeat(Seat):
    connected: bool
    awaited: bool = Field(description="Its person has yet to come to this rematch")
    timeouts: int = Field(description="Turns lost to the clock since its person last moved")


class Clock(BaseModel):
    seconds: int
    remaining: float | None


class Table(Seen):
    id: str
    game: str
    options: dict[str, int | str]
    rules_version: int
    latest_rules_version: int
    variant: bool
    hints: bool
    practice: bool
    status: Status
    abandoned: bool = Field(description="It is over without an outcome")
    version: int = Field(description="Send this with a move or an undo")
    revision: int = Field(description="Rises with every stored change")
    seats: list[LiveSeat]
    host: bool
    first: int | Literal["lot"]
    spectators: int
    invitation: str
    clock: Clock | None
    can_undo: bool
    undo_count: int
    last_move_event_count: int
    messages: list[Message]
    message_count: int
    rematch: str | None


class Error(BaseModel):
    error: str
    message: str
    code: str | None = Field(None, description="The rule that refused a move, or a closer cause")
    index: int | None = Field(None, description="Which move it refused")
    limit: str | None = None
    value: float | None = Field(None, description="What that limit is")
    retry_after: int | None = None
    table: Table | None = Field(None, description="With a 409, the table as it is now")


class Rematched(BaseModel):
    id: str


class Created(Rematched):
    token: str


class Joined(BaseModel):
    seat: int
    token: str


class Link(Joined):
    url: str


class Events(BaseModel):
    seat: int | None
    start: int = Field(alias="from")
    events: list[Event]
    event_count: int
    undo_count: int


class Messages(BaseModel):
    start: int = Field(alias="from")
    messages: list[Message]
    message_count: int


class Record(BaseModel):
    format: int
    game: str
    rules_version: int
    players: int
    options: dict[str, int | str]
    seed: str
    moves: list[str]
    digest: str
    components: dict[str, Any]


class RecordedSeat(BaseModel):
    name: str | None
    bot: str | None


class TableRecord(Record):
    seats: list[RecordedSeat]


class Summary(BaseModel):
    id: str
    game: str
    status: Status
    abandoned: bool
    seats: list[Seat]
    host: bool
    to_move: int | None
    your_turn: bool
    practice: bool
    outcome: Outcome | None
    rematch: str | None
    updated_at: float


class Summaries(BaseModel):
    tables: list[Summary]
    gone: list[str]


class NumberOption(BaseModel):
    kind: Literal["number"]
    name: str
    default: int
    low: int
    high: int


class ChoiceOption(BaseModel):
    kind: Literal["choice"]
    name: str
    default: str
    choices: list[str]


class Game(BaseModel):
    id: str
    players: list[int]
    options: list[NumberOption | ChoiceOption]
    presets: dict[str, dict[str, int | str]]
    questions: list[str]


class Games(BaseModel):
    games: list[Game]
    bots: list[str]
    share_url: str | None
    limits: dict[str, float]
    lab: bool
    printable: list[str]


class Health(BaseModel):
    status: Literal["ok"]
