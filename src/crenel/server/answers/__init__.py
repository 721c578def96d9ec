"""What the routes and the socket answer. `docs/http.md` explains each key.

The OpenAPI description is made from these, and the client's types from that.
"""

from collections.abc import Mapping
from typing import Annotated, Literal, NotRequired

from pydantic import Field
from typing_extensions import TypeAliasType, TypedDict

from crenel.util.json_data import JsonData, JsonObject

# A game's own data passes through unchecked. The description gives each game's types for it.
GameView = TypeAliasType("GameView", JsonData)
GameChoice = TypeAliasType("GameChoice", JsonData)
GameObstacle = TypeAliasType("GameObstacle", JsonData)
GameEvent = TypeAliasType("GameEvent", JsonData)
GameConsequence = TypeAliasType("GameConsequence", JsonData)
GameComponents = TypeAliasType("GameComponents", JsonData)

Options = Mapping[str, int | str]
Status = Literal["waiting", "playing", "over"]
SeatKind = Literal["person", "bot", "open"]
MoveCount = Annotated[int, Field(ge=0, le=2**31, description="How many moves have been made")]
RunKind = Literal["report", "compare"]
MessageKind = Literal[
    "chat", "joined", "unseated", "renamed", "started", "link_reissued", "left", "returned",
    "quit", "abandoned", "token_replaced", "undone", "timed_out", "bot_failed", "rematch",
    "resigned",
]  # fmt: skip


class MessageHead(TypedDict):
    kind: MessageKind
    at: float
    seat: int | None
    name: str | None


class MessageDetails(TypedDict, total=False):
    text: str
    old_name: str | None
    by_lot: bool
    bot: str
    by_host: bool
    by_clock: bool
    table: str


class Message(MessageHead, MessageDetails):
    pass


class Outcome(TypedDict):
    reason: str
    scores: list[int]
    parts: list[dict[str, int]]
    winners: list[int]
    cut_off: bool


class SeatView(TypedDict):
    seat: Annotated[int | None, Field(description="Whose view this is; null for a spectator")]
    to_move: int | None
    view: GameView | None
    legal_moves: list[str]
    choices: list[GameChoice]
    obstacles: list[GameObstacle]
    outcome: Outcome | None
    events: list[GameEvent]
    event_count: int


class GameSetup(TypedDict):
    game: str
    options: Options
    components: GameComponents


class Position(GameSetup, SeatView):
    movers: list[int]
    rounds: Annotated[list[int], Field(description="Each move's round, from 1")]


class Seat(TypedDict):
    kind: SeatKind
    name: str | None
    bot: str | None
    left: Annotated[bool, Field(description="A person's seat that `bot` plays for now")]
    quit: Annotated[bool, Field(description="Its person has abandoned the game")]
    resigned: bool
    player: Annotated[str | None, Field(description="The id of the player whose seat it is")]
    mine: bool
    host: bool


class TableSeat(Seat):
    connected: bool
    awaited: Annotated[bool, Field(description="Its person has yet to come to this rematch")]
    timeouts: Annotated[int, Field(description="Turns lost to the clock since its person moved")]


class Clock(TypedDict):
    seconds: int
    remaining: float | None


class Stakes(TypedDict):
    listed: bool
    rated: bool
    tournament: str | None
    daily: Annotated[str | None, Field(description="The day whose daily castle this is")]
    playtest: Annotated[str | None, Field(description="The link whose designer sees this game")]
    secret_until: Annotated[float | None, Field(description="When that day ends, if it has not")]
    competitive: Annotated[bool, Field(description="Rated, in a tournament or a daily castle")]
    places: Annotated[list[int] | None, Field(description="At the end: 1 is first; ties share")]


class TableHead(Stakes):
    id: str
    game: str
    options: Options
    rules_version: int
    latest_rules_version: int
    variant: bool
    hints: bool
    practice: bool
    status: Status
    abandoned: Annotated[bool, Field(description="It is over without an outcome")]
    version: Annotated[int, Field(description="Send this with a move or an undo")]
    revision: Annotated[int, Field(description="Rises with every stored change")]
    seats: list[TableSeat]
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


class Table(TableHead, SeatView):
    pass


class Polled(TypedDict):
    tag: str
    table: Annotated[Table | None, Field(description="Null if `tag` is the one that was sent")]


class Pong(TypedDict):
    pong: float | None


class ErrorHead(TypedDict):
    error: str
    message: str


