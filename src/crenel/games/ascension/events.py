"""History entries as events."""

from collections.abc import Callable

from crenel.core.history import Entry
from crenel.core.position import NOBODY
from crenel.games.ascension import happenings
from crenel.games.ascension.box import Box
from crenel.games.ascension.cards import ROWS, Card
from crenel.games.ascension.turn import ENDINGS
from crenel.games.ascension.words import effect_of, id_of, ids, place_json
from crenel.util.json_data import JsonObject


def event(box: Box, entry: Entry) -> JsonObject:
    kind, details = EVENTS[entry.kind]
    actor = {} if entry.seat == NOBODY else {"seat": entry.seat}
    return {"kind": kind, **actor, **details(box, entry)}


def _card(box: Box, entry: Entry) -> JsonObject:
    return {"card": box.cards[entry.a].id}


def _cards(box: Box, entry: Entry, count: int) -> JsonObject:
    return {"count": count, "cards": ids(box, entry.detail) if entry.witnesses else None}


def _drawn(box: Box, entry: Entry) -> JsonObject:
    return _cards(box, entry, entry.a)


def _built(box: Box, entry: Entry) -> JsonObject:
    card = box.cards[entry.a]
    return {"card": card.id, "place": place_json(entry.seat, card.row, entry.b), "height": entry.c}


def _barricaded(box: Box, entry: Entry) -> JsonObject:
    place = place_json(entry.seat, entry.b, entry.c)
    return {**_card(box, entry), "place": place, "target": box.cards[entry.detail[0]].id}


def _acted(box: Box, entry: Entry) -> JsonObject:
    return {**_card(box, entry), "copies": box.cards[entry.a].spent, "rival": entry.b}


def _struck(box: Box, entry: Entry) -> JsonObject:
    card, target = ids(box, entry.detail[:2])
    place = place_json(entry.a, entry.b, entry.c)
    height = entry.detail[-1]
    return {"card": card, "rival": entry.a, "place": place, "target": target, "height": height}


def _hit(box: Box, entry: Entry) -> JsonObject:
    defender, lost = (_card_or_none(box, card) for card in entry.detail[2:4])
    return {**_struck(box, entry), "absorbed_by": effect_of(defender), "lost": id_of(lost)}


def _seized(box: Box, entry: Entry) -> JsonObject:
    return {**_struck(box, entry), "to": "hand" if entry.detail[2] else ROWS[entry.b]}


def _taken(box: Box, entry: Entry) -> JsonObject:
    return {**_card(box, entry), "rival": entry.b, **_cards(box, entry, entry.c)}


def _card_or_none(box: Box, card: int) -> Card | None:
    return None if card == happenings.NO_CARD else box.cards[card]


EVENTS: dict[int, tuple[str, Callable[[Box, Entry], JsonObject]]] = {
    happenings.DEALT: ("deal", _drawn),
    happenings.TURN_BEGAN: ("turn", lambda _, entry: {"turn": entry.a}),
    happenings.PASSED: ("pass", lambda *_: {}),
    happenings.BUILT: ("build", _built),
    happenings.ROOFED: ("roof", _card),
    happenings.SUMMONED: ("wizard", _card),
    happenings.BARRICADED: ("barricade", _barricaded),
    happenings.ACTED: ("action", _acted),
    happenings.HIT: ("hit", _hit),
    happenings.SEIZED: ("seize", _seized),
    happenings.FIZZLED: ("fizzle", lambda box, entry: {**_card(box, entry), "count": entry.b}),
    happenings.STOLE: ("steal", _taken),
    happenings.RAIDED: ("raid", _taken),
    happenings.LOOKED: ("look", lambda box, e: {"rival": e.a, **_cards(box, e, e.b)}),
    happenings.DECLINED: ("decline", lambda *_: {}),
    happenings.RESHUFFLED: ("reshuffle", lambda _, entry: {"count": entry.a}),
    happenings.DREW: ("draw", _drawn),
    happenings.DISCARDED: ("discard", _card),
    happenings.ENDED: ("end", lambda _, e: {"reason": ENDINGS[e.a], "winners": list(e.detail)}),
}
