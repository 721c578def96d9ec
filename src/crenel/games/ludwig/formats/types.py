"""What the game shows, as `docs/games/ludwig-data.md` explains it. None stands for a secret."""

from typing import TYPE_CHECKING, Literal, TypeAlias

from typing_extensions import TypedDict

from crenel.games.ludwig.model.goals import Measure
from crenel.games.ludwig.model.phases import Ending, Phase
from crenel.games.ludwig.model.room_types import RoomType

Side: TypeAlias = Literal["N", "E", "S", "W"]
Level: TypeAlias = Literal["up", "down"]
DoorState: TypeAlias = Literal["joined", "external", "courtyard", "blocked"]
GainReason: TypeAlias = Literal["tile", "connection", "adjacent", "castle", "living", "activity"]
CountUse: TypeAlias = Literal["favor", "bonus_card", "empty_stack", "tie"]
TieBreak: TypeAlias = Literal["square_feet", "money", "shared"]
# A door's x, y and side. It is a list, and only a tuple can tell JSON Schema what stands where.
if TYPE_CHECKING:
    Join: TypeAlias = list[int | Side]
else:
    Join = tuple[int, int, Side]


class Face(TypedDict):
    tile: str
    down: bool


class TilePosition(TypedDict):
    x: int
    y: int
    turns: int


class LaidTile(TilePosition):
    name: str
    down: bool


class BuiltTile(LaidTile):
    score: int
    complete: bool
    doors: list[DoorState]
    levels: list[Level]
    joined: list[int]
    adjacent: list[int]


class CastleView(TypedDict):
    tiles: list[BuiltTile]


class CardView(TypedDict):
    id: str
    count: int
    points: int


class ScoreParts(TypedDict):
    start: int
    rooms: int
    rewards: int
    favors: int
    bonus_cards: int | None
    money: int
    empty_stacks: int


class SeatView(TypedDict):
    score: int
    money: int
    square_feet: int
    parts: ScoreParts
    bonus_cards: int
    hand: list[CardView] | None
    castle: CastleView


class Space(TypedDict):
    price: int
    room: str | None
    coins: int
    priced: bool


class DeckTile(TypedDict):
    size: int
    seat: int
    room: str | None


class Stack(TypedDict):
    size: int
    left: int
    cards_drawn: int


class FavorView(TypedDict):
    id: str
    counts: list[int]
    points: list[int]


class WaitingReward(TypedDict):
    type: RoomType
    indexes: list[int]


class Looking(TypedDict):
    size: int
    picked: int
    rooms: list[str] | None


class View(TypedDict):
    phase: Phase
    to_move: int | None
    round: int
    round_limit: int
    last_round: bool
    idle_left: int | None
    master_builder: int
    market: list[Space]
    to_price: list[int]
    room_cards: int
    deck_tiles: list[DeckTile]
    stacks: list[Stack]
    hallways: int
    stairs: int
    bonus_deck: int
    favors: list[FavorView]
    seats: list[SeatView]
    placing: Face | None
    rewarding: int | None
    waiting: list[WaitingReward]
    extra_turns: int
    corridor_used: bool
    drawn: list[CardView] | None
    looking: Looking | None


class Gain(TypedDict):
    index: int
    reason: GainReason
    other: int | None
    points: int


class Completion(TypedDict):
    index: int
    tile: str
    type: RoomType


class Payment(TypedDict):
    price: int
    coins: int
    paid_to: int | None


class Payout(TypedDict):
    type: RoomType
    points: int
    money: int


class ScoredTile(Face, TilePosition):
    kind: Literal["place"]
    points: int
    gains: list[Gain]


class CardMove(TypedDict):
    kind: Literal["return", "keep"]
    card: str
    count: int
    points: int


class PriceMove(TypedDict):
    kind: Literal["price"]
    room: str
    price: int
    coins: int


class BuyMove(Face, Payment):
    kind: Literal["buy"]
    cost: int
    money_after: int
    space: int | None


class BankMove(TypedDict):
    kind: Literal["bank"]
    money: int


class PlaceMove(ScoredTile):
    same_turns: list[int]
    joins: list[Join]
    joined: list[int]
    adjacent: list[int]
    blocks: list[int]
    completes: list[Completion]


class RewardMove(Completion):
    kind: Literal["reward"]


class ChooseMove(Payout):
    kind: Literal["choose"]
    lapses: bool


class FreeMove(Face):
    kind: Literal["free"]


class LookMove(TypedDict):
    kind: Literal["look"]
    size: int
    left: int


class PickMove(TypedDict):
    kind: Literal["pick"]
    room: str


class PassMove(TypedDict):
    kind: Literal["decline", "done"]


Move: TypeAlias = (
    CardMove | PriceMove | BuyMove | BankMove | PlaceMove | RewardMove | ChooseMove | FreeMove
    | LookMove | PickMove | PassMove
)  # fmt: skip


