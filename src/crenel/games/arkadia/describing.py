"""What each move would do, and what stands in the way of the others."""

from librt.vecs import vec
from mypy_extensions import i64

from crenel.core.position import NOBODY
from crenel.core.refusal import Refusal
from crenel.games.arkadia import building, choices, deploying, refusals, selling, settling
from crenel.games.arkadia.legend import Legend, by_family, family_name
from crenel.games.arkadia.notation import kind_of
from crenel.games.arkadia.numbering import DRAW_FROM_STACK, PASS
from crenel.games.arkadia.table import Table
from crenel.games.arkadia.terms import (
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
from crenel.games.arkadia.town import FREE, Building, Town
from crenel.util.json_data import JsonObject


def describe(legend: Legend, table: Table, move: int) -> JsonObject:
    kind, index = kind_of(table.box.numbering, move)
    return {"kind": kind, **_effects(legend, table, move, kind, index)}


def reveals(table: Table, move: int) -> bool:
    if table.phase == DRAW and len(table.stack) > 0:
        return True
    # The end lifts the screens. No secret decides when it comes, so it can be tried out.
    after = table.copy()
    after.apply(move)
    return after.seat == NOBODY


def obstacles(legend: Legend, table: Table) -> list[JsonObject]:
    numbering, phase = table.box.numbering, table.phase
    if phase == ACTION:
        cards = [numbering.card + card for card in dict.fromkeys(table.mover().cards)]
        return _refused(legend, table, [*cards, PASS]) + _idle_workers(table)
    if phase == ORIENT:
        turns = range(numbering.turn, numbering.turn + len(table.box.tiles(table.card)))
        return _refused(legend, table, list(turns))
    if phase == DRAW:
        return _refused(legend, table, [DRAW_FROM_STACK])
    if phase == DEPLOY:
        return _idle_workers(table)
    if phase == CASTLE:
        pool = [table.castle.in_pool(family) for family in range(FAMILIES)]
        return _lacking("castle", pool, refusals.NOT_IN_POOL)
    if phase == SELL:
        return _lacking("sell", list(table.mover().seals), refusals.TOO_FEW_SEALS)
    return []


def orientations(legend: Legend, table: Table, card: int) -> list[JsonObject]:
    return [_orientation(legend, table, card, index) for index in range(len(table.box.tiles(card)))]


def needed_squares(legend: Legend, town: Town, number: int) -> list[list[int]]:
    holds = town.holds
    return legend.squares([each for each in town.buildings[number].border if holds[each] == FREE])


def payouts(legend: Legend, town: Town, waiting: list[Building]) -> list[JsonObject]:
    """What waiting buildings owe each seat for its workers, and whoever will finish them."""
    return [
        {
            "number": each.number,
            **legend.building(each.card, each.orientation, each.corner),
            "seals": list(settling.seals_for_workers(legend.box, town, each)),
            "finisher_seals": settling.seals_for_finisher(legend.box, town, each),
        }
        for each in waiting
    ]


def _effects(legend: Legend, table: Table, move: int, kind: str, index: int) -> JsonObject:
    numbering = table.box.numbering
    match kind:
        case "card":
            return {"card": legend.card(index), "orientations": orientations(legend, table, index)}
        case "turn":
            return _orientation(legend, table, table.card, index)
        case "lay":
            return _laying(legend, table, index)
        case "worker" | "neutral":
            town = table.town.copy()
            town.stand(index, table.seat if kind == "worker" else NEUTRAL)
            return {
                "at": legend.at(index),
                **_deployment(legend, table, town, [*table.placed, index]),
            }
        case "done":
            return _deployment(legend, table, table.town, list(table.placed))
        case "pass" if table.box.buildings_wait:
            return _settlement(legend, table, table.town, table.town.enclosed())
        case "take":
            return {"card": legend.card(index), "slot": table.open_cards.index(index)}
        case "castle":
            return _piece(legend, table, numbering.piece_family(move), numbering.piece_spot(move))
        case "banner":
            worth = table.castle.worth(table.mover().seals)
            return {"workers": selling.workers_brought(table), "seals_worth": worth}
        case "sell":
            family = numbering.sale_family(move)
            return sale(family, numbering.sale_count(move), table.castle.price(family))
    return {}


def sale(family: int, count: int, price: int) -> JsonObject:
    return {"family": FAMILY_NAMES[family], "count": count, "price": price, "gold": count * price}


def _orientation(legend: Legend, table: Table, card: int, index: int) -> JsonObject:
    orientation = legend.orientations(card)[index]
    return {
        "orientation": index,
        "move": f"turn {orientation.names[0]}",
        "cells": [list(cell) for cell in orientation.cells],
        "turned": orientation.turned,
        "flipped": orientation.flipped,
        "squares": legend.squares(building.corners_for(table, table.box.tiles(card)[index])),
    }


def _laying(legend: Legend, table: Table, corner: int) -> JsonObject:
    town = table.town.copy()
    laid = town.lay(table.box, table.card, table.orientation, corner)
    covered = [corner + step for step in laid.tile.steps]
    camps = [square for square in covered if town.grid.camps[square]]
    return {
        "card": legend.card(table.card),
        "at": legend.at(corner),
        "cells": legend.squares(covered),
        "camps": legend.squares(camps),
        "neutrals": building.neutrals_from(table, len(camps)),
        "needs": needed_squares(legend, town, laid.number),
        **_settlement(legend, table, town, town.enclosed()),
    }


def _deployment(legend: Legend, table: Table, town: Town, placed: list[int]) -> JsonObject:
    """What would follow if the mover's workers left the town like this."""
    if settling.deployment_settles(table):
        return _settlement(legend, table, town, town.enclosed())
    surrounded = settling.surrounded_by(town, vec[i64](placed))
    return {**_settlement(legend, table, town, []), "surrounds": payouts(legend, town, surrounded)}


def _settlement(legend: Legend, table: Table, town: Town, finished: list[Building]) -> JsonObject:
    box = table.box
    finishes = []
    earns = [dict.fromkeys(FAMILY_NAMES, 0) for _ in range(box.players)]
    for each in finished:
        seals = list(settling.seals_paid(box, town, each, table.seat))
        shown = legend.building(each.card, each.orientation, each.corner)
        finishes.append({"number": each.number, **shown, "seals": seals})
        for earned, count in zip(earns, seals, strict=True):
            earned[FAMILY_NAMES[family_of(each.card)]] += count
    return {
        "finishes": finishes,
        "earns": earns,
        "lifts": legend.squares(settling.returning_workers(box, town, finished)),
        "pieces": settling.pieces_for(table, finished),
    }


def _piece(legend: Legend, table: Table, family: int, spot: int) -> JsonObject:
    before, after = table.castle, table.castle.with_piece(family, spot)
    prices = after.prices()
    return {
        "family": FAMILY_NAMES[family],
        "at": legend.at(table.rim_square(spot)),
        "floor": before.floor() + 1,
        "covers": family_name(before.shows(spot)),
        "prices": by_family(prices),
        "changes": by_family(new - old for new, old in zip(prices, before.prices(), strict=True)),
        "seals_worth": after.worth(table.mover().seals),
        "fills_floor": before.next_piece_fills_floor(),
    }


def _refused(legend: Legend, table: Table, moves: list[int]) -> list[JsonObject]:
    return [
        {**describe(legend, table, move), "refusal": refusal.code}
        for move in moves
        if (refusal := choices.refusal(table, move)) is not None
    ]


def _idle_workers(table: Table) -> list[JsonObject]:
    nowhere = None if len(deploying.open_squares(table)) else refusals.NO_SQUARE
    return [
        {"kind": kind, "refusal": refusal.code}
        for kind, owner in (("worker", table.seat), ("neutral", NEUTRAL))
        if (refusal := deploying.worker_refusal(table, owner) or nowhere) is not None
    ]


def _lacking(kind: str, counts: list[int], refusal: Refusal) -> list[JsonObject]:
    return [
        {"kind": kind, "family": family, "refusal": refusal.code}
        for family, count in by_family(counts).items()
        if count == 0
    ]
