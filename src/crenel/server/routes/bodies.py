"""What requests may hold."""

import base64
from typing import Annotated, Any, Literal

from pydantic import BaseModel, ConfigDict, Field

from crenel.server.errors import Refused
from crenel.server.settings import Limits
from crenel.server.texts import check_length
from crenel.server.workers.jobs import GameSpec
from crenel.util.json_data import JsonObject

SeatNumber = Annotated[int, Field(ge=0, le=99)]
Starter = Annotated[
    SeatNumber | Literal["lot"], Field(description="The seat that starts, or `lot` to draw one")
]
Components = Annotated[JsonObject | None, Field(description="A variant's components, as content")]
FileName = Annotated[str, Field(max_length=255)]
Texts = Annotated[list[str], Field(fail_fast=True)]


class Body(BaseModel):
    model_config = ConfigDict(extra="forbid", strict=True)


class File(Body):
    name: FileName = Field(description="The file's name")
    content: str = Field(description="Its bytes, in base64")

    def decoded(self) -> bytes:
        try:
            return base64.b64decode(self.content, validate=True)
        except ValueError:
            raise Refused(422, "bad_request", "content: not base64") from None

    def label(self) -> str:
        return "".join(each for each in self.name if each.isprintable()) or "the file"


class NewTable(Body):
    game: str
    seats: Texts = Field(max_length=99, description="Each is `me`, `open` or a bot's name")
    name: str | None = None
    names: Annotated[list[str | None], Field(max_length=99)] | None = None
    options: JsonObject | None = None
    components: Components = None
    first: Starter | None = None
    clock: int | None = Field(None, description="Seconds for a turn")
    hints: bool = Field(False, description="Whether players may ask for hints")
    listed: bool = Field(False, description="Whether the lobby and profiles show it")
    rated: bool = False


class NameRequest(Body):
    name: str | None = None


class Undo(Body):
    version: int


class Moves(Undo):
    moves: Texts

    def check_count(self, limits: Limits) -> None:
        check_length(len(self.moves), limits, "moves_per_request", "too many moves")


class FillRequest(Body):
    player: str = Field(alias="with", description="`me`, `open` or a bot's name")


class FirstRequest(Body):
    first: Starter


class Rematch(Body):
    first: Starter | None = None


class LeaveRequest(Body):
    bot: str | None = None


class Chat(Body):
    text: str


class TableKey(Body):
    model_config = ConfigDict(extra="ignore")

    id: str
    token: str | None = None


class SummariesRequest(Body):
    tables: list[TableKey] = Field(fail_fast=True)


class SetupRequest(Body):
    players: int
    options: JsonObject | None = None
    components: Components = None

    def spec(self, game: str, rules_version: int | None = None) -> GameSpec:
        return GameSpec(game, self.players, self.options or {}, self.components, rules_version)


class PositionRequest(SetupRequest):
    """A record's other keys are passed over."""

    model_config = ConfigDict(extra="ignore")

    seed: Annotated[str, Field(pattern="^[0-9]{1,39}$")] | int
    moves: Texts = []
    seat: SeatNumber | None = None
    rules_version: Annotated[int, Field(ge=1)] | None = None


class Question(Body):
    question: dict[str, Any]
    components: Components = None


class SocketMessage(Body):
    token: str | None = None
    seat: SeatNumber | None = None
    ping: Annotated[float | int, Field(ge=-(2**53), le=2**53)] | None = None