class BuyObstacle(BuyMove):
    refusal: str


class FreeObstacle(FreeMove):
    refusal: str


class LookObstacle(LookMove):
    refusal: str


Obstacle: TypeAlias = BuyObstacle | FreeObstacle | LookObstacle


class OfSeat(TypedDict):
    seat: int


class DrawEvent(OfSeat):
    kind: Literal["deal", "draw"]
    count: int
    cards: list[str] | None


class RoundEvent(OfSeat):
    kind: Literal["round"]
    round: int


class RefillEvent(TypedDict):
    kind: Literal["refill"]
    room: str
    size: int
    source: Literal["card", "deck"]


class MissEvent(TypedDict):
    kind: Literal["miss"]
    size: int


class DeckEvent(TypedDict):
    kind: Literal["last_round", "reshuffle"]


class CardEvent(OfSeat):
    kind: Literal["return", "keep"]
    card: str | None


class PriceEvent(OfSeat, PriceMove): ...


class BuyEvent(OfSeat, Payment):
    kind: Literal["buy"]
    tile: str


class BankEvent(OfSeat, BankMove): ...


class PlaceEvent(OfSeat, ScoredTile):
    index: int


class CompletionEvent(OfSeat, Completion):
    kind: Literal["complete", "choose", "lapse"]


class RewardEvent(OfSeat, RewardMove, Payout): ...


class FreeEvent(OfSeat):
    kind: Literal["free"]
    tile: str


class TurnEvent(OfSeat):
    kind: Literal["decline", "extra_turn"]


class LookEvent(OfSeat):
    kind: Literal["look"]
    size: int
    rooms: list[str] | None


class PickEvent(OfSeat):
    kind: Literal["pick"]
    size: int
    room: str | None
    to: Literal["deck", "box"]


class ShuffleEvent(OfSeat):
    kind: Literal["shuffle"]
    size: int
    count: int


class CoinsEvent(TypedDict):
    kind: Literal["coins"]
    rooms: list[str]
    money: int


class ClearEvent(TypedDict):
    kind: Literal["clear"]
    rooms: list[str]


class EndEvent(TypedDict):
    kind: Literal["end"]
    reason: Ending


Event: TypeAlias = (
    DrawEvent | RoundEvent | RefillEvent | MissEvent | DeckEvent | CardEvent | PriceEvent | BuyEvent
    | BankEvent | PlaceEvent | CompletionEvent | RewardEvent | FreeEvent | TurnEvent | LookEvent
    | PickEvent | ShuffleEvent | CoinsEvent | ClearEvent | EndEvent
)  # fmt: skip


class FavorChange(TypedDict):
    kind: Literal["favor"]
    favor: str
    change: int


class CardChange(TypedDict):
    kind: Literal["bonus_card"]
    card: str
    change: int


class Opening(TypedDict):
    kind: Literal["opening"]
    rooms: list[str]


class Offer(TypedDict):
    room: str
    price: int
    points: int


class RivalsMarket(OfSeat):
    kind: Literal["market"]
    best: Offer | None
    denied: Offer | None


Consequence: TypeAlias = FavorChange | CardChange | Opening | RivalsMarket


class PlacementsAnswer(TypedDict):
    placements: list[PlaceMove]


class CastleScore(TypedDict):
    total: int
    tiles: list[int]
    square_feet: int
    bonus_cards: list[CardView]
    bonus_points: int
    money_points: int
    castle: CastleView


class IllegalCastle(TypedDict):
    illegal: str
    tile: int
    reason: str
    castle: CastleView


class SheetCount(TypedDict):
    key: str
    measure: Measure
    of: str
    count: int | None
    needed_by: list[CountUse]


class SheetLayout(TypedDict):
    tiles: list[LaidTile]
    illegal: str | None
    start: int
    points: int
    downstairs_rewards: int
    track: int


class SheetParts(TypedDict):
    track: int
    favors: int
    bonus_cards: int
    money: int
    empty_stacks: int


class SheetSeat(TypedDict):
    score: int
    place: int
    parts: SheetParts
    money: int
    square_feet: int | None
    bonus_cards: list[CardView]
    counts: list[SheetCount]
    layout: SheetLayout | None
    missing: list[str]


class SheetWarning(TypedDict):
    kind: Literal["favor_count", "favor_pair", "card_twice", "room_twice", "odd_money"]
    seats: list[int]
    names: list[str]


class SheetAnswer(TypedDict):
    seats: list[SheetSeat]
    favors: list[FavorView]
    favors_dealt: int
    winners: list[int]
    tie_break: TieBreak | None
    warnings: list[SheetWarning]


ScoreAnswer: TypeAlias = CastleScore | IllegalCastle
ANSWERS = {"placements": PlacementsAnswer, "score": ScoreAnswer, "sheet": SheetAnswer}
