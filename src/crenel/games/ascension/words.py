"""The small pieces of JSON that views, events and the canonical form share."""

from collections.abc import Iterable

from crenel.core.position import NOBODY
from crenel.games.ascension.box import STEPS, Box
from crenel.games.ascension.cards import EFFECTS, ROWS, Card
from crenel.games.ascension.table import Table
from crenel.games.ascension.village import Defence
from crenel.util.json_data import JsonObject


def ids(box: Box, cards: Iterable[int]) -> list[str]:
    kinds = box.cards
    return [kinds[card].id for card in cards]


def id_of(card: Card | None) -> str | None:
    return None if card is None else card.id


def effect_of(card: Card | None) -> str | None:
    return None if card is None else EFFECTS[card.effect]


def seat_json(seat: int) -> int | None:
    return None if seat == NOBODY else seat


def place_json(seat: int, row: int, index: int) -> JsonObject:
    return {"seat": seat, "row": ROWS[row], "index": index}


def defence_json(defence: Defence | None) -> JsonObject | None:
    return None if defence is None else {"card": defence.card.id, "hits": defence.hits}


def progress_json(table: Table) -> JsonObject:
    """Where the game has got to, all of which is public."""
    attack = table.attack and {
        "card": table.attack.id,
        "left": table.hits_left,
        "rival": seat_json(table.victim),
    }
    return {
        "turn": table.turn,
        "to_move": seat_json(table.seat),
        "step": None if table.seat == NOBODY else STEPS[table.step],
        "idle_turns": table.idle_turns,
        "attack": attack,
    }
