"""What each move would do, and what stands in the way of the others."""

from librt.vecs import vec
from mypy_extensions import i64

from crenel.core.position import NOBODY
from crenel.core.refusal import Refusal
from crenel.games.arkadia.formats.names import Names, by_family, family_name
from crenel.games.arkadia.formats.notation import kind_of
from crenel.games.arkadia.model.constants import (
    ACTION,
    CASTLE,
    DEPLOY,
    DRAW,
    FAMILIES,
    FAMILY_NAMES,
    NEUTRAL,
    ORIENT,
    SELL,
    family_of,
)
from crenel.games.arkadia.model.moves import DRAW_FROM_STACK, PASS
from crenel.games.arkadia.model.state import GameState
from crenel.games.arkadia.model.town import FREE, Building, Town
from crenel.games.arkadia.rules import banners, build, deploy, legal_moves, refusals, settle
from crenel.util.json_data import JsonObject


def describe(names: Names, state: GameState, move: int) -> JsonObject:
    kind, index = kind_of(state.config.numbering, move)
    return {"kind": kind, **_effects(names, state, move, kind, index)}


def reveals(state: GameState, move: int) -> bool:
    if state.phase == DRAW and len(state.stack) > 0:
        return True
    # The end lifts the screens. No secret decides when it comes, so it can be tried out.
    after = state.copy()
    after.apply(move)
    return after.seat == NOBODY


def obstacles(names: Names, state: GameState) -> list[JsonObject]:
    numbering, phase = state.config.numbering, state.phase
    if phase == ACTION:
        cards = [numbering.card + card for card in dict.fromkeys(state.mover().cards)]
        return _refused(names, state, [*cards, PASS]) + _idle_workers(state)
    if phase == ORIENT:
        turns = range(numbering.turn, numbering.turn + len(state.config.tiles(state.card)))
        return _refused(names, state, list(turns))
    if phase == DRAW:
        return _refused(names, state, [DRAW_FROM_STACK])
    if phase == DEPLOY:
        return _idle_workers(state)
    if phase == CASTLE:
        pool = [state.castle.in_pool(family) for family in range(FAMILIES)]
        return _lacking("castle", pool, refusals.NOT_IN_POOL)
    if phase == SELL:
        return _lacking("sell", list(state.mover().seals), refusals.TOO_FEW_SEALS)
    return []


def orientations(names: Names, state: GameState, card: int) -> list[JsonObject]:
    return [
        _orientation(names, state, card, index) for index in range(len(state.config.tiles(card)))
    ]


def needed_squares(names: Names, town: Town, number: int) -> list[list[int]]:
    holds = town.holds
    return names.squares([each for each in town.buildings[number].border if holds[each] == FREE])


def payouts(names: Names, town: Town, waiting: list[Building]) -> list[JsonObject]:
    """What waiting buildings owe each seat for its workers, and whoever will finish them."""
    return [
        {
            "number": each.number,
            **names.building(each.card, each.orientation, each.corner),
            "seals": list(settle.seals_for_workers(names.config, town, each)),
            "finisher_seals": settle.seals_for_finisher(names.config, town, each),
        }
        for each in waiting
    ]


def _effects(names: Names, state: GameState, move: int, kind: str, index: int) -> JsonObject:
    numbering = state.config.numbering
    match kind:
        case "card":
            return {"card": names.card(index), "orientations": orientations(names, state, index)}
        case "turn":
            return _orientation(names, state, state.card, index)
        case "lay":
            return _laying(names, state, index)
        case "worker" | "neutral":
            town = state.town.copy()
            town.stand(index, state.seat if kind == "worker" else NEUTRAL)
            return {
                "at": names.at(index),
                **_deployment(names, state, town, [*state.placed, index]),
            }
        case "done":
            return _deployment(names, state, state.town, list(state.placed))
        case "pass" if state.config.buildings_wait:
            return _settlement(names, state, state.town, state.town.enclosed())
        case "take":
            return {"card": names.card(index), "slot": state.open_cards.index(index)}
        case "castle":
            return _piece(names, state, numbering.piece_family(move), numbering.piece_spot(move))
        case "banner":
            worth = state.castle.worth(state.mover().seals)
            return {"workers": banners.workers_brought(state), "seals_worth": worth}
        case "sell":
            family = numbering.sale_family(move)
            return sale(family, numbering.sale_count(move), state.castle.price(family))
    return {}


