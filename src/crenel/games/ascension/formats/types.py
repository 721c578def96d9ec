"""The JSON that a seat is shown. docs/games/ascension-data.md says what each key means."""

from typing import Literal, NotRequired

from typing_extensions import TypedDict

from crenel.games.ascension.model.cards import Row
from crenel.games.ascension.model.moves import Step
from crenel.games.ascension.model.state import Ending
from crenel.games.ascension.model.steps import Verb, When, Whom

DefenceEffect = Literal["wizard", "barricade"]
Absorber = Literal["wizard", "barricade", "block"]
Pair = Literal["granaries", "watchtowers"]
PlayKind = Literal[
    "build", "roof", "wizard", "barricade", "steal", "raid", "hit", "seize", "action", "react"
]


class Words(TypedDict):
    en: str
    ja: str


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
    # Only with designed cards or several plays a turn, like the other keys that are not required.
    working: NotRequired[list[str]]
    blocks: NotRequired[int]
    skips: NotRequired[int]
    owed_plays: NotRequired[int]


class Attack(TypedDict):
    card: str
    left: int
    rival: int | None


class Task(TypedDict):
    card: str
    seat: int
    attacker: int | None
    verb: Verb
    target: Whom
    left: int
    victim: int | None
    place: Place | None
    steps_left: int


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
    active: NotRequired[int | None]
    plays_left: NotRequired[int]
    plays_made: NotRequired[int]
    tasks: NotRequired[list[Task]]


class PassMove(TypedDict):
    kind: Literal["pass", "decline"]
    card: None
    rival: None
    place: None
    plays_made: NotRequired[int]
    step: NotRequired[Literal["react", "build"]]


class CardMove(TypedDict):
    kind: Literal["roof", "wizard", "discard", "recover"]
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
    answerable: NotRequired[bool]


class StepMove(TypedDict):
    kind: Literal["action", "choose"]
    card: str
    rival: int | None
    place: None
    copies: int
    verb: Verb
    count: int
    answerable: NotRequired[bool]


class ReactMove(TypedDict):
    kind: Literal["react"]
    card: str
    rival: None
    place: None
    copies: int


class Target(TypedDict):
    card: str
    rival: int
    place: Place
    target: str


class Strike(Target):
    height: int


class Hit(Strike):
    kind: Literal["hit"]
    absorbed_by: Absorber | None
    lost: str | None


class Seize(Strike):
    kind: Literal["seize"]
    to: Row | Literal["hand"]


class Aimed(Target):
    copies: int
    left: int
    answerable: NotRequired[bool]


class HitMove(Aimed, Hit): ...


class SeizeMove(Aimed, Seize): ...


class LookMove(TypedDict):
    kind: Literal["look"]
    card: None
    rival: int
    place: None


AttackMove = RobMove | HitMove | SeizeMove | StepMove
Move = PassMove | CardMove | BuildMove | BarricadeMove | AttackMove | ReactMove | LookMove


class Obstacle(TypedDict):
    kind: PlayKind | Literal["look", "choose", "recover"]
    card: str | None
    rival: int | None
    place: Place | None
    refusal: str


class Held(TypedDict):
    kind: Literal["held"]
    cards: int
    roofs: int
    draws: int


class Does(TypedDict):
    kind: Literal["does"]
    card: str
    text: Words


Consequence = Held | Does


class BySeat(TypedDict):
    seat: int


class Cards(TypedDict):
    count: int
    cards: list[str] | None


class DrawEvent(BySeat, Cards):
    kind: Literal["deal", "draw"]


class StepDrawEvent(BySeat, Cards):
    kind: Literal["draw"]
    card: str


class TurnEvent(BySeat):
    kind: Literal["turn"]
    turn: int


class PassEvent(BySeat):
    kind: Literal["pass", "decline", "skipped"]


class CardEvent(BySeat):
    kind: Literal["roof", "wizard", "discard", "no_build", "limit"]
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
    kind: Literal["action", "react"]
    card: str
    copies: int
    rival: int | None


class NoReactionEvent(BySeat):
    kind: Literal["no_reaction"]
    card: str
    rival: int


class TriggerEvent(BySeat):
    kind: Literal["trigger"]
    card: str
    when: When
    rival: int | None


class HitEvent(BySeat, Hit): ...


class SeizeEvent(BySeat, Seize): ...


class FizzleEvent(BySeat):
    kind: Literal["fizzle"]
    card: str
    count: int
    verb: NotRequired[Verb]


class HandEvent(BySeat, Cards):
    kind: Literal["rival_draw", "forfeit", "recover"]
    card: str
    rival: int | None


class TallyEvent(BySeat):
    kind: Literal["play", "skip", "block"]
    card: str
    rival: int | None
    count: int


class RobEvent(BySeat, Cards):
    kind: Literal["steal", "raid"]
    card: str
    rival: int


class LookEvent(BySeat, Cards):
    kind: Literal["look"]
    rival: int


class StepLookEvent(LookEvent):
    card: str


class ReshuffleEvent(TypedDict):
    kind: Literal["reshuffle"]
    count: int


class EndEvent(TypedDict):
    kind: Literal["end"]
    reason: Ending
    winners: list[int]


PlayEvent = PassEvent | CardEvent | BuildEvent | BarricadeEvent | ActionEvent
AttackEvent = HitEvent | SeizeEvent | FizzleEvent | RobEvent
StepEvent = AttackEvent | StepLookEvent | StepDrawEvent | HandEvent | TallyEvent
TableEvent = TurnEvent | LookEvent | DrawEvent | ReshuffleEvent | EndEvent
Event = TableEvent | PlayEvent | StepEvent | NoReactionEvent | TriggerEvent
