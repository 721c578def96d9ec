"""The small pieces of JSON that views, events and the canonical form share."""

from collections.abc import Iterable

from crenel.core.position import NOBODY
from crenel.games.ascension.model.cards import EFFECTS, ROWS, Card
from crenel.games.ascension.model.config import STEPS, Config
from crenel.games.ascension.model.state import GameState
from crenel.games.ascension.model.village import Defence
from crenel.util.json_data import JsonObject


def ids(config: Config, cards: Iterable[int]) -> list[str]:
    kinds = config.cards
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


def progress_json(state: GameState) -> JsonObject:
    """Where the game has got to, all of which is public."""
    attack = state.attack and {
        "card": state.attack.id,
        "left": state.hits_left,
        "rival": seat_json(state.victim),
    }
    return {
        "turn": state.turn,
        "to_move": seat_json(state.seat),
        "step": None if state.seat == NOBODY else STEPS[state.step],
        "idle_turns": state.idle_turns,
        "attack": attack,
    }
