"""Scores a sheet as far as it is filled in, and says what it lacks and what looks mistaken."""

from collections import defaultdict
from collections.abc import Iterator
from itertools import combinations
from math import gcd

from librt.vecs import vec
from mypy_extensions import i64

from crenel.games.ludwig.components.schema import LudwigComponents
from crenel.games.ludwig.formats.sheet import AREA, Countable, Sheet, counted_by, read_sheet
from crenel.games.ludwig.formats.sheet_castles import SheetCastle
from crenel.games.ludwig.formats.types import (
    CardView,
    FavorView,
    SheetAnswer,
    SheetParts,
    SheetSeat,
    SheetWarning,
    TieBreak,
)
from crenel.games.ludwig.model.config import Config
from crenel.games.ludwig.model.tiles import FOYER, HALLWAY, STAIRS
from crenel.games.ludwig.rules.favors import favor_points
from crenel.games.ludwig.rules.scoring import card_points, money_points, rank_of, stack_points


def score_sheet(config: Config, components: LudwigComponents, data: object) -> SheetAnswer:
    """There are no winners until nothing is missing."""
    sheet = read_sheet(components, data)
    castles = [SheetCastle(config, components, seat, at) for at, seat in enumerate(sheet.seats)]
    castles = castles[: sheet.players]
    dealt = components.setup_for(len(castles)).favors
    favors = [_favor(config, components, name, castles) for name in sheet.favors if dealt]
    seats = [
        _seat(config, components, sheet, castle, sum(favor["points"][at] for favor in favors))
        for at, castle in enumerate(castles)
    ]
    for seat in seats:
        seat["place"] += sum(_beats(other, seat) for other in seats)

    def is_whole() -> bool:
        return len(favors) >= dealt and not any(seat["missing"] for seat in seats)

    best = max(seat["score"] for seat in seats)
    leaders = [at for at, seat in enumerate(seats) if seat["score"] == best]
    # Adding up a castle's area is slow work, so it is asked for only when it decides the game.
    if len(leaders) > 1 and is_whole():
        for at in leaders:
            castles[at].count(AREA, "tie")
            seats[at]["counts"], seats[at]["missing"] = castles[at].counts(), castles[at].missing()
    winners = [at for at in leaders if seats[at]["place"] == 1] if is_whole() else []
    return {
        "seats": seats,
        "favors": favors,
        "favors_dealt": dealt,
        "winners": winners,
        "tie_break": _tie_break([seats[at] for at in leaders]) if winners else None,
        "warnings": [
            *_favor_warnings(config, [favor["id"] for favor in favors], dealt),
            *_seat_warnings(config, seats),
        ],
    }


def _favor(
    config: Config, components: LudwigComponents, name: str, castles: list[SheetCastle]
) -> FavorView:
    what = counted_by(next(favor for favor in components.favors if favor.id == name))
    counts = [castle.count(what, "favor") for castle in castles]
    points = [favor_points(count, vec[i64](counts), config.favor_places) for count in counts]
    return {"id": name, "counts": counts, "points": points}


def _seat(
    config: Config, components: LudwigComponents, sheet: Sheet, castle: SheetCastle, favors: int
) -> SheetSeat:
    cards: list[CardView] = []
    for name in castle.seat.bonus_cards or []:
        number = config.card_names[name]
        count = castle.count(counted_by(components.bonus_cards[number]), "bonus_card")
        points = card_points(config.bonus_cards[number], count)
        cards.append({"id": name, "count": count, "points": points})
    emptied = [castle.count(Countable("tiles", of), "empty_stack") for of in sheet.empty_stacks]
    bonus = sum(card["points"] for card in cards)
    money, stacks = money_points(config, castle.money), stack_points(config, sum(emptied))
    parts = SheetParts(
        track=castle.track, favors=favors, bonus_cards=bonus, money=money, empty_stacks=stacks
    )
    return {
        "score": castle.track + favors + bonus + money + stacks,
        "place": 1,
        "parts": parts,
        "money": castle.money,
        "square_feet": castle.square_feet,
        "bonus_cards": cards,
        "counts": castle.counts(),
        "layout": castle.layout,
        "missing": castle.missing(),
    }


def _beats(one: SheetSeat, other: SheetSeat) -> bool:
    """A tie stands while an area is unknown."""
    if one["square_feet"] is None or other["square_feet"] is None:
        return one["score"] > other["score"]
    ours = rank_of(one["score"], one["square_feet"], one["money"])
    return ours > rank_of(other["score"], other["square_feet"], other["money"])


def _tie_break(leaders: list[SheetSeat]) -> TieBreak | None:
    if len(leaders) == 1:
        return None
    first, second, *_ = sorted(leaders, key=lambda seat: seat["place"])
    if first["square_feet"] != second["square_feet"]:
        return "square_feet"
    return "shared" if first["place"] == second["place"] else "money"


def _favor_warnings(config: Config, names: list[str], dealt: int) -> Iterator[SheetWarning]:
    if len(names) > dealt:
        yield {"kind": "favor_count", "seats": [], "names": []}
    numbers = {favor.id: number for number, favor in enumerate(config.favors)}
    for one, other in combinations(names, 2):
        if numbers[other] in config.favor_bars[numbers[one]]:
            yield {"kind": "favor_pair", "seats": [], "names": [one, other]}


def _seat_warnings(config: Config, seats: list[SheetSeat]) -> Iterator[SheetWarning]:
    sums = config.start_money, config.bank_money, config.unsold_money, config.outdoor_money
    coin = gcd(*sums, *config.prices, *config.corridor_prices) or 1
    holders: defaultdict[str, list[int]] = defaultdict(list)
    builders: defaultdict[str, list[int]] = defaultdict(list)
    for at, seat in enumerate(seats):
        if seat["money"] % coin:  # most often 23 for 23,000
            yield {"kind": "odd_money", "seats": [at], "names": []}
        for card in seat["bonus_cards"]:
            holders[card["id"]].append(at)
        for tile in seat["layout"]["tiles"] if seat["layout"] else []:
            builders[tile["name"]].append(at)
    for name, found in holders.items():
        if len(found) > 1:
            yield {"kind": "card_twice", "seats": found, "names": [name]}
    for name, found in builders.items():
        if len(found) > 1 and name not in (FOYER, HALLWAY, STAIRS):
            yield {"kind": "room_twice", "seats": found, "names": [name]}
