"""What a pass leaves in the hand, for the coach to give as its reason."""

from crenel.core.adapters.coach import CoachAdapter
from crenel.core.history import entries
from crenel.games.ascension.box import PLAY
from crenel.games.ascension.cards import ROOF
from crenel.games.ascension.happenings import PASSED
from crenel.games.ascension.table import Table
from crenel.util.json_data import JsonObject


def consequences(before: Table, after: Table) -> list[JsonObject]:
    if not any(entry.kind == PASSED for entry in entries(after.history, before.history)):
        return []
    hand = [before.box.cards[number] for number in before.hands.cards(before.seat)]
    roofs = sum(card.effect == ROOF for card in hand)
    draws = min(before.draws(before.seat), len(before.piles.pile) + len(before.piles.discards))
    return [{"kind": "held", "cards": len(hand), "roofs": roofs, "draws": draws}]


class AscensionCoach(CoachAdapter[Table]):
    def is_main_choice(self, position: Table, move: int) -> bool:
        return position.step == PLAY

    def consequences(self, before: Table, after: Table) -> list[JsonObject]:
        return consequences(before, after)
