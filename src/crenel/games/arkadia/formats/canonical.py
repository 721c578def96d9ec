"""The whole position in its documented form, and back. Records digest it, so it is frozen."""

from librt.vecs import vec
from mypy_extensions import i64

from crenel.core.chance import Chance
from crenel.games.arkadia.formats.names import (
    FAMILY_NAMES,
    PHASE_NAMES,
    Names,
    by_family,
    or_null,
    owner_json,
)
from crenel.games.arkadia.formats.view import pieces_on, pools, workers_on
from crenel.games.arkadia.geometry.outlines import outline_of
from crenel.games.arkadia.model.castle import Castle
from crenel.games.arkadia.model.constants import ENDING_NAMES, FLOORS, NEUTRAL, NONE
from crenel.games.arkadia.model.screen import Screen
from crenel.games.arkadia.model.state import GameState
from crenel.games.arkadia.model.town import Town, bare_town
from crenel.games.arkadia.rules.position import ArkadiaPosition
from crenel.util.json_data import JsonObject

STATE_COUNTS = ("turn", "passes", "pieces_due", "neutral_pool")
SCREEN_COUNTS = ("workers", "neutrals", "supply", "banners", "banner_sales", "closing_sale")


def canonical(names: Names, state: GameState) -> JsonObject:
    cards, squares, town = names.card_names, names.square_names, state.town
    orientation = None
    if state.orientation != NONE:
        orientation = names.orientations(state.card)[state.orientation].names[0]
    lot = squares[state.config.lot[0] + town.lot_shift]
    return {
        **({"lot": lot} if len(state.config.lot_shifts) else {}),
        "seat": or_null(state.seat),
        "phase": PHASE_NAMES[state.phase],
        **{key: getattr(state, key) for key in STATE_COUNTS},
        "turns_left": or_null(state.turns_left),
        "reason": None if state.ending == NONE else ENDING_NAMES[state.ending],
        "card": None if state.card == NONE else cards[state.card],
        "orientation": orientation,
        "placed": [squares[square] for square in state.placed],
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
            squares[state.rim_square(spot)]: pieces_on(state.castle, spot)
            for spot in range(len(state.config.rim))
        },
        "pools": pools(state.castle),
        "stack": [cards[card] for card in state.stack][::-1],
        "open_cards": [cards[card] for card in state.open_cards],
        "players": [
            {
                "cards": sorted(cards[card] for card in screen.cards),
                **{key: getattr(screen, key) for key in SCREEN_COUNTS},
                "seals": by_family(screen.seals),
            }
            for screen in state.screens
        ],
    }


def memory(names: Names, state: GameState) -> JsonObject:
    """The cards that everyone knows each seat to hold."""
    return {"known": [[names.card_names[card] for card in each.known] for each in state.screens]}


def restore(
    names: Names, truth: JsonObject, remembered: JsonObject, chance: Chance
) -> ArkadiaPosition:
    card = names.card_names.index
    players = zip(truth["players"], remembered["known"], strict=True)
    town = _town(names, truth)
    position = ArkadiaPosition(
        chance,
        names.config,
        town,
        _castle(names, truth, town.lot_shift),
        [_screen(names, player, known) for player, known in players],
        vec[i64](card(name) for name in reversed(truth["stack"])),
        [card(name) for name in truth["open_cards"]],
    )
    for key in STATE_COUNTS:
        setattr(position, key, truth[key])
    position.seat = NONE if truth["seat"] is None else truth["seat"]
    position.phase = PHASE_NAMES.index(truth["phase"])
    position.placed = vec[i64](names.square_names.index(name) for name in truth["placed"])
    if truth["turns_left"] is not None:
        position.turns_left = truth["turns_left"]
    if truth["reason"] is not None:
        position.ending = ENDING_NAMES.index(truth["reason"])
    if truth["card"] is not None:
        position.card = card(truth["card"])
    if truth["orientation"] is not None:
        turns = [each.names[0] for each in names.orientations(position.card)]
        position.orientation = turns.index(truth["orientation"])
    return position


def _town(names: Names, truth: JsonObject) -> Town:
    square, width = names.square_names.index, names.config.grid.width
    lot_shift = square(truth["lot"]) - names.config.lot[0] if "lot" in truth else 0
    town = bare_town(names.config, lot_shift)
    for building in truth["buildings"]:
        card = names.card_names.index(building["card"])
        cells = [(x, y) for x, y in names.squares(map(square, building["squares"]))]
        orientation = [each.cells for each in names.orientations(card)].index(outline_of(cells))
        corner = min(y for _, y in cells) * width + min(x for x, _ in cells)
        laid = town.lay(names.config, card, orientation, corner)
        if building["finished"]:
            town.finish(laid)
    for name, owner in truth["workers"].items():
        town.stand(square(name), NEUTRAL if owner is None else owner)
    return town


def _castle(names: Names, truth: JsonObject, lot_shift: int) -> Castle:
    towers = [truth["castle"][names.square_names[each + lot_shift]] for each in names.config.rim]
    pieces = vec[i64](
        FAMILY_NAMES.index(tower[floor]) if floor < len(tower) else NONE
        for floor in range(FLOORS)
        for tower in towers
    )
    left = vec[i64](pool[family] for pool in truth["pools"] for family in FAMILY_NAMES)
    return Castle(names.config, pieces, left, sum(map(len, towers)))


def _screen(names: Names, player: JsonObject, known: list[str]) -> Screen:
    card = names.card_names.index
    seals = vec[i64](player["seals"][family] for family in FAMILY_NAMES)
    screen = Screen(sorted(map(card, player["cards"])), sorted(map(card, known)), seals)
    for key in SCREEN_COUNTS:
        setattr(screen, key, player[key])
    return screen
