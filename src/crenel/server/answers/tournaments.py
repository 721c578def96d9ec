"""What the routes about tournaments answer."""

from typing import Annotated, Literal

from pydantic import Field
from typing_extensions import TypedDict

from crenel.server.answers import Status
from crenel.server.answers.players import NamedPlayer

EntrantStatus = Literal["active", "withdrawn", "absent", "removed"]


class TournamentCreated(TypedDict):
    id: str


class TournamentHead(TypedDict):
    id: str
    name: str
    game: str
    table_size: int
    round_count: Annotated[int, Field(description="How many are planned")]
    round: Annotated[int, Field(description="The latest that has been paired, from 1")]
    clock: Annotated[int | None, Field(description="Seconds for a turn; null on cardboard")]
    rated: bool
    listed: bool
    cardboard: bool
    status: Status
    cancelled: bool
    organiser: NamedPlayer
    created_at: float


class TournamentTable(TypedDict):
    id: Annotated[str | None, Field(description="Null on cardboard")]
    number: int
    players: Annotated[list[str], Field(description="Ids, in seat order")]
    status: Literal["playing", "over"]
    places: Annotated[list[int] | None, Field(description="Null without a result")]
    scores: list[int | None] | None
    points: list[float] | None
    entered: Annotated[bool, Field(description="Whether the result is the organiser's")]


class TournamentRound(TypedDict):
    number: int
    tables: list[TournamentTable]
    byes: list[str]


class TournamentStanding(TypedDict):
    id: str
    name: Annotated[str | None, Field(description="Null for a deleted player")]
    rank: int
    points: float
    rival_points: Annotated[float, Field(description="Their rivals' average: the first tie-break")]
    wins: int
    played: int
    status: EntrantStatus
    is_player: Annotated[bool, Field(description="False if the organiser added them by name")]


class TournamentState(TournamentHead):
    fewest_entrants: int
    rounds: list[TournamentRound]
    standings: list[TournamentStanding]
    removed: Annotated[list[NamedPlayer], Field(description="Turned away before they had played")]


class Tournament(TournamentState):
    invitation: str


class TournamentListing(TournamentHead):
    entrants: int
    yours: Annotated[bool, Field(description="Whether you organise it or have entered")]


class Tournaments(TypedDict):
    tournaments: list[TournamentListing]
