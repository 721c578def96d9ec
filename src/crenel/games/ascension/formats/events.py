"""History entries as events: a reader for each constructor in model/events.py."""

from collections.abc import Callable

from crenel.core.history import Entry
from crenel.games.ascension.formats.names import defence_effect, ids, place_json
from crenel.games.ascension.formats.types import Cards, Event, Strike
from crenel.games.ascension.model import events
from crenel.games.ascension.model.cards import ROWS
from crenel.games.ascension.model.config import Config
from crenel.games.ascension.model.state import ENDINGS


def event(config: Config, entry: Entry) -> Event:
    return READERS[entry.kind](config, entry)


def _cards(config: Config, entry: Entry, count: int) -> Cards:
    return {"count": count, "cards": ids(config, entry.detail) if entry.witnesses else None}


def _strike(config: Config, entry: Entry) -> Strike:
    card, target = ids(config, entry.detail[:2])
    place, height = place_json(entry.a, entry.b, entry.c), entry.detail[-1]
    return {"card": card, "rival": entry.a, "place": place, "target": target, "height": height}


def _build(config: Config, entry: Entry) -> Event:
    seat, card, height = entry.seat, config.cards[entry.a], entry.c
    place = place_json(seat, card.row, entry.b)
    return {"kind": "build", "seat": seat, "card": card.id, "place": place, "height": height}


def _barricade(config: Config, entry: Entry) -> Event:
    seat, place = entry.seat, place_json(entry.seat, entry.b, entry.c)
    card, target = ids(config, (entry.a, *entry.detail))
    return {"kind": "barricade", "seat": seat, "card": card, "place": place, "target": target}


def _action(config: Config, entry: Entry) -> Event:
    seat, card, rival = entry.seat, config.cards[entry.a], entry.b
    return {"kind": "action", "seat": seat, "card": card.id, "copies": card.spent, "rival": rival}


def _hit(config: Config, entry: Entry) -> Event:
    defence, lost = entry.detail[2:4]
    return {
        "kind": "hit",
        "seat": entry.seat,
        **_strike(config, entry),
        "absorbed_by": None if defence == events.NO_CARD else defence_effect(config.cards[defence]),
        "lost": None if lost == events.NO_CARD else config.cards[lost].id,
    }


def _seize(config: Config, entry: Entry) -> Event:
    seat, strike, into_hand = entry.seat, _strike(config, entry), entry.detail[2]
    return {"kind": "seize", "seat": seat, **strike, "to": "hand" if into_hand else ROWS[entry.b]}


def _fizzle(config: Config, entry: Entry) -> Event:
    card = config.cards[entry.a].id
    return {"kind": "fizzle", "seat": entry.seat, "card": card, "count": entry.b}


def _steal(config: Config, entry: Entry) -> Event:
    card, cards = config.cards[entry.a].id, _cards(config, entry, entry.c)
    return {"kind": "steal", "seat": entry.seat, "card": card, "rival": entry.b, **cards}


def _raid(config: Config, entry: Entry) -> Event:
    card, cards = config.cards[entry.a].id, _cards(config, entry, entry.c)
    return {"kind": "raid", "seat": entry.seat, "card": card, "rival": entry.b, **cards}


READERS: dict[int, Callable[[Config, Entry], Event]] = {
    events.DEALT: lambda c, e: {"kind": "deal", "seat": e.seat, **_cards(c, e, e.a)},
    events.TURN_BEGAN: lambda _, e: {"kind": "turn", "seat": e.seat, "turn": e.a},
    events.PASSED: lambda _, e: {"kind": "pass", "seat": e.seat},
    events.BUILT: _build,
    events.ROOFED: lambda c, e: {"kind": "roof", "seat": e.seat, "card": c.cards[e.a].id},
    events.SUMMONED: lambda c, e: {"kind": "wizard", "seat": e.seat, "card": c.cards[e.a].id},
    events.BARRICADED: _barricade,
    events.ACTED: _action,
    events.HIT: _hit,
    events.SEIZED: _seize,
    events.FIZZLED: _fizzle,
    events.STOLE: _steal,
    events.RAIDED: _raid,
    events.LOOKED: lambda c, e: {"kind": "look", "seat": e.seat, "rival": e.a, **_cards(c, e, e.b)},
    events.DECLINED: lambda _, e: {"kind": "decline", "seat": e.seat},
    events.RESHUFFLED: lambda _, e: {"kind": "reshuffle", "count": e.a},
    events.DREW: lambda c, e: {"kind": "draw", "seat": e.seat, **_cards(c, e, e.a)},
    events.DISCARDED: lambda c, e: {"kind": "discard", "seat": e.seat, "card": c.cards[e.a].id},
    events.ENDED: lambda _, e: {"kind": "end", "reason": ENDINGS[e.a], "winners": list(e.detail)},
}
