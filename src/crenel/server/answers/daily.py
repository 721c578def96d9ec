"""What the daily castle's routes answer."""

from typing import Annotated, Literal

from pydantic import Field
from typing_extensions import TypedDict

TryStatus = Literal["playing", "finished", "late", "given_up"]
Par = Annotated[int | None, Field(description="`hard`'s score; null until it has played")]
Place = Annotated[int, Field(description="1 is first, and a tie shares the better place")]


class DailyTry(TypedDict):
    status: Annotated[TryStatus, Field(description="`late` was finished after its day")]
    table: Annotated[str | None, Field(description="Null if the operator has deleted it")]
    score: int | None
    place: Annotated[int | None, Field(description="For a guest, the one that a name would get")]


class DailyRow(TypedDict):
    id: str
    name: str
    place: Place
    score: int
    table: Annotated[str | None, Field(description="Null while it is secret from you, or deleted")]


class DailySummary(TypedDict):
    day: str
    par: Par
    players: Annotated[list[DailyRow], Field(description="The best first")]
    you: DailyTry | None


class Daily(DailySummary):
    game: str
    player_count: Annotated[int, Field(description="All on the leaderboard, shown or not")]
    over: bool
    seed: Annotated[str | None, Field(description="Null until the day is over")]
    next_in: Annotated[float, Field(description="Seconds until the next deal")]


class DailyHistory(TypedDict):
    days: Annotated[list[DailySummary], Field(description="Each with only its first places")]
    next: Annotated[str | None, Field(description="Send as `before` for the next page")]


class DailyTable(TypedDict):
    id: str
