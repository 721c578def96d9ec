"""The components file, and the checks that it can make a game."""

from collections.abc import Iterable
from typing import Annotated, Literal, Self

from pydantic import Field, model_validator

from crenel.components.schema import Components, Name, Part
from crenel.games.ludwig.geometry.outlines import SIDES, Outline
from crenel.games.ludwig.model.goals import TRAITS, Measure
from crenel.games.ludwig.model.names import plain
from crenel.games.ludwig.model.room_types import TYPES, RoomType
from crenel.games.ludwig.model.tiles import DARK_HALLWAY, FOYER, HALLWAY, STAIRS, Effect
from crenel.util.quoting import quote, unknown

WIDEST = 12

Id = Annotated[str, Field(min_length=1, max_length=40, pattern=r"^[a-z0-9_]+$")]
Marks = Annotated[int, Field(ge=0, le=1_000_000)]
SomeMarks = Annotated[int, Field(ge=1, le=1_000_000)]
Points = Annotated[int, Field(ge=-100, le=100)]
Supply = Annotated[int, Field(ge=0, le=30)]
SquareFeet = Annotated[int, Field(ge=1, le=10_000)]
Corner = Annotated[list[Annotated[int, Field(ge=0, le=WIDEST)]], Field(min_length=2, max_length=2)]
# A circle's compass point lies halfway along a cell.
FencePoint = Annotated[
    list[Annotated[float, Field(ge=0, le=WIDEST, multiple_of=0.5)]],
    Field(min_length=2, max_length=2),
]
Doors = Annotated[list[Annotated[str, Field(max_length=12)]], Field(min_length=1, max_length=24)]


def read_door(text: str) -> tuple[int, int, int]:
    match text.split(":"):
        case [x, y, side] if (x + y).isascii() and x.isdigit() and y.isdigit() and side in [*SIDES]:
            return int(x), int(y), SIDES.index(side)
    raise ValueError(f"a door is written x:y:side, such as '2:0:N', not {quote(text)}")


def _check_doors(outline: Outline, texts: list[str]) -> None:
    doors = [read_door(text) for text in texts]
    _check_distinct("door", (f"{x}:{y}:{SIDES[side]}" for x, y, side in doors))
    for door in doors:
        outline.check_door(*door)


def _check_distinct(kind: str, names: Iterable[object]) -> None:
    seen = set()
    for name in names:
        if plain(str(name)) in seen:
            raise ValueError(f"the {kind} {quote(name)} is there twice")
        seen.add(plain(str(name)))


class Money(Part):
    start: Marks
    bank: SomeMarks
    unsold: Marks
    per_point: SomeMarks


class Rewards(Part):
    activity_points: Points
    outdoor_money: Marks
    utility_cards: Annotated[int, Field(ge=1, le=10)]
    sleeping_tiles: Annotated[int, Field(ge=1, le=10)]
    downstairs_every: Annotated[int, Field(ge=1, le=10)]


class Scoring(Part):
    favor_places: Annotated[list[Annotated[int, Field(ge=0, le=100)]], Field(max_length=4)]
    empty_stack: Points
    seat_points: Points
    bonus_cards_dealt: Annotated[int, Field(ge=1, le=10)]


class Setup(Part):
    players: Annotated[int, Field(ge=1, le=4)]
    room_cards: Annotated[int, Field(ge=1, le=400)]
    small_stack: Supply
    large_stack: Supply
    hallways: Supply
    stairs: Supply
    prices: Annotated[list[Marks], Field(min_length=1, max_length=12)]
    favors: Annotated[int, Field(ge=0, le=12)]

    @model_validator(mode="after")
    def _prices_rise(self) -> Self:
        if self.prices != sorted(self.prices):
            raise ValueError("prices must be listed from the cheapest to the dearest")
        return self


class Shaped(Part):
    square_feet: SquareFeet
    outline: list[Corner] = Field(default=[], max_length=24)
    circle: Annotated[int, Field(ge=0, le=9)] = 0

    def shape(self, fence: Iterable[list[float]] = ()) -> Outline:
        if self.circle not in (0, 3, 5, 7, 9):
            # Only an odd diameter has its compass points where doors can be.
            raise ValueError(f"a circle is 3, 5, 7 or 9 cells across, not {self.circle}")
        halves = tuple((round(2 * x), round(2 * y)) for x, y in fence)
        return Outline(tuple((x, y) for x, y in self.outline), self.circle, halves)


class Size(Shaped):
    cards: Annotated[int, Field(ge=0, le=50)]
    large: bool
    form: Literal["round", "square", "other"] = "other"
    fence: list[FencePoint] = Field(default=[], max_length=24)

    @model_validator(mode="after")
    def _is_a_shape(self) -> Self:
        self.shape(self.fence)
        return self


class Foyer(Shaped):
    doors: Doors

    @model_validator(mode="after")
    def _doors_fit(self) -> Self:
        _check_doors(self.shape(), self.doors)
        return self


