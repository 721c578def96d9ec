"""The JSON that a seat is shown. docs/games/ascension-data.md says what each key means."""

from typing import Literal

from typing_extensions import TypedDict

from crenel.games.ascension.model.cards import Row
from crenel.games.ascension.model.moves import Step
from crenel.games.ascension.model.state import Ending

DefenceEffect = Literal["wizard", "barricade"]
Pair = Literal["granaries", "watchtowers"]
PlayKind = Literal["build", "roof", "wizard", "barricade", "steal", "raid", "hit", "seize"]


class Place(TypedDict):
    seat: int
    row: Row
    index: int


class Defence(TypedDict):
    card: str
    hits: int


class Structure(TypedDict):
    card: str
    key: int
    barricade: Defence | None


class Look(TypedDict):
    turn: int
    cards: list[str]


class Player(TypedDict):
    hand_size: int
    height: int
    score: int
    castle: list[Structure]
    yard: list[Structure]
    wizard: Defence | None
    roof: str | None
    granaries: bool
    watchtowers: bool
    draws: int
    known: list[str]
    seen: Look | None


class Attack(TypedDict):
    card: str
    left: int
    rival: int | None


class Progress(TypedDict):
    turn: int
    to_move: int | None
    step: Step | None
    idle_turns: int
    attack: Attack | None


class View(Progress):
    seat: int | None
    turn_limit: int
    castle_height: int
    hand_limit: int
    pile: int
    discards: list[str]
    excess: int
    hand: list[str] | None
    players: list[Player]


class PassMove(TypedDict):
    kind: Literal["pass", "decline"]
    card: None
    rival: None
    place: None


class CardMove(TypedDict):
    kind: Literal["roof", "wizard", "discard"]
    card: str
    rival: None
    place: None


class BuildMove(TypedDict):
    kind: Literal["build"]
    card: str
    rival: None
    place: Place
    height: int
    starts: Pair | None


class BarricadeMove(TypedDict):
    kind: Literal["barricade"]
    card: str
    rival: None
    place: Place
    target: str


class RobMove(TypedDict):
    kind: Literal["steal", "raid"]
    card: str
    rival: int
    place: None
    copies: int
    count: int


class Target(TypedDict):
    card: str
    rival: int
    place: Place
    target: str


class Strike(Target):
    height: int


class Hit(Strike):
    kind: Literal["hit"]
    absorbed_by: DefenceEffect | None
    lost: str | None


class Seize(Strike):
    kind: Literal["seize"]
    to: Row | Literal["hand"]


class Aimed(Target):
    copies: int
    left: int


class HitMove(Aimed, Hit): ...


class SeizeMove(Aimed, Seize): ...


class LookMove(TypedDict):
    kind: Literal["look"]
    card: None
    rival: int
    place: None


Move = PassMove | CardMove | BuildMove | BarricadeMove | RobMove | HitMove | SeizeMove | LookMove


class Obstacle(TypedDict):
    kind: PlayKind | Literal["look"]
    card: str | None
    rival: int | None
    place: Place | None
    refusal: str


class Consequence(TypedDict):
    kind: Literal["held"]
    cards: int
    roofs: int
    draws: int


class BySeat(TypedDict):
    seat: int


class Cards(TypedDict):
    count: int
    cards: list[str] | None


class DrawEvent(BySeat, Cards):
    kind: Literal["deal", "draw"]


class TurnEvent(BySeat):
    kind: Literal["turn"]
    turn: int


class PassEvent(BySeat):
    kind: Literal["pass", "decline"]


class CardEvent(BySeat):
    kind: Literal["roof", "wizard", "discard"]
    card: str


class BuildEvent(BySeat):
    kind: Literal["build"]
    card: str
    place: Place
    height: int


class BarricadeEvent(BySeat):
    kind: Literal["barricade"]
    card: str
    place: Place
    target: str


class ActionEvent(BySeat):
    kind: Literal["action"]
    card: str
    copies: int
    rival: int


class HitEvent(BySeat, Hit): ...


class SeizeEvent(BySeat, Seize): ...


class FizzleEvent(BySeat):
    kind: Literal["fizzle"]
    card: str
    count: int


class RobEvent(BySeat, Cards):
    kind: Literal["steal", "raid"]
    card: str
    rival: int


class LookEvent(BySeat, Cards):
    kind: Literal["look"]
    rival: int


class ReshuffleEvent(TypedDict):
    kind: Literal["reshuffle"]
    count: int


class EndEvent(TypedDict):
    kind: Literal["end"]
    reason: Ending
    winners: list[int]


PlayEvent = PassEvent | CardEvent | BuildEvent | BarricadeEvent | ActionEvent
AttackEvent = HitEvent | SeizeEvent | FizzleEvent | RobEvent
Event = TurnEvent | PlayEvent | AttackEvent | LookEvent | DrawEvent | ReshuffleEvent | EndEvent
