"""What each move would do, and what stands in the way of the others."""

from typing import Literal, cast

from librt.vecs import vec
from mypy_extensions import i64

from crenel.core.position import NOBODY
from crenel.core.refusal import Refusal
from crenel.games.arkadia.formats.names import FAMILY_NAMES, Names, by_family, sale
from crenel.games.arkadia.formats.notation import kind_of
from crenel.games.arkadia.formats.types import (
    CastleMove,
    LayMove,
    Move,
    Obstacle,
    OrientationView,
    Payout,
    PlainObstacle,
    Settlement,
    Square,
    WaitingBuilding,
)
from crenel.games.arkadia.model import phases
from crenel.games.arkadia.model.constants import FAMILIES, NEUTRAL, family_of
from crenel.games.arkadia.model.moves import DRAW_FROM_STACK, PASS
from crenel.games.arkadia.model.state import GameState
from crenel.games.arkadia.model.town import FREE, Building, Town
from crenel.games.arkadia.rules import banners, build, deploy, refusals, settle
from crenel.games.arkadia.rules.castle import (
    family_shown,
    next_piece_fills_floor,
    price_of,
    prices_of,
    seals_worth,
    with_piece,
)
from crenel.games.arkadia.rules.legal_moves import move_refusal


def describe(names: Names, state: GameState, move: int) -> Move:
    numbering, screen = state.config.numbering, state.mover()
    kind, index = kind_of(numbering, move)
    match kind:
        case "card":
            turns = orientations(names, state, index)
            return {"kind": "card", "card": names.card(index), "orientations": turns}
        case "turn":
            return {"kind": "turn", **_orientation(names, state, state.card, index)}
        case "lay":
            return _lay(names, state, index)
        case "worker" | "neutral":
            town = state.town.copy()
            town.stand(index, state.seat if kind == "worker" else NEUTRAL)
            settlement = _deployment(names, state, town, [*state.placed, index])
            return {"kind": kind, "at": names.at(index), **settlement}
        case "done":
            return {"kind": "done", **_deployment(names, state, state.town, list(state.placed))}
        case "pass" if state.config.buildings_wait:
            finished = settle.surrounded(state.town)
            return {"kind": "pass", **_settlement(names, state, state.town, finished)}
        case "take":
            slot = state.open_cards.index(index)
            return {"kind": "take", "card": names.card(index), "slot": slot}
        case "castle":
            return _piece(names, state, numbering.piece_family(move), numbering.piece_spot(move))
        case "banner":
            workers = banners.workers_brought(state.config, screen)
            worth = seals_worth(state.castle, screen.seals)
            return {"kind": "banner", "workers": workers, "seals_worth": worth}
        case "sell":
            family, count = numbering.sale_family(move), numbering.sale_count(move)
            return {"kind": "sell", **sale(family, count, price_of(state.castle, family))}
    return {"kind": kind}


def reveals(state: GameState, move: int) -> bool:
    if state.phase == phases.DRAW and len(state.stack) > 0:
        return True
    # The end lifts the screens. No secret decides when it comes, so it can be tried out.
    after = state.copy()
    after.apply(move)
    return after.seat == NOBODY


def obstacles(names: Names, state: GameState) -> list[Obstacle]:
    numbering, phase = state.config.numbering, state.phase
    if phase == phases.ACTION:
        cards = [numbering.card + card for card in dict.fromkeys(state.mover().cards)]
        return _refused(names, state, [*cards, PASS]) + _idle_workers(state)
    if phase == phases.ORIENT:
        turns = range(numbering.turn, numbering.turn + len(state.config.tiles(state.card)))
        return _refused(names, state, list(turns))
    if phase == phases.DRAW:
        return _refused(names, state, [DRAW_FROM_STACK])
    if phase == phases.DEPLOY:
        return _idle_workers(state)
    if phase == phases.CASTLE:
        pool = [state.castle.in_pool(family) for family in range(FAMILIES)]
        return _lacking("castle", pool, refusals.NOT_IN_POOL)
    if phase == phases.SELL:
        return _lacking("sell", list(state.mover().seals), refusals.TOO_FEW_SEALS)
    return []


def orientations(names: Names, state: GameState, card: int) -> list[OrientationView]:
    return [
        _orientation(names, state, card, index) for index in range(len(state.config.tiles(card)))
    ]


