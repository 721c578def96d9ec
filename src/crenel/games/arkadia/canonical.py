"""The whole position in its documented form, and back. Records digest it, so it is frozen."""

from librt.vecs import vec
from mypy_extensions import i64

from crenel.core.chance import Chance
from crenel.games.arkadia.castle import Castle
from crenel.games.arkadia.legend import Legend, by_family, or_null, owner_json
from crenel.games.arkadia.outlines import outline_of
from crenel.games.arkadia.position import ArkadiaPosition
from crenel.games.arkadia.screen import Screen
from crenel.games.arkadia.table import Table
from crenel.games.arkadia.terms import (
    ENDING_NAMES,
    FAMILY_NAMES,
    FLOORS,
    NEUTRAL,
    NONE,
    PHASE_NAMES,
)
from crenel.games.arkadia.town import Town, bare_town
from crenel.games.arkadia.view import pieces_on, pools, workers_on
from crenel.util.json_data import JsonObject

TABLE_COUNTS = ("turn", "passes", "pieces_due", "neutral_pool")
SCREEN_COUNTS = ("workers", "neutrals", "supply", "banners", "banner_sales", "closing_sale")


def canonical(legend: Legend, table: Table) -> JsonObject:
    cards, squares, town = legend.card_names, legend.square_names, table.town
    orientation = None
    if table.orientation != NONE:
        orientation = legend.orientations(table.card)[table.orientation].names[0]
    lot = {"lot": squares[table.box.lot[0] + town.lot_shift]} if len(table.box.lot_shifts) else {}
    return {
        **lot,
        "seat": or_null(table.seat),
        "phase": PHASE_NAMES[table.phase],
        **{key: getattr(table, key) for key in TABLE_COUNTS},
        "turns_left": or_null(table.turns_left),
        "reason": None if table.ending == NONE else ENDING_NAMES[table.ending],
        "card": None if table.card == NONE else cards[table.card],
        "orientation": orientation,
        "placed": [squares[square] for square in table.placed],
        "buildings": [
            {
                "card": cards[building.card],
                "squares": [squares[building.corner + step] for step in building.tile.steps],
                "finished": building not in town.unfinished,
            }
            for building in town.buildings
        ],
        "workers": {squares[square]: owner_json(owner) for square, owner in workers_on(town)},
        "castle": {
            squares[table.rim_square(spot)]: pieces_on(table.castle, spot)
            for spot in range(len(table.box.rim))
        },
        "pools": pools(table.castle),
        "stack": [cards[card] for card in table.stack][::-1],
        "open_cards": [cards[card] for card in table.open_cards],
        "players": [
            {
                "cards": sorted(cards[card] for card in screen.cards),
                **{key: getattr(screen, key) for key in SCREEN_COUNTS},
                "seals": by_family(screen.seals),
            }
            for screen in table.screens
        ],
    }


def memory(legend: Legend, table: Table) -> JsonObject:
    """The cards that everyone knows each seat to hold."""
    return {"known": [[legend.card_names[card] for card in each.known] for each in table.screens]}


def restore(
    legend: Legend, truth: JsonObject, remembered: JsonObject, chance: Chance
) -> ArkadiaPosition:
    card = legend.card_names.index
    players = zip(truth["players"], remembered["known"], strict=True)
    town = _town(legend, truth)
    position = ArkadiaPosition(
        chance,
        legend.box,
        town,
        _castle(legend, truth, town.lot_shift),
        [_screen(legend, player, known) for player, known in players],
        vec[i64](card(name) for name in reversed(truth["stack"])),
        [card(name) for name in truth["open_cards"]],
    )
    for key in TABLE_COUNTS:
        setattr(position, key, truth[key])
    position.seat = NONE if truth["seat"] is None else truth["seat"]
    position.phase = PHASE_NAMES.index(truth["phase"])
    position.placed = vec[i64](legend.square_names.index(name) for name in truth["placed"])
    if truth["turns_left"] is not None:
        position.turns_left = truth["turns_left"]
    if truth["reason"] is not None:
        position.ending = ENDING_NAMES.index(truth["reason"])
    if truth["card"] is not None:
        position.card = card(truth["card"])
    if truth["orientation"] is not None:
        names = [each.names[0] for each in legend.orientations(position.card)]
        position.orientation = names.index(truth["orientation"])
    return position


def _town(legend: Legend, truth: JsonObject) -> Town:
    square, width = legend.square_names.index, legend.box.grid.width
    town = bare_town(legend.box, square(truth["lot"]) - legend.box.lot[0] if "lot" in truth else 0)
    for building in truth["buildings"]:
        card = legend.card_names.index(building["card"])
        cells = [(x, y) for x, y in legend.squares(map(square, building["squares"]))]
        orientation = [each.cells for each in legend.orientations(card)].index(outline_of(cells))
        corner = min(y for _, y in cells) * width + min(x for x, _ in cells)
        laid = town.lay(legend.box, card, orientation, corner)
        if building["finished"]:
            town.finish(laid)
    for name, owner in truth["workers"].items():
        town.stand(square(name), NEUTRAL if owner is None else owner)
    return town


def _castle(legend: Legend, truth: JsonObject, lot_shift: int) -> Castle:
    towers = [truth["castle"][legend.square_names[each + lot_shift]] for each in legend.box.rim]
    pieces = vec[i64](
        FAMILY_NAMES.index(tower[floor]) if floor < len(tower) else NONE
        for floor in range(FLOORS)
        for tower in towers
    )
    left = vec[i64](pool[family] for pool in truth["pools"] for family in FAMILY_NAMES)
    return Castle(legend.box, pieces, left, sum(map(len, towers)))


def _screen(legend: Legend, player: JsonObject, known: list[str]) -> Screen:
    card = legend.card_names.index
    seals = vec[i64](player["seals"][family] for family in FAMILY_NAMES)
    screen = Screen(sorted(map(card, player["cards"])), sorted(map(card, known)), seals)
    for key in SCREEN_COUNTS:
        setattr(screen, key, player[key])
    return screen
