"""What a pass leaves in the hand, for the coach to give as its reason."""

from crenel.core.adapters.coach import CoachAdapter
from crenel.core.history import entries
from crenel.games.ascension.formats.types import Consequence
from crenel.games.ascension.model.cards import ROOF
from crenel.games.ascension.model.events import PASSED
from crenel.games.ascension.model.moves import PLAY
from crenel.games.ascension.model.state import GameState
from crenel.games.ascension.rules.turn import cards_to_draw


class AscensionCoach(CoachAdapter[GameState]):
    def is_main_choice(self, position: GameState, move: int) -> bool:
        return position.step == PLAY

    def consequences(self, before: GameState, after: GameState) -> list[Consequence]:
        if not any(entry.kind == PASSED for entry in entries(after.history, before.history)):
            return []
        hand, piles = before.hands.cards(before.seat), before.piles
        roofs = sum(before.config.cards[number].effect == ROOF for number in hand)
        draws = min(cards_to_draw(before, before.seat), len(piles.pile) + len(piles.discards))
        return [{"kind": "held", "cards": len(hand), "roofs": roofs, "draws": draws}]
