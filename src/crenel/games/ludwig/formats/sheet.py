"""The score sheet of a game played on cardboard: what it may hold, and what there is to count.

Its seats are filled in apart, so no seat is ever refused for what another holds.
"""

from collections.abc import Collection
from typing import Annotated, NamedTuple

from pydantic import BaseModel, ConfigDict, Field

from crenel.components.schema import validated
from crenel.core.errors import CrenelError
from crenel.games.ludwig.components.schema import BonusCard, Favor, LudwigComponents
from crenel.games.ludwig.formats.castle_file import TILE_LIMIT, FileTile, Text
from crenel.games.ludwig.model.goals import Measure
from crenel.util.quoting import quote, unknown

Ids = Annotated[list[Text], Field(max_length=100)]
Points = Annotated[int, Field(ge=-9999, le=9999)]
Counts = Annotated[dict[Text, Annotated[int, Field(ge=0, le=99_999)]], Field(max_length=200)]


class Seat(BaseModel):
    model_config = ConfigDict(extra="forbid", strict=True)

    name: Annotated[str, Field(max_length=40)] = ""
    track: Points | None = None
    money: Annotated[int, Field(ge=0, le=10**9)] | None = None
    bonus_cards: Ids | None = None
    counts: Counts = {}
    tiles: Annotated[list[FileTile], Field(min_length=1, max_length=TILE_LIMIT)] | None = None
    laid_out: bool | None = None
    start: Points | None = None
    downstairs_points: Points | None = None

    @property
    def is_laid_out(self) -> bool:
        return self.tiles is not None if self.laid_out is None else self.laid_out


class Sheet(BaseModel):
    model_config = ConfigDict(extra="forbid", strict=True)

    seats: Annotated[list[Seat], Field(min_length=1, max_length=4)]
    players: Annotated[int, Field(ge=1, le=4)] | None = None
    favors: Ids = []
    empty_stacks: Ids = []


class Countable(NamedTuple):
    """A Favor, a Bonus card and an empty stack that count the same thing share one of these."""

    measure: Measure
    of: str = "all"

    @property
    def key(self) -> str:
        selects = self.measure in ("tiles", "square_feet")
        return f"{self.measure}:{self.of}" if selects else self.measure


MONEY = Countable("money")
AREA = Countable("square_feet")


def counted_by(goal: Favor | BonusCard) -> Countable:
    return Countable(goal.measure, goal.of)


def stack_names(components: LudwigComponents) -> list[str]:
    """In the order of the supply. Each is also the trait of its tiles."""
    return [*(str(size.square_feet) for size in components.sizes), "hallway", "stairs"]


def read_sheet(components: LudwigComponents, data: object) -> Sheet:
    sheet = validated(Sheet, data, CrenelError, "sheet")
    if (sheet.players or 0) > len(sheet.seats):
        raise CrenelError(f"sheet: {sheet.players} players need as many seats")
    stacks, cards = stack_names(components), [card.id for card in components.bonus_cards]
    _check_ids(sheet.favors, [favor.id for favor in components.favors], "Favor", "favors")
    _check_ids(sheet.empty_stacks, stacks, "stack", "empty_stacks")
    countables = [counted_by(goal) for goal in components.favors]
    countables += [counted_by(goal) for goal in components.bonus_cards]
    countables += [AREA, *(Countable("tiles", stack) for stack in stacks)]
    keys = dict.fromkeys(each.key for each in countables if each != MONEY)
    for number, seat in enumerate(sheet.seats, start=1):
        _check_ids(seat.bonus_cards or [], cards, "Bonus card", f"seats {number}: bonus_cards")
        _check_ids(list(seat.counts), keys, "count", f"seats {number}: counts")
        for key in ("all_sizes", "all_types"):
            if seat.counts.get(key, 0) > 1:
                raise CrenelError(f"sheet: seats {number}: counts: {key} must be 0 or 1")
    return sheet


def _check_ids(ids: list[str], known: Collection[str], what: str, where: str) -> None:
    for each in ids:
        if each not in known:
            raise CrenelError(f"sheet: {where}: {unknown(what, each, known)}")
        if ids.count(each) > 1:
            raise CrenelError(f"sheet: {where}: {quote(each)} is there twice")