class ErrorDetails(TypedDict, total=False):
    code: Annotated[str, Field(description="The rule that refused a move, or a closer cause")]
    index: Annotated[int, Field(description="Which move it refused")]
    limit: str
    value: Annotated[int | float, Field(description="What that limit is")]
    retry_after: int
    table: Annotated[Table, Field(description="With a 409, the table as it is now")]
    id: Annotated[str, Field(description="The saved variant that stands in the way")]
    revision: int
    yours: bool


class Error(ErrorHead, ErrorDetails):
    pass


class Rematched(TypedDict):
    id: str


class Created(Rematched):
    token: str


class Joined(TypedDict):
    seat: int
    token: Annotated[str | None, Field(description="Null if your cookie has the seat already")]


class Link(TypedDict):
    seat: int
    token: str
    url: str


Events = TypedDict(
    "Events",
    {
        "seat": int | None,
        "from": int,
        "events": list[GameEvent],
        "event_count": int,
        "undo_count": int,
    },
)
Messages = TypedDict("Messages", {"from": int, "messages": list[Message], "message_count": int})


class Record(GameSetup):
    format: int
    rules_version: int
    players: int
    seed: str
    moves: list[str]
    digest: str


class RecordedSeat(TypedDict):
    name: str | None
    bot: str | None


class TableRecord(Record):
    seats: list[RecordedSeat]


class Summary(Stakes):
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


class Summaries(TypedDict):
    tables: list[Summary]
    gone: list[str]


class NumberOption(TypedDict):
    kind: Literal["number"]
    name: str
    default: int
    low: int
    high: int
    since: int
    implied: bool


class ChoiceOption(TypedDict):
    kind: Literal["choice"]
    name: str
    default: str
    choices: list[str]
    since: int


class Game(TypedDict):
    id: str
    players: list[int]
    options: list[NumberOption | ChoiceOption]
    presets: dict[str, Options]
    expansions: list[str]
    questions: list[str]


class Games(TypedDict):
    games: list[Game]
    bots: list[str]
    share_url: str | None
    limits: dict[str, int | float]
    lab: bool
    printable: list[str]


class RulesPage(TypedDict):
    html: str


class Health(TypedDict):
    status: Literal["ok"]


# The coach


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
    random_cost: Annotated[float, Field(description="What random moves would cost on average")]
    usual: Annotated[float, Field(description="The mover's chance after the likeliest moves")]
    played: ValuedTurn
    better: ValuedTurn | None


class ReviewSlice(TypedDict):
    points: list[Point]
    turns: list[ReviewedTurn]
    next: Annotated[int | None, Field(description="The next slice's `from`; null after the last")]


# The lab


class Column(TypedDict):
    name: str
    path: list[str]
    kind: Literal["number", "text", "phrase", "word", "words"]
    choices: list[str]
    low: int | None
    high: int | None
    capitals: bool
    optional: bool


class PlayerCountFault(TypedDict):
    players: int
    message: str


class CheckedVariant(TypedDict):
    options: JsonObject
    components: GameComponents
    faults: list[PlayerCountFault]
    fault: None


Tryout = TypedDict("Tryout", {"record": str, "from": int})


class UnplayableVariant(TypedDict):
    fault: str


class Exported(TypedDict):
    text: str
    left_out: list[str]


class VariantKey(TypedDict):
    id: str
    revision: int
    yours: bool


class VariantFile(TypedDict):
    format: int
    game: str
    name: str
    saved_at: float
    options: JsonObject
    components: JsonObject


class SavedVariant(VariantKey, VariantFile):
    pass


class VariantOutline(VariantKey):
    name: str
    saved_at: float
    fault: NotRequired[str]


class Finding(TypedDict):
    topic: str
    tone: Literal["warning", "good", "plain"]
    headline: str
    details: list[str]
    variant: NotRequired[int]


class Run(TypedDict):
    id: str
    game: str
    players: int
    kind: RunKind
    name: str
    bot: str
    games: int
    started_at: float
    status: Literal["running", "done", "failed", "stopped"]
    progress: float
    yours: bool
    findings: list[Finding]
    translations: dict[str, list[Finding]]  # by language; `findings` are in English
    fault: Error | None


class LabPage(TypedDict):
    table: str
    columns: list[Column]
    variants: list[VariantOutline]
    earlier: list[VariantOutline]
    runs: list[Run]
    bots: list[str]