def sale(family: int, count: int, price: int) -> JsonObject:
    return {"family": FAMILY_NAMES[family], "count": count, "price": price, "gold": count * price}


def _orientation(names: Names, state: GameState, card: int, index: int) -> JsonObject:
    orientation = names.orientations(card)[index]
    return {
        "orientation": index,
        "move": f"turn {orientation.names[0]}",
        "cells": [list(cell) for cell in orientation.cells],
        "turned": orientation.turned,
        "flipped": orientation.flipped,
        "squares": names.squares(build.corners_for(state, state.config.tiles(card)[index])),
    }


def _laying(names: Names, state: GameState, corner: int) -> JsonObject:
    town = state.town.copy()
    laid = town.lay(state.config, state.card, state.orientation, corner)
    covered = [corner + step for step in laid.tile.steps]
    camps = [square for square in covered if town.grid.camps[square]]
    return {
        "card": names.card(state.card),
        "at": names.at(corner),
        "cells": names.squares(covered),
        "camps": names.squares(camps),
        "neutrals": build.neutrals_from(state, len(camps)),
        "needs": needed_squares(names, town, laid.number),
        **_settlement(names, state, town, town.enclosed()),
    }


def _deployment(names: Names, state: GameState, town: Town, placed: list[int]) -> JsonObject:
    """What would follow if the mover's workers left the town like this."""
    if settle.deployment_settles(state):
        return _settlement(names, state, town, town.enclosed())
    surrounded = settle.surrounded_by(town, vec[i64](placed))
    return {**_settlement(names, state, town, []), "surrounds": payouts(names, town, surrounded)}


def _settlement(names: Names, state: GameState, town: Town, finished: list[Building]) -> JsonObject:
    config = state.config
    finishes = []
    earns = [dict.fromkeys(FAMILY_NAMES, 0) for _ in range(config.players)]
    for each in finished:
        seals = list(settle.seals_paid(config, town, each, state.seat))
        shown = names.building(each.card, each.orientation, each.corner)
        finishes.append({"number": each.number, **shown, "seals": seals})
        for earned, count in zip(earns, seals, strict=True):
            earned[FAMILY_NAMES[family_of(each.card)]] += count
    return {
        "finishes": finishes,
        "earns": earns,
        "lifts": names.squares(settle.returning_workers(config, town, finished)),
        "pieces": settle.pieces_for(state, finished),
    }


def _piece(names: Names, state: GameState, family: int, spot: int) -> JsonObject:
    before, after = state.castle, state.castle.with_piece(family, spot)
    prices = after.prices()
    return {
        "family": FAMILY_NAMES[family],
        "at": names.at(state.rim_square(spot)),
        "floor": before.floor() + 1,
        "covers": family_name(before.shows(spot)),
        "prices": by_family(prices),
        "changes": by_family(new - old for new, old in zip(prices, before.prices(), strict=True)),
        "seals_worth": after.worth(state.mover().seals),
        "fills_floor": before.next_piece_fills_floor(),
    }


def _refused(names: Names, state: GameState, moves: list[int]) -> list[JsonObject]:
    return [
        {**describe(names, state, move), "refusal": refusal.code}
        for move in moves
        if (refusal := legal_moves.refusal(state, move)) is not None
    ]


def _idle_workers(state: GameState) -> list[JsonObject]:
    nowhere = None if len(deploy.open_squares(state)) else refusals.NO_SQUARE
    return [
        {"kind": kind, "refusal": refusal.code}
        for kind, owner in (("worker", state.seat), ("neutral", NEUTRAL))
        if (refusal := deploy.worker_refusal(state, owner) or nowhere) is not None
    ]


def _lacking(kind: str, counts: list[int], refusal: Refusal) -> list[JsonObject]:
    return [
        {"kind": kind, "family": family, "refusal": refusal.code}
        for family, count in by_family(counts).items()
        if count == 0
    ]
