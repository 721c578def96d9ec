"""What the lab measures, under the keys of `summary.json`."""

from typing import Literal, TypedDict

ElementVerdict = Literal["too_strong", "useful", "useless", "harmful", "unused", "unclear"]
SeatVerdict = Literal["fair", "slight_edge", "edge", "unclear"]


class Estimate(TypedDict):
    value: float
    low: float
    high: float


class Length(TypedDict):
    median: Estimate
    mean: Estimate
    usual: list[float]  # the first and ninth deciles
    decisions: Estimate
    histogram: list[list[float]]


class Ending(TypedDict):
    reason: str
    words: str
    share: Estimate


class Lead(TypedDict):
    changes: Estimate
    never_changes: Estimate
    halfway_games: int
    halfway_leader_wins: Estimate
    histogram: list[list[int]]


class Skill(TypedDict):
    games: int
    win_share: Estimate


class ElementResult(TypedDict):
    kind: str
    id: str
    name: str
    pairs: int
    used: Estimate
    worth: Estimate
    verdict: ElementVerdict


class CountResult(TypedDict):
    """A report's figures for one player count."""

    players: int
    seats: list[Estimate]
    seat_verdict: SeatVerdict
    length: Length
    endings: list[Ending]
    cut_off: Estimate
    lead: Lead
    choices: Estimate
    idle: Estimate
    skill: Skill
    things: list[ElementResult]
    odd_games: list[dict[str, str | int]]


class Difference(TypedDict):
    measure: str
    name: str
    is_share: bool
    before: float
    after: float
    change: Estimate
    real: bool
