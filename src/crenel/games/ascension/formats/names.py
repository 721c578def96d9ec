"""The small pieces of JSON that views, moves, events and the canonical form share."""

from collections.abc import Iterable

from crenel.core.position import NOBODY
from crenel.games.ascension.formats import types
from crenel.games.ascension.model.cards import ROWS, WIZARD, Card
from crenel.games.ascension.model.config import Config
from crenel.games.ascension.model.moves import STEPS
from crenel.games.ascension.model.state import GameState
from crenel.games.ascension.model.village import Defence


def ids(config: Config, cards: Iterable[int]) -> list[str]:
    kinds = config.cards
    return [kinds[card].id for card in cards]


def id_of(card: Card | None) -> str | None:
    return None if card is None else card.id


def defence_effect(card: Card) -> types.DefenceEffect:
    return "wizard" if card.effect == WIZARD else "barricade"


def place_json(seat: int, row: int, index: int) -> types.Place:
    return {"seat": seat, "row": ROWS[row], "index": index}


def defence_json(defence: Defence | None) -> types.Defence | None:
    return None if defence is None else {"card": defence.card.id, "hits": defence.hits}


def progress_json(state: GameState) -> types.Progress:
    """Where the game has got to, all of which is public."""
    over, attack = state.seat == NOBODY, state.attack
    victim = None if state.victim == NOBODY else state.victim
    return {
        "turn": state.turn,
        "to_move": None if over else state.seat,
        "step": None if over else STEPS[state.step],
        "idle_turns": state.idle_turns,
        "attack": {"card": attack.id, "left": state.hits_left, "rival": victim} if attack else None,
    }
