"""What a seat sees."""

from crenel.games.arkadia.formats.moves import needed_squares, orientations, payouts
from crenel.games.arkadia.formats.names import (
    FAMILY_NAMES,
    PHASE_NAMES,
    Names,
    by_family,
    family_name,
    or_null,
)
from crenel.games.arkadia.formats.types import (
    BoardView,
    BuildingView,
    ByFamily,
    CastleView,
    Family,
    PlayerView,
    ScreenView,
    TileView,
    View,
)
from crenel.games.arkadia.model import phases
from crenel.games.arkadia.model.castle import Castle
from crenel.games.arkadia.model.constants import FAMILIES, FLOORS, NONE
from crenel.games.arkadia.model.state import GameState
from crenel.games.arkadia.model.town import WORKER, Town
from crenel.games.arkadia.rules import deploy, settle
from crenel.games.arkadia.rules.castle import family_shown, prices_of, seals_worth


def view(names: Names, state: GameState, seat: int | None) -> View:
    config, moving = state.config, seat == state.seat
    deploying = moving and state.may_deploy()
    shown: View = {
        "rules": "returning" if config.returning else "rulebook",
        "ending": "second_floor" if config.second_floor_ends else "all_pieces",
        "seat": seat,
        "to_move": or_null(state.seat),
        "phase": PHASE_NAMES[state.shown_phase(moving)],
        "turn": state.turn,
        "turns_left": or_null(state.turns_left),
        "passes": state.passes,
        "board": _board(names, state.town),
        "buildings": _buildings(names, state.town),
        "workers": [names.worker(square, owner) for square, owner in workers_on(state.town)],
        "placed": names.squares(state.placed),
        "castle": _castle(names, state),
        "prices": by_family(prices_of(state.castle)),
        "open_cards": names.cards(state.open_cards),
        "stack_size": len(state.stack),
        "neutral_pool": state.neutral_pool,
        "players": [_player(names, state, each, each == seat) for each in range(config.players)],
        "tile": _tile(names, state) if moving and state.holds_tile() else None,
        "neutrals_allowed": deploy.neutrals_allowed(state) if deploying else None,
    }
    if config.buildings_wait:
        shown["deployment_settles"] = settle.deployment_settles(state)
        shown["waiting"] = payouts(names, state.town, settle.waiting(state))
    return shown


def workers_on(town: Town) -> list[tuple[int, int]]:
    """Each worker's square and owner, in reading order."""
    squares = [square for square, held in enumerate(town.holds) if held <= WORKER]
    return [(square, town.owner_at(square)) for square in squares]


def pools(castle: Castle) -> list[ByFamily]:
    starts = range(0, FLOORS * FAMILIES, FAMILIES)
    return [by_family(castle.pools[start : start + FAMILIES]) for start in starts]


def pieces_on(castle: Castle, spot: int) -> list[Family]:
    """Bottom first."""
    pieces = [castle.piece_at(floor, spot) for floor in range(FLOORS)]
    return [FAMILY_NAMES[family] for family in pieces if family != NONE]


def _board(names: Names, town: Town) -> BoardView:
    grid, lot = town.grid, names.config.lot
    (left, top), (right, bottom) = names.squares(lot[at] + town.lot_shift for at in (0, -1))
    return {
        "width": grid.width,
        "height": grid.height,
        "camps": names.squares([camp for camp in names.camps if not town.is_built(camp)]),
        "lot": {"at": [left, top], "width": right - left + 1, "height": bottom - top + 1},
    }


def _buildings(names: Names, town: Town) -> list[BuildingView]:
    unfinished = {building.number for building in town.unfinished}
    return [
        {
            **names.building(building),
            "finished": number not in unfinished,
            "needs": needed_squares(names, town, building) if number in unfinished else [],
        }
        for number, building in enumerate(town.buildings)
    ]


def _castle(names: Names, state: GameState) -> CastleView:
    castle, rim = state.castle, state.config.rim
    return {
        "floor": castle.floor() + 1,
        "floor_size": len(rim),
        "floor_left": castle.floor_left(),
        "pieces_left": castle.pieces_left(),
        "pieces_due": state.pieces_due,
        "pools": pools(castle),
        "squares": [
            {
                "at": names.at(state.rim_square(spot)),
                "printed": family_name(state.config.printed[spot]),
                "pieces": pieces_on(castle, spot),
                "shows": family_name(family_shown(castle, spot)),
            }
            for spot in range(len(rim))
        ],
    }


def _player(names: Names, state: GameState, seat: int, own: bool) -> PlayerView:
    screen = state.screens[seat]
    return {
        "banners": screen.banners,
        "banners_spent": state.config.banners - screen.banners,
        "hand_size": len(screen.cards),
        "screen": _screen(names, state, seat, own) if own or state.phase == phases.OVER else None,
    }


def _screen(names: Names, state: GameState, seat: int, own: bool) -> ScreenView:
    screen = state.screens[seat]
    return {
        "cards": names.cards(screen.cards) if own else None,
        "workers": screen.workers,
        "neutrals": screen.neutrals,
        "supply": screen.supply,
        "seals": by_family(screen.seals),
        "seals_worth": seals_worth(state.castle, screen.seals),
        "gold": screen.gold(),
    }


def _tile(names: Names, state: GameState) -> TileView:
    return {
        "card": names.card(state.card),
        "orientation": or_null(state.orientation),
        "orientations": orientations(names, state, state.card),
    }