class Hallway(Foyer):
    price: Marks


class Stairs(Hallway):
    dark_doors: Doors

    @model_validator(mode="after")
    def _dark_doors_fit(self) -> Self:
        _check_doors(self.shape(), self.doors + self.dark_doors)
        return self


class Room(Part):
    name: Name
    size: SquareFeet
    type: RoomType
    points: Points
    effect: Effect = "none"
    effect_points: Points = 0
    effect_types: list[RoomType] = Field(default=[], max_length=8)
    doors: Doors

    @model_validator(mode="after")
    def _effect_is_whole(self) -> Self:
        if self.effect == "none" and (self.effect_points or self.effect_types):
            raise ValueError("effect_points and effect_types need an effect")
        if self.effect != "none" and not self.effect_types:
            raise ValueError(f"the effect {self.effect!r} needs effect_types")
        _check_distinct("effect type", self.effect_types)
        return self


class Measured(Part):
    id: Id
    measure: Measure
    of: Id = "all"

    @model_validator(mode="after")
    def _only_tiles_are_selected(self) -> Self:
        if self.of != "all" and self.measure not in ("tiles", "square_feet"):
            raise ValueError(f"the measure {self.measure!r} takes no 'of'")
        return self


class Favor(Measured):
    never_with: Id | None = None


class BonusCard(Measured):
    per: SomeMarks = 1
    points: Points


class LudwigComponents(Components):
    table_key = "rooms"

    money: Money
    rewards: Rewards
    scoring: Scoring
    setups: Annotated[list[Setup], Field(max_length=4)]
    sizes: Annotated[list[Size], Field(min_length=1, max_length=20)]
    foyer: Foyer
    hallway: Hallway
    stairs: Stairs
    rooms: Annotated[list[Room], Field(min_length=1, max_length=200)]
    favors: Annotated[list[Favor], Field(max_length=100)]
    bonus_cards: Annotated[list[BonusCard], Field(max_length=100)]

    def setup_for(self, players: int) -> Setup:
        return next(setup for setup in self.setups if setup.players == players)

    def traits(self) -> list[str]:
        """What a goal's `of` may be, in the order of a tile's trait bits."""
        return [*TYPES, *TRAITS, *(str(size.square_feet) for size in self.sizes)]

    def favor_bars(self) -> list[set[int]]:
        """For each Favor, those that may not be in a game with it."""
        return [
            {n for n, b in enumerate(self.favors) if a.never_with == b.id or b.never_with == a.id}
            for a in self.favors
        ]

    @model_validator(mode="after")
    def _rooms_fit_their_sizes(self) -> Self:
        _check_distinct("size", (size.square_feet for size in self.sizes))
        names = (room.name for room in self.rooms)
        _check_distinct("tile", (FOYER, HALLWAY, DARK_HALLWAY, STAIRS, *names))
        shapes = {size.square_feet: size.shape() for size in self.sizes}
        for number, room in enumerate(self.rooms, start=1):
            try:
                if not plain(room.name):
                    raise ValueError("the name is blank")
                if room.size not in shapes:
                    raise ValueError(f"no size has {room.size} square feet")
                _check_doors(shapes[room.size], room.doors)
            except ValueError as error:
                raise ValueError(f"rooms {number} ({quote(room.name)[1:-1]}): {error}") from None
        if unused := shapes.keys() - {room.size for room in self.rooms}:
            raise ValueError(f"the size {min(unused)} has no room")
        return self

    @model_validator(mode="after")
    def _goals_name_what_there_is(self) -> Self:
        favors = [favor.id for favor in self.favors]
        _check_distinct("Favor", favors)
        _check_distinct("Bonus card", (card.id for card in self.bonus_cards))
        for goal in (*self.favors, *self.bonus_cards):
            if goal.of not in self.traits():
                raise ValueError(f"{goal.id}: {unknown('selection', goal.of, self.traits())}")
        for favor in self.favors:
            if favor.never_with is not None and favor.never_with not in favors:
                raise ValueError(f"{favor.id}: {unknown('Favor', favor.never_with, favors)}")
        return self

    @model_validator(mode="after")
    def _every_setup_can_be_dealt(self) -> Self:
        if sorted(setup.players for setup in self.setups) != [1, 2, 3, 4]:
            raise ValueError("setups must have one entry each for 1, 2, 3 and 4 players")
        room_cards = sum(size.cards for size in self.sizes)
        sure_favors = sum(favor.never_with is None for favor in self.favors)
        for setup in self.setups:
            bonus_cards = setup.players * self.scoring.bonus_cards_dealt
            for things, needed, held in (
                ("Room cards", setup.room_cards, room_cards),
                ("Favors without never_with", setup.favors, sure_favors),
                ("Bonus cards", bonus_cards, len(self.bonus_cards)),
            ):
                if needed > held:
                    raise ValueError(
                        f"the setup for {setup.players} needs {needed} {things}, "
                        f"but there are {held}"
                    )
        return self
