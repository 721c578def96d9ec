"""History entries as the events that a seat is shown. `model/events.py` packs them."""

from crenel.core.history import Entry
from crenel.games.arkadia.formats.names import Names, sale
from crenel.games.arkadia.formats.types import Event
from crenel.games.arkadia.model import events
from crenel.games.arkadia.model.constants import ENDING_NAMES, FAMILIES


def event(names: Names, entry: Entry) -> Event:  # noqa: C901 (a flat table: a case for each kind)
    seat, a, b, c, detail = entry.seat, entry.a, entry.b, entry.c, entry.detail
    match entry.kind:
        case events.LOT_PLACED:
            return {"kind": "lot", "at": names.at(a)}
        case events.DEALT:
            return {"kind": "deal", "seat": seat, "count": a, "cards": names.cards(detail) or None}
        case events.TURNED_UP:
            return {"kind": "turn_up", "card": names.card(a), "slot": b}
        case events.TURN_BEGUN:
            return {"kind": "turn", "seat": seat, "turn": a}
        case events.BUILT:
            return {"kind": "build", "seat": seat, "number": detail[0], **names.tile(a, b, c)}
        case events.CAMPS_COVERED:
            return {"kind": "camps", "seat": seat, "camps": a, "neutrals": b}
        case events.TAKEN:
            return {"kind": "take", "seat": seat, "card": names.card(a), "slot": b}
        case events.DRAWN:
            return {"kind": "draw", "seat": seat, "card": names.card(detail[0]) if detail else None}
        case events.DEPLOYED:
            return {"kind": "deploy", "seat": seat, **names.worker(a, b)}
        case events.SURROUNDED:
            return {"kind": "surround", "seat": seat, "number": detail[0], **names.tile(a, b, c)}
        case events.PASSED:
            return {"kind": "pass", "seat": seat}
        case events.FINISHED:
            (number, *seals), tile = detail, names.tile(a, b, c)
            return {"kind": "finish", "seat": seat, "number": number, **tile, "seals": seals}
        case events.LIFTED:
            workers = list(map(names.worker, detail[::2], detail[1::2]))
            return {"kind": "lift", "seat": seat, "workers": workers}
        case events.PIECE_PLACED:
            prices, lot_shift = detail[1 : 1 + FAMILIES], sum(detail[1 + FAMILIES :])
            piece = names.piece(a, names.config.rim[b] + lot_shift, c, detail[0], prices)
            return {"kind": "castle", "seat": seat, **piece}
        case events.FLOOR_FILLED:
            return {"kind": "floor_full", "seat": seat, "floor": a}
        case events.LAST_ROUND_BEGUN:
            return {"kind": "last_round", "seat": seat}
        case events.BANNER_USED:
            return {"kind": "banner", "seat": seat, "workers": a, "banners": b}
        case events.SOLD:
            return {"kind": "sell", "seat": seat, **sale(a, b, c)}
        case events.SOLD_AT_CLOSE:
            return {"kind": "closing_sale", "seat": seat, **sale(a, b, c)}
    return {"kind": "game_over", "reason": ENDING_NAMES[a]}
