"""What Arkadia shows, as `docs/games/arkadia-data.md` describes it. The client's types follow."""

from typing import Annotated, Literal, NotRequired, TypeAlias

from pydantic import WithJsonSchema
from typing_extensions import TypeAliasType, TypedDict

Family: TypeAlias = Literal["cloth", "spice", "carpenters", "silversmiths"]
Phase: TypeAlias = Literal[
    "action", "orient", "lay", "draw", "deploy", "castle", "banner", "sell", "over"
]
# [x, y]: a list here, and a pair in the client's types.
PAIR = {"type": "array", "prefixItems": [{"type": "integer"}] * 2, "minItems": 2, "maxItems": 2}
Square = TypeAliasType("Square", Annotated[list[int], WithJsonSchema(PAIR)])


class ByFamily(TypedDict):
    cloth: int
    spice: int
    carpenters: int
    silversmiths: int


class Card(TypedDict):
    building: str
    family: Family


class LaidTile(Card):
    cells: list[Square]


class Payout(LaidTile):
    number: int
    seals: list[int]  # by seat


class WaitingBuilding(Payout):
    finisher_seals: int  # besides `seals`, which are for own workers


class Worker(TypedDict):
    at: Square
    owner: int | None


class OrientationView(TypedDict):
    orientation: int
    move: str
    cells: list[Square]
    turned: int
    flipped: int
    squares: list[Square]


class Settlement(TypedDict):
    finishes: list[Payout]
    earns: list[ByFamily]
    lifts: list[Square]
    pieces: int
    surrounds: NotRequired[list[WaitingBuilding]]  # of a deployment that does not settle


class Piece(TypedDict):
    family: Family
    at: Square
    floor: int
    covers: Family | None
    prices: ByFamily


class Sale(TypedDict):
    family: Family
    count: int
    price: int
    gold: int


class LotView(TypedDict):
    at: Square
    width: int
    height: int


class BoardView(TypedDict):
    width: int
    height: int
    camps: list[Square]
    lot: LotView


class BuildingView(LaidTile):
    finished: bool
    needs: list[Square]


class RimSquare(TypedDict):
    at: Square
    printed: Family | None
    pieces: list[Family]
    shows: Family | None


class CastleView(TypedDict):
    floor: int
    floor_size: int
    floor_left: int
    pieces_left: int
    pieces_due: int
    pools: list[ByFamily]
    squares: list[RimSquare]


class ScreenView(TypedDict):
    cards: list[Card] | None
    workers: int
    neutrals: int
    supply: int
    seals: ByFamily
    seals_worth: int
    gold: int


class PlayerView(TypedDict):
    banners: int
    banners_spent: int
    hand_size: int
    screen: ScreenView | None


class TileView(TypedDict):
    card: Card
    orientation: int | None
    orientations: list[OrientationView]


class View(TypedDict):
    rules: Literal["returning", "rulebook"]
    ending: Literal["second_floor", "all_pieces"]
    seat: int | None
    to_move: int | None
    phase: Phase
    turn: int
    turns_left: int | None
    passes: int
    board: BoardView
    buildings: list[BuildingView]
    workers: list[Worker]
    placed: list[Square]
    castle: CastleView
    prices: ByFamily
    open_cards: list[Card]
    stack_size: int
    neutral_pool: int
    players: list[PlayerView]
    tile: TileView | None
    neutrals_allowed: int | None
    # These two exist only where a building can wait for the next build.
    deployment_settles: NotRequired[bool]
    waiting: NotRequired[list[WaitingBuilding]]


class CardMove(TypedDict):
    kind: Literal["card"]
    card: Card
    orientations: list[OrientationView]


class TurnMove(OrientationView):
    kind: Literal["turn"]


class LayMove(Settlement):
    kind: Literal["lay"]
    card: Card
    at: Square
    cells: list[Square]
    camps: list[Square]
    neutrals: int
    needs: list[Square]


class DeployMove(Settlement):
    kind: Literal["worker", "neutral"]
    at: Square


class SettleMove(Settlement):
    kind: Literal["done", "pass"]


class TakeMove(TypedDict):
    kind: Literal["take"]
    card: Card
    slot: int


class CastleMove(Piece):
    kind: Literal["castle"]
    changes: ByFamily
    seals_worth: int
    fills_floor: bool


class BannerMove(TypedDict):
    kind: Literal["banner"]
    workers: int
    seals_worth: int


class SellMove(Sale):
    kind: Literal["sell"]


class PlainMove(TypedDict):
    kind: Literal["draw", "end", "pass"]  # a pass is a SettleMove where buildings can wait


Move: TypeAlias = (
    CardMove | TurnMove | LayMove | DeployMove | SettleMove | TakeMove | CastleMove | BannerMove
    | SellMove | PlainMove
)  # fmt: skip


class CardObstacle(CardMove):
    refusal: str


class TurnObstacle(TurnMove):
    refusal: str


class PassObstacle(SettleMove):
    refusal: str


class FamilyObstacle(TypedDict):
    kind: Literal["castle", "sell"]
    family: Family
    refusal: str


class PlainObstacle(TypedDict):
    kind: Literal["worker", "neutral", "draw", "pass"]
    refusal: str


Obstacle: TypeAlias = CardObstacle | TurnObstacle | PassObstacle | FamilyObstacle | PlainObstacle


class LotEvent(TypedDict):
    kind: Literal["lot"]
    at: Square


class DealEvent(TypedDict):
    kind: Literal["deal"]
    seat: int
    count: int
    cards: list[Card] | None


class TurnUpEvent(TypedDict):
    kind: Literal["turn_up"]
    card: Card
    slot: int


class TurnEvent(TypedDict):
    kind: Literal["turn"]
    seat: int
    turn: int


class BuildingEvent(LaidTile):
    kind: Literal["build", "surround"]
    seat: int
    number: int


class CampsEvent(TypedDict):
    kind: Literal["camps"]
    seat: int
    camps: int
    neutrals: int


class TakeEvent(TakeMove):
    seat: int


class DrawEvent(TypedDict):
    kind: Literal["draw"]
    seat: int
    card: Card | None


class DeployEvent(Worker):
    kind: Literal["deploy"]
    seat: int


class FinishEvent(Payout):
    kind: Literal["finish"]
    seat: int


class LiftEvent(TypedDict):
    kind: Literal["lift"]
    seat: int
    workers: list[Worker]


class CastleEvent(Piece):
    kind: Literal["castle"]
    seat: int


class FloorFullEvent(TypedDict):
    kind: Literal["floor_full"]
    seat: int
    floor: int


class BannerEvent(TypedDict):
    kind: Literal["banner"]
    seat: int
    workers: int
    banners: int


class SaleEvent(Sale):
    kind: Literal["sell", "closing_sale"]
    seat: int


class PlainEvent(TypedDict):
    kind: Literal["pass", "last_round"]
    seat: int


class GameOverEvent(TypedDict):
    kind: Literal["game_over"]
    reason: Literal["all_pieces", "second_floor", "blocked"]


Event: TypeAlias = (
    LotEvent | DealEvent | TurnUpEvent | TurnEvent | BuildingEvent | CampsEvent | TakeEvent
    | DrawEvent | DeployEvent | FinishEvent | LiftEvent | CastleEvent | FloorFullEvent
    | BannerEvent | SaleEvent | PlainEvent | GameOverEvent
)  # fmt: skip


class Consequence(LaidTile):
    kind: Literal["unfinished"]
    needs: int
    finisher: int | None
