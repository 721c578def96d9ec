"""What the lab measures, under the keys of `summary.json`."""

from typing import Literal, NotRequired, TypedDict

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
    win_share: NotRequired[Estimate]
    gain: NotRequired[Estimate]  # alone: the stronger bot's score less the weaker's


class Score(TypedDict):
    """Of a game's best score, which alone is the only one."""

    mean: Estimate
    usual: list[float]  # the first and ninth deciles
    histogram: list[list[int]]
    parts: dict[str, float]  # the mean of each; only alone


class Funnel(TypedDict):
    """A seat counts once a game at each stage that the card reached with it."""

    kind: str
    id: str
    name: str
    effect: str  # what taking effect means for it
    seats: int  # of all the games followed
    counts: dict[str, int]  # by stage
    # As a share of those at the stage before; of all for `drawn`; of `drawn` for what is left over.
    rates: dict[str, Estimate]


class ElementResult(TypedDict):
    kind: str
    id: str
    name: str
    pairs: int
    used: Estimate
    worth: Estimate
    verdict: ElementVerdict
    trials: int
    trials_to_settle: int | None  # in all, if it is unclear and the figures stay as they are


class WorthChange(TypedDict):
    kind: str
    id: str
    name: str
    before: ElementResult | None  # None where the variant lacks it
    after: ElementResult | None
    change: Estimate | None
    real: bool


class Figures(TypedDict):
    """What any finished games of one set-up show, whoever played them."""

    players: int
    games: int
    seats: list[Estimate]  # none alone
    length: Length
    endings: list[Ending]
    cut_off: Estimate
    lead: Lead
    choices: Estimate
    idle: Estimate
    score: Score
    funnel: list[Funnel]


class CountResult(Figures):
    """A report's figures for one player count."""

    seat_verdict: SeatVerdict
    margin: float
    strong: float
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
