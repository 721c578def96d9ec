"""What the lab answers."""

from typing import Literal, NotRequired

from typing_extensions import TypedDict

from crenel.server.answers import Error, GameComponents
from crenel.util.json_data import JsonObject

RunKind = Literal["report", "compare"]


class Column(TypedDict):
    name: str
    path: list[str]
    kind: Literal["number", "text", "word", "words"]
    choices: list[str]
    low: int | None
    high: int | None
    capitals: bool


class PlayerCountFault(TypedDict):
    players: int
    message: str


class CheckedVariant(TypedDict):
    options: JsonObject
    components: GameComponents
    faults: list[PlayerCountFault]
    fault: None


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
    fault: Error | None


class LabPage(TypedDict):
    table: str
    columns: list[Column]
    variants: list[VariantOutline]
    earlier: list[VariantOutline]
    runs: list[Run]
    bots: list[str]