def needed_squares(names: Names, town: Town, building: Building) -> list[Square]:
    holds = town.holds
    return names.squares([each for each in building.border if holds[each] == FREE])


def payouts(names: Names, town: Town, waiting: list[Building]) -> list[WaitingBuilding]:
    """What waiting buildings owe each seat for its workers, and whoever will finish them."""
    config, seats = names.config, range(names.config.players)
    return [
        {
            "number": each.number,
            **names.building(each),
            "seals": [settle.seals_for_workers(config, town, each, seat) for seat in seats],
            "finisher_seals": settle.seals_for_finisher(config, town, each),
        }
        for each in waiting
    ]


def _orientation(names: Names, state: GameState, card: int, index: int) -> OrientationView:
    orientation = names.orientations(card)[index]
    return {
        "orientation": index,
        "move": f"turn {orientation.names[0]}",
        "cells": [list(cell) for cell in orientation.cells],
        "turned": orientation.turned,
        "flipped": orientation.flipped,
        "squares": names.squares(build.corners_for(state, state.config.tiles(card)[index])),
    }


def _lay(names: Names, state: GameState, corner: int) -> LayMove:
    town = state.town.copy()
    laid = town.lay(state.config, state.card, state.orientation, corner)
    covered = [corner + step for step in laid.tile.steps]
    camps = [square for square in covered if town.grid.camps[square]]
    return {
        "kind": "lay",
        "card": names.card(state.card),
        "at": names.at(corner),
        "cells": names.squares(covered),
        "camps": names.squares(camps),
        "neutrals": build.neutrals_from(state, len(camps)),
        "needs": needed_squares(names, town, laid),
        **_settlement(names, state, town, settle.surrounded(town)),
    }


def _deployment(names: Names, state: GameState, town: Town, placed: list[int]) -> Settlement:
    """What would follow if the mover's workers left the town like this."""
    if settle.deployment_settles(state):
        return _settlement(names, state, town, settle.surrounded(town))
    surrounded = settle.surrounded_by(town, vec[i64](placed))
    return {**_settlement(names, state, town, []), "surrounds": payouts(names, town, surrounded)}


def _settlement(names: Names, state: GameState, town: Town, finished: list[Building]) -> Settlement:
    config = state.config
    finishes: list[Payout] = []
    earns = [by_family([0] * FAMILIES) for _ in range(config.players)]
    for each in finished:
        seals = list(settle.seals_paid(config, town, each, state.seat))
        finishes.append({"number": each.number, **names.building(each), "seals": seals})
        for earned, count in zip(earns, seals, strict=True):
            earned[FAMILY_NAMES[family_of(each.card)]] += count
    return {
        "finishes": finishes,
        "earns": earns,
        "lifts": names.squares(settle.returning_workers(config, town, finished)),
        "pieces": settle.pieces_for(state, finished),
    }


def _piece(names: Names, state: GameState, family: int, spot: int) -> CastleMove:
    before, after = state.castle, with_piece(state.castle, family, spot)
    prices, covers = prices_of(after), family_shown(before, spot)
    return {
        "kind": "castle",
        **names.piece(family, state.rim_square(spot), before.floor() + 1, covers, prices),
        "changes": by_family(new - old for new, old in zip(prices, prices_of(before), strict=True)),
        "seals_worth": seals_worth(after, state.mover().seals),
        "fills_floor": next_piece_fills_floor(before),
    }


def _refused(names: Names, state: GameState, moves: list[int]) -> list[Obstacle]:
    return [
        cast(Obstacle, {**describe(names, state, move), "refusal": refusal.code})
        for move in moves
        if (refusal := move_refusal(state, move)) is not None
    ]


def _idle_workers(state: GameState) -> list[Obstacle]:
    owners: dict[Literal["worker", "neutral"], int] = {"worker": state.seat, "neutral": NEUTRAL}
    nowhere = None if len(deploy.open_squares(state)) else refusals.NO_SQUARE
    return [
        PlainObstacle(kind=kind, refusal=refusal.code)
        for kind, owner in owners.items()
        if (refusal := deploy.worker_refusal(state, owner) or nowhere) is not None
    ]


def _lacking(
    kind: Literal["castle", "sell"], counts: list[int], refusal: Refusal
) -> list[Obstacle]:
    return [
        {"kind": kind, "family": family, "refusal": refusal.code}
        for family, count in zip(FAMILY_NAMES, counts, strict=True)
        if count == 0
    ]
