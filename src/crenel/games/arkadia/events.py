"""History entries as the events that a seat is shown."""

from collections.abc import Callable

from crenel.core.history import Entry
from crenel.core.position import NOBODY
from crenel.games.arkadia import happenings
from crenel.games.arkadia.describing import sale
from crenel.games.arkadia.legend import Legend, by_family, family_name, owner_json
from crenel.games.arkadia.terms import ENDING_NAMES, FAMILIES, FAMILY_NAMES
from crenel.util.json_data import JsonObject


def event(legend: Legend, entry: Entry) -> JsonObject:
    kind, details = EVENTS[entry.kind]
    seat = {} if entry.seat == NOBODY else {"seat": entry.seat}
    return {"kind": kind, **seat, **details(legend, entry)}


def _deal(legend: Legend, entry: Entry) -> JsonObject:
    return {"count": entry.a, "cards": legend.cards(entry.detail) or None}


def _open_card(legend: Legend, entry: Entry) -> JsonObject:
    return {"card": legend.card(entry.a), "slot": entry.b}


def _draw(legend: Legend, entry: Entry) -> JsonObject:
    return {"card": legend.card(entry.detail[0]) if entry.detail else None}


def _build(legend: Legend, entry: Entry) -> JsonObject:
    return {"number": entry.detail[0], **legend.building(entry.a, entry.b, entry.c)}


def _deploy(legend: Legend, entry: Entry) -> JsonObject:
    return {"at": legend.at(entry.a), "owner": owner_json(entry.b)}


def _finish(legend: Legend, entry: Entry) -> JsonObject:
    return {**_build(legend, entry), "seals": list(entry.detail[1:])}


def _lift(legend: Legend, entry: Entry) -> JsonObject:
    workers = zip(entry.detail[::2], entry.detail[1::2], strict=True)
    return {"workers": [{"at": legend.at(at), "owner": owner_json(owner)} for at, owner in workers]}


def _lot(legend: Legend, entry: Entry) -> JsonObject:
    return {"at": legend.at(entry.a)}


def _piece(legend: Legend, entry: Entry) -> JsonObject:
    prices, shift = entry.detail[1 : 1 + FAMILIES], sum(entry.detail[1 + FAMILIES :])
    return {
        "family": FAMILY_NAMES[entry.a],
        "at": legend.at(legend.box.rim[entry.b] + shift),
        "floor": entry.c,
        "covers": family_name(entry.detail[0]),
        "prices": by_family(prices),
    }


def _sale(legend: Legend, entry: Entry) -> JsonObject:
    return sale(entry.a, entry.b, entry.c)


def _ending(legend: Legend, entry: Entry) -> JsonObject:
    return {"reason": ENDING_NAMES[entry.a]}


def _numbers(*keys: str) -> Callable[[Legend, Entry], JsonObject]:
    return lambda _, entry: dict(zip(keys, (entry.a, entry.b), strict=False))


EVENTS: dict[int, tuple[str, Callable[[Legend, Entry], JsonObject]]] = {
    happenings.LOT_PLACED: ("lot", _lot),
    happenings.DEALT: ("deal", _deal),
    happenings.TURNED_UP: ("turn_up", _open_card),
    happenings.TURN_BEGUN: ("turn", _numbers("turn")),
    happenings.BUILT: ("build", _build),
    happenings.CAMPS_COVERED: ("camps", _numbers("camps", "neutrals")),
    happenings.TAKEN: ("take", _open_card),
    happenings.DRAWN: ("draw", _draw),
    happenings.DEPLOYED: ("deploy", _deploy),
    happenings.SURROUNDED: ("surround", _build),
    happenings.PASSED: ("pass", _numbers()),
    happenings.FINISHED: ("finish", _finish),
    happenings.LIFTED: ("lift", _lift),
    happenings.PIECE_PLACED: ("castle", _piece),
    happenings.FLOOR_FILLED: ("floor_full", _numbers("floor")),
    happenings.LAST_ROUND_BEGUN: ("last_round", _numbers()),
    happenings.BANNER_USED: ("banner", _numbers("workers", "banners")),
    happenings.SOLD: ("sell", _sale),
    happenings.SOLD_AT_CLOSE: ("closing_sale", _sale),
    happenings.ENDED: ("game_over", _ending),
}
