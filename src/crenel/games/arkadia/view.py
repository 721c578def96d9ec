"""What a seat sees."""

from crenel.games.arkadia import deploying, settling
from crenel.games.arkadia.castle import Castle
from crenel.games.arkadia.describing import needed_squares, orientations, payouts
from crenel.games.arkadia.legend import Legend, by_family, family_name, or_null, owner_json
from crenel.games.arkadia.table import Table
from crenel.games.arkadia.terms import (
    ACTION,
    DEPLOY,
    DRAW,
    FAMILIES,
    FAMILY_NAMES,
    FLOORS,
    LAY,
    NONE,
    ORIENT,
    OVER,
    PHASE_NAMES,
)
from crenel.games.arkadia.town import WORKER, Town
from crenel.util.json_data import JsonObject


def view(legend: Legend, table: Table, seat: int | None) -> JsonObject:
    box, moving = table.box, seat == table.seat
    holding_tile = table.phase in (ORIENT, LAY)
    deploying_now = moving and table.phase in (ACTION, DEPLOY)
    return {
        "rules": "returning" if box.returning else "rulebook",
        "ending": "second_floor" if box.second_floor_ends else "all_pieces",
        "seat": seat,
        "to_move": or_null(table.seat),
        # A card is picked and turned behind the screen.
        "phase": PHASE_NAMES[ACTION if holding_tile and not moving else table.phase],
        "turn": table.turn,
        "turns_left": or_null(table.turns_left),
        "passes": table.passes,
        "board": _board(legend, table.town),
        "buildings": _buildings(legend, table.town),
        "workers": [
            {"at": legend.at(square), "owner": owner_json(owner)}
            for square, owner in workers_on(table.town)
        ],
        "placed": legend.squares(table.placed),
        "castle": _castle(legend, table),
        "prices": by_family(table.castle.prices()),
        "open_cards": legend.cards(table.open_cards),
        "stack_size": len(table.stack),
        "neutral_pool": table.neutral_pool,
        "players": [_player(legend, table, each, each == seat) for each in range(box.players)],
        "tile": _tile(legend, table) if moving and holding_tile else None,
        "neutrals_allowed": deploying.neutrals_allowed(table) if deploying_now else None,
        **(_waiting(legend, table) if box.buildings_wait else {}),
    }


def workers_on(town: Town) -> list[tuple[int, int]]:
    """Each worker's square and owner, in reading order."""
    squares = [square for square, held in enumerate(town.holds) if held <= WORKER]
    return [(square, town.owner_at(square)) for square in squares]


def pools(castle: Castle) -> list[dict[str, int]]:
    starts = range(0, FLOORS * FAMILIES, FAMILIES)
    return [by_family(castle.pools[start : start + FAMILIES]) for start in starts]


def pieces_on(castle: Castle, spot: int) -> list[str]:
    """Bottom first."""
    pieces = [castle.piece_at(floor, spot) for floor in range(FLOORS)]
    return [FAMILY_NAMES[family] for family in pieces if family != NONE]


def _board(legend: Legend, town: Town) -> JsonObject:
    grid, lot = town.grid, legend.box.lot
    (left, top), (right, bottom) = legend.squares(lot[at] + town.lot_shift for at in (0, -1))
    return {
        "width": grid.width,
        "height": grid.height,
        "camps": legend.squares([camp for camp in legend.camps if not town.is_built(camp)]),
        "lot": {"at": [left, top], "width": right - left + 1, "height": bottom - top + 1},
    }


def _buildings(legend: Legend, town: Town) -> list[JsonObject]:
    unfinished = {building.number for building in town.unfinished}
    return [
        {
            **legend.building(building.card, building.orientation, building.corner),
            "finished": number not in unfinished,
            "needs": needed_squares(legend, town, number) if number in unfinished else [],
        }
        for number, building in enumerate(town.buildings)
    ]


def _waiting(legend: Legend, table: Table) -> JsonObject:
    settles = settling.deployment_settles(table)
    # After a build, what is surrounded is finished as soon as the card has been drawn.
    waiting = [] if settles or table.phase == DRAW else table.town.enclosed()
    return {"deployment_settles": settles, "waiting": payouts(legend, table.town, waiting)}


def _castle(legend: Legend, table: Table) -> JsonObject:
    castle, rim = table.castle, table.box.rim
    floor = castle.floor() + 1
    return {
        "floor": floor,
        "floor_size": len(rim),
        "floor_left": floor * len(rim) - castle.placed,
        "pieces_left": castle.pieces_left(),
        "pieces_due": table.pieces_due,
        "pools": pools(castle),
        "squares": [
            {
                "at": legend.at(table.rim_square(spot)),
                "printed": family_name(table.box.printed[spot]),
                "pieces": pieces_on(castle, spot),
                "shows": family_name(castle.shows(spot)),
            }
            for spot in range(len(rim))
        ],
    }


def _player(legend: Legend, table: Table, seat: int, own: bool) -> JsonObject:
    screen = table.screens[seat]
    return {
        "banners": screen.banners,
        "banners_spent": table.box.banners - screen.banners,
        "hand_size": len(screen.cards),
        "screen": _screen(legend, table, seat, own) if own or table.phase == OVER else None,
    }


def _screen(legend: Legend, table: Table, seat: int, own: bool) -> JsonObject:
    screen = table.screens[seat]
    return {
        "cards": legend.cards(screen.cards) if own else None,
        "workers": screen.workers,
        "neutrals": screen.neutrals,
        "supply": screen.supply,
        "seals": by_family(screen.seals),
        "seals_worth": table.castle.worth(screen.seals),
        "gold": screen.gold(),
    }


def _tile(legend: Legend, table: Table) -> JsonObject:
    return {
        "card": legend.card(table.card),
        "orientation": or_null(table.orientation),
        "orientations": orientations(legend, table, table.card),
    }
