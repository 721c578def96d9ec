"""History entries as events."""

from collections.abc import Callable

from crenel.core.history import Entry
from crenel.core.position import NOBODY
from crenel.games.ascension.formats.names import effect_of, id_of, ids, place_json
from crenel.games.ascension.model import events
from crenel.games.ascension.model.cards import ROWS, Card
from crenel.games.ascension.model.config import Config
from crenel.games.ascension.rules.turn import ENDINGS
from crenel.util.json_data import JsonObject


def event(config: Config, entry: Entry) -> JsonObject:
    kind, details = EVENTS[entry.kind]
    actor = {} if entry.seat == NOBODY else {"seat": entry.seat}
    return {"kind": kind, **actor, **details(config, entry)}


def _card(config: Config, entry: Entry) -> JsonObject:
    return {"card": config.cards[entry.a].id}


def _cards(config: Config, entry: Entry, count: int) -> JsonObject:
    return {"count": count, "cards": ids(config, entry.detail) if entry.witnesses else None}


def _drawn(config: Config, entry: Entry) -> JsonObject:
    return _cards(config, entry, entry.a)


def _built(config: Config, entry: Entry) -> JsonObject:
    card = config.cards[entry.a]
    return {"card": card.id, "place": place_json(entry.seat, card.row, entry.b), "height": entry.c}


def _barricaded(config: Config, entry: Entry) -> JsonObject:
    place = place_json(entry.seat, entry.b, entry.c)
    return {**_card(config, entry), "place": place, "target": config.cards[entry.detail[0]].id}


def _acted(config: Config, entry: Entry) -> JsonObject:
    return {**_card(config, entry), "copies": config.cards[entry.a].spent, "rival": entry.b}


def _struck(config: Config, entry: Entry) -> JsonObject:
    card, target = ids(config, entry.detail[:2])
    place = place_json(entry.a, entry.b, entry.c)
    height = entry.detail[-1]
    return {"card": card, "rival": entry.a, "place": place, "target": target, "height": height}


def _hit(config: Config, entry: Entry) -> JsonObject:
    defender, lost = (_card_or_none(config, card) for card in entry.detail[2:4])
    return {**_struck(config, entry), "absorbed_by": effect_of(defender), "lost": id_of(lost)}


def _seized(config: Config, entry: Entry) -> JsonObject:
    return {**_struck(config, entry), "to": "hand" if entry.detail[2] else ROWS[entry.b]}


def _taken(config: Config, entry: Entry) -> JsonObject:
    return {**_card(config, entry), "rival": entry.b, **_cards(config, entry, entry.c)}


def _card_or_none(config: Config, card: int) -> Card | None:
    return None if card == events.NO_CARD else config.cards[card]


EVENTS: dict[int, tuple[str, Callable[[Config, Entry], JsonObject]]] = {
    events.DEALT: ("deal", _drawn),
    events.TURN_BEGAN: ("turn", lambda _, entry: {"turn": entry.a}),
    events.PASSED: ("pass", lambda *_: {}),
    events.BUILT: ("build", _built),
    events.ROOFED: ("roof", _card),
    events.SUMMONED: ("wizard", _card),
    events.BARRICADED: ("barricade", _barricaded),
    events.ACTED: ("action", _acted),
    events.HIT: ("hit", _hit),
    events.SEIZED: ("seize", _seized),
    events.FIZZLED: ("fizzle", lambda config, entry: {**_card(config, entry), "count": entry.b}),
    events.STOLE: ("steal", _taken),
    events.RAIDED: ("raid", _taken),
    events.LOOKED: ("look", lambda config, e: {"rival": e.a, **_cards(config, e, e.b)}),
    events.DECLINED: ("decline", lambda *_: {}),
    events.RESHUFFLED: ("reshuffle", lambda _, entry: {"count": entry.a}),
    events.DREW: ("draw", _drawn),
    events.DISCARDED: ("discard", _card),
    events.ENDED: ("end", lambda _, e: {"reason": ENDINGS[e.a], "winners": list(e.detail)}),
}
