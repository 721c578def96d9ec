"""What a turn changes beyond its own points, for the coach to give as reasons."""

from collections.abc import Hashable
from functools import lru_cache

from crenel.core.adapters.coach import CoachAdapter
from crenel.games.ludwig.formats.castles import card_json, placement_json
from crenel.games.ludwig.formats.moves import describe
from crenel.games.ludwig.formats.types import Consequence, Offer
from crenel.games.ludwig.model.castle import Castle
from crenel.games.ludwig.model.config import Config
from crenel.games.ludwig.model.phases import PRICE
from crenel.games.ludwig.model.tiles import NONE
from crenel.games.ludwig.rules.buying import room_refusal
from crenel.games.ludwig.rules.favors import favor_standings
from crenel.games.ludwig.rules.placing import has_place, legal_placements
from crenel.games.ludwig.rules.position import LudwigPosition


class LudwigCoach(CoachAdapter[LudwigPosition]):
    # A sample deals rivals any Bonus cards, but they chose their own and have built for them.
    optimism = 0.9
    doubt = 0.75

    def round(self, position: LudwigPosition) -> int:
        return position.round

    def aims(
        self, before: LudwigPosition, moves: list[int], after: LudwigPosition
    ) -> set[Hashable]:
        """The tile taken, wherever it goes; the cheapest and dearest rooms; or the first choice."""
        first = describe(before, moves[0])
        if first["kind"] == "buy" or first["kind"] == "free":
            return {first["tile"]}
        if first["kind"] == "price":
            *_, dearest = (room for room in after.market if room != NONE)
            return {("cheapest", first["room"]), ("dearest", dearest)}
        if first["kind"] == "place":
            return {(frozenset(first["joined"]), first["points"], len(first["completes"]))}
        return {frozenset(moves) if first["kind"] == "pick" else moves[0]}

    def consequences(self, before: LudwigPosition, after: LudwigPosition) -> list[Consequence]:
        if before.phase != PRICE:
            return _favors(before, after) + _bonus_cards(before, after) + _openings(before, after)
        if after.phase == PRICE:
            return []
        players = before.config.players
        return [_market(after, (before.seat + wait) % players) for wait in range(1, players)]


def _favors(before: LudwigPosition, after: LudwigPosition) -> list[Consequence]:
    seat = before.seat
    standings = zip(before.favors, favor_standings(before), favor_standings(after), strict=True)
    return [
        {"kind": "favor", "favor": favor.id, "change": now[seat] - then[seat]}
        for favor, (_, then), (_, now) in standings
        if now[seat] != then[seat]
    ]


def _bonus_cards(before: LudwigPosition, after: LudwigPosition) -> list[Consequence]:
    players = before.mover, after.players[before.seat]
    found: list[Consequence] = []
    for number in before.mover.hand:
        card = before.config.bonus_cards[number]
        then, now = (card_json(card, each.castle, each.money)["points"] for each in players)
        if now != then:
            found.append({"kind": "bonus_card", "card": card.id, "change": now - then})
    return found


def _openings(before: LudwigPosition, after: LudwigPosition) -> list[Consequence]:
    """Rooms still on offer that had no place in the mover's castle, and have one now."""
    then, now = before.mover.castle, after.players[before.seat].castle
    tiles = [before.config.tiles[r] for r in before.market if r != NONE and r in after.market]
    rooms = [tile.name for tile in tiles if has_place(now, tile) and not has_place(then, tile)]
    return [{"kind": "opening", "rooms": rooms}] if rooms else []


def _market(state: LudwigPosition, seat: int) -> Consequence:
    """Of the rooms a rival can pay for, the one that scores most; and a better one beyond it."""
    config, turn = state.config, state.copy()
    turn.seat = seat
    within: list[Offer] = []
    beyond: list[Offer] = []
    for space, room in enumerate(state.market):
        points = None if room == NONE else _most_points(config, turn.mover.castle, room)
        if points is not None:
            name, price = config.tiles[room].name, config.prices[space]
            offer: Offer = {"room": name, "price": price, "points": points}
            (beyond if room_refusal(turn, space) else within).append(offer)
    best = max(within, key=_points, default=None)
    better = [offer for offer in beyond if best is None or _points(offer) > _points(best)]
    denied = max(better, key=_points, default=None)
    return {"kind": "market", "seat": seat, "best": best, "denied": denied}


def _points(offer: Offer) -> int:
    return offer["points"]


# The same castles and rooms come up in each of the turns that are compared.
@lru_cache(maxsize=32)
def _most_points(config: Config, castle: Castle, room: int) -> int | None:
    places = legal_placements(castle, config.tiles[room])
    return max((placement_json(config, castle, place)["points"] for place in places), default=None)
