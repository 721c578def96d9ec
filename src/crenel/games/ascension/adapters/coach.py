"""What a pass leaves in the hand, for the coach to give as its reason."""

from crenel.core.adapters.coach import CoachAdapter
from crenel.core.history import entries
from crenel.games.ascension.model.cards import ROOF
from crenel.games.ascension.model.config import PLAY
from crenel.games.ascension.model.events import PASSED
from crenel.games.ascension.model.state import GameState
from crenel.util.json_data import JsonObject


def consequences(before: GameState, after: GameState) -> list[JsonObject]:
    if not any(entry.kind == PASSED for entry in entries(after.history, before.history)):
        return []
    hand = [before.config.cards[number] for number in before.hands.cards(before.seat)]
    roofs = sum(card.effect == ROOF for card in hand)
    draws = min(before.draws(before.seat), len(before.piles.pile) + len(before.piles.discards))
    return [{"kind": "held", "cards": len(hand), "roofs": roofs, "draws": draws}]


class AscensionCoach(CoachAdapter[GameState]):
    def is_main_choice(self, position: GameState, move: int) -> bool:
        return position.step == PLAY

    def consequences(self, before: GameState, after: GameState) -> list[JsonObject]:
        return consequences(before, after)
