"""History entries as events: a reader for each constructor in model/events.py."""

from collections.abc import Callable
from functools import partial
from typing import Literal

from crenel.core.history import Entry
from crenel.games.ascension.formats.names import defence_effect, ids, place_json, seat_json
from crenel.games.ascension.formats.types import Absorber, Cards, Event, FizzleEvent, Strike
from crenel.games.ascension.model import events
from crenel.games.ascension.model.cards import ROWS
from crenel.games.ascension.model.config import Config
from crenel.games.ascension.model.state import ENDINGS
from crenel.games.ascension.model.steps import VERBS, WHENS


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


def _action(kind: Literal["action", "react"], config: Config, entry: Entry) -> Event:
    seat, card, rival = entry.seat, config.cards[entry.a], seat_json(entry.b)
    return {"kind": kind, "seat": seat, "card": card.id, "copies": card.spent, "rival": rival}


def _hit(config: Config, entry: Entry) -> Event:
    defence, lost = entry.detail[2:4]
    absorbed_by: Absorber | None = "block" if defence == events.BLOCKED else None
    if defence >= 0:
        absorbed_by = defence_effect(config.cards[defence])
    return {
        "kind": "hit",
        "seat": entry.seat,
        **_strike(config, entry),
        "absorbed_by": absorbed_by,
        "lost": None if lost == events.NO_CARD else config.cards[lost].id,
    }


def _seize(config: Config, entry: Entry) -> Event:
    seat, strike, into_hand = entry.seat, _strike(config, entry), entry.detail[2]
    return {"kind": "seize", "seat": seat, **strike, "to": "hand" if into_hand else ROWS[entry.b]}


def _fizzle(config: Config, entry: Entry) -> Event:
    card = config.cards[entry.a]
    fizzle: FizzleEvent = {"kind": "fizzle", "seat": entry.seat, "card": card.id, "count": entry.b}
    if card.is_designed:
        fizzle["verb"] = VERBS[entry.c]
    return fizzle


def _robbery(kind: Literal["steal", "raid"], config: Config, entry: Entry) -> Event:
    card, cards = config.cards[entry.a].id, _cards(config, entry, entry.c)
    return {"kind": kind, "seat": entry.seat, "card": card, "rival": entry.b, **cards}


def _spying(config: Config, entry: Entry) -> Event:
    card, cards = config.cards[entry.a].id, _cards(config, entry, entry.c)
    return {"kind": "look", "seat": entry.seat, "card": card, "rival": entry.b, **cards}


def _rival(entry: Entry) -> int | None:
    """The seat that a step fell on, unless that is the card's owner."""
    return None if entry.b == entry.seat else entry.b


def _supply(config: Config, entry: Entry) -> Event:
    if _rival(entry) is not None:
        return _hand("rival_draw", config, entry)
    card, cards = config.cards[entry.a].id, _cards(config, entry, entry.c)
    return {"kind": "draw", "seat": entry.seat, "card": card, **cards}


def _hand(kind: Literal["rival_draw", "forfeit", "recover"], config: Config, entry: Entry) -> Event:
    card, cards = config.cards[entry.a].id, _cards(config, entry, entry.c)
    return {"kind": kind, "seat": entry.seat, "card": card, "rival": _rival(entry), **cards}


def _tally(kind: Literal["play", "skip", "block"], config: Config, entry: Entry) -> Event:
    seat, card = entry.seat, config.cards[entry.a].id
    return {"kind": kind, "seat": seat, "card": card, "rival": _rival(entry), "count": entry.c}


def _no_reaction(config: Config, entry: Entry) -> Event:
    card = config.cards[entry.a].id
    return {"kind": "no_reaction", "seat": entry.seat, "card": card, "rival": entry.b}


def _trigger(config: Config, entry: Entry) -> Event:
    seat, card, rival = entry.seat, config.cards[entry.a], seat_json(entry.b)
    when = WHENS[card.when]
    return {"kind": "trigger", "seat": seat, "card": card.id, "when": when, "rival": rival}


READERS: dict[int, Callable[[Config, Entry], Event]] = {
    events.DEALT: lambda c, e: {"kind": "deal", "seat": e.seat, **_cards(c, e, e.a)},
    events.TURN_BEGAN: lambda _, e: {"kind": "turn", "seat": e.seat, "turn": e.a},
    events.PASSED: lambda _, e: {"kind": "pass", "seat": e.seat},
    events.BUILT: _build,
    events.ROOFED: lambda c, e: {"kind": "roof", "seat": e.seat, "card": c.cards[e.a].id},
    events.SUMMONED: lambda c, e: {"kind": "wizard", "seat": e.seat, "card": c.cards[e.a].id},
    events.BARRICADED: _barricade,
    events.ACTED: partial(_action, "action"),
    events.HIT: _hit,
    events.SEIZED: _seize,
    events.FIZZLED: _fizzle,
    events.STOLE: partial(_robbery, "steal"),
    events.RAIDED: partial(_robbery, "raid"),
    events.LOOKED: lambda c, e: {"kind": "look", "seat": e.seat, "rival": e.a, **_cards(c, e, e.b)},
    events.DECLINED: lambda _, e: {"kind": "decline", "seat": e.seat},
    events.RESHUFFLED: lambda _, e: {"kind": "reshuffle", "count": e.a},
    events.DREW: lambda c, e: {"kind": "draw", "seat": e.seat, **_cards(c, e, e.a)},
    events.DISCARDED: lambda c, e: {"kind": "discard", "seat": e.seat, "card": c.cards[e.a].id},
    events.ENDED: lambda _, e: {"kind": "end", "reason": ENDINGS[e.a], "winners": list(e.detail)},
    events.REACTED: partial(_action, "react"),
    events.DID_NOT_REACT: _no_reaction,
    events.TRIGGERED: _trigger,
    events.OVER_LIMIT: lambda c, e: {"kind": "limit", "seat": e.seat, "card": c.cards[e.a].id},
    events.SPIED: _spying,
    events.SUPPLIED: _supply,
    events.FORFEITED: partial(_hand, "forfeit"),
    events.RECOVERED: partial(_hand, "recover"),
    events.PLAYS_GRANTED: partial(_tally, "play"),
    events.SKIPS_IMPOSED: partial(_tally, "skip"),
    events.BLOCKS_RAISED: partial(_tally, "block"),
    events.TURN_SKIPPED: lambda _, e: {"kind": "skipped", "seat": e.seat},
    events.DID_NOT_BUILD: lambda c, e: {
        "kind": "no_build",
        "seat": e.seat,
        "card": c.cards[e.a].id,
    },
}
