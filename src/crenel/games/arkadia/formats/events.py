"""History entries as the events that a seat is shown."""

from collections.abc import Callable

from crenel.core.history import Entry
from crenel.core.position import NOBODY
from crenel.games.arkadia.formats.moves import sale
from crenel.games.arkadia.formats.names import Names, by_family, family_name, owner_json
from crenel.games.arkadia.model import events
from crenel.games.arkadia.model.constants import ENDING_NAMES, FAMILIES, FAMILY_NAMES
from crenel.util.json_data import JsonObject


def event(names: Names, entry: Entry) -> JsonObject:
    kind, details = EVENTS[entry.kind]
    seat = {} if entry.seat == NOBODY else {"seat": entry.seat}
    return {"kind": kind, **seat, **details(names, entry)}


def _deal(names: Names, entry: Entry) -> JsonObject:
    return {"count": entry.a, "cards": names.cards(entry.detail) or None}


def _open_card(names: Names, entry: Entry) -> JsonObject:
    return {"card": names.card(entry.a), "slot": entry.b}


def _draw(names: Names, entry: Entry) -> JsonObject:
    return {"card": names.card(entry.detail[0]) if entry.detail else None}


def _build(names: Names, entry: Entry) -> JsonObject:
    return {"number": entry.detail[0], **names.building(entry.a, entry.b, entry.c)}


def _deploy(names: Names, entry: Entry) -> JsonObject:
    return {"at": names.at(entry.a), "owner": owner_json(entry.b)}


def _finish(names: Names, entry: Entry) -> JsonObject:
    return {**_build(names, entry), "seals": list(entry.detail[1:])}


def _lift(names: Names, entry: Entry) -> JsonObject:
    workers = zip(entry.detail[::2], entry.detail[1::2], strict=True)
    return {"workers": [{"at": names.at(at), "owner": owner_json(owner)} for at, owner in workers]}


def _lot(names: Names, entry: Entry) -> JsonObject:
    return {"at": names.at(entry.a)}


def _piece(names: Names, entry: Entry) -> JsonObject:
    prices, shift = entry.detail[1 : 1 + FAMILIES], sum(entry.detail[1 + FAMILIES :])
    return {
        "family": FAMILY_NAMES[entry.a],
        "at": names.at(names.config.rim[entry.b] + shift),
        "floor": entry.c,
        "covers": family_name(entry.detail[0]),
        "prices": by_family(prices),
    }


def _sale(names: Names, entry: Entry) -> JsonObject:
    return sale(entry.a, entry.b, entry.c)


def _ending(names: Names, entry: Entry) -> JsonObject:
    return {"reason": ENDING_NAMES[entry.a]}


def _numbers(*keys: str) -> Callable[[Names, Entry], JsonObject]:
    return lambda _, entry: dict(zip(keys, (entry.a, entry.b), strict=False))


EVENTS: dict[int, tuple[str, Callable[[Names, Entry], JsonObject]]] = {
    events.LOT_PLACED: ("lot", _lot),
    events.DEALT: ("deal", _deal),
    events.TURNED_UP: ("turn_up", _open_card),
    events.TURN_BEGUN: ("turn", _numbers("turn")),
    events.BUILT: ("build", _build),
    events.CAMPS_COVERED: ("camps", _numbers("camps", "neutrals")),
    events.TAKEN: ("take", _open_card),
    events.DRAWN: ("draw", _draw),
    events.DEPLOYED: ("deploy", _deploy),
    events.SURROUNDED: ("surround", _build),
    events.PASSED: ("pass", _numbers()),
    events.FINISHED: ("finish", _finish),
    events.LIFTED: ("lift", _lift),
    events.PIECE_PLACED: ("castle", _piece),
    events.FLOOR_FILLED: ("floor_full", _numbers("floor")),
    events.LAST_ROUND_BEGUN: ("last_round", _numbers()),
    events.BANNER_USED: ("banner", _numbers("workers", "banners")),
    events.SOLD: ("sell", _sale),
    events.SOLD_AT_CLOSE: ("closing_sale", _sale),
    events.ENDED: ("game_over", _ending),
}
