"""The coach's reasons: what a pass leaves in the hand, and what a designed card does."""

from collections.abc import Hashable
from functools import partial

from crenel.core.adapters.coach import CoachAdapter
from crenel.core.history import entries
from crenel.games.ascension.formats.types import Consequence
from crenel.games.ascension.formats.wording import in_both, sentences
from crenel.games.ascension.model import events
from crenel.games.ascension.model.cards import ROOF
from crenel.games.ascension.model.moves import PLAY, REACT
from crenel.games.ascension.model.state import GameState
from crenel.games.ascension.rules.drawing import cards_to_draw

PLAYS = (events.ACTED, events.BUILT, events.SUMMONED, events.REACTED)


class AscensionCoach(CoachAdapter[GameState]):
    def round(self, position: GameState) -> int:
        return (position.turn - 1) // position.config.players + 1

    def aims(self, before: GameState, moves: list[int], after: GameState) -> set[Hashable]:
        """The cards played, wherever they are aimed."""
        meant = [before.config.moves[move] for move in moves]
        cards = [each.card.number for each in meant if each.card and each.step in (PLAY, REACT)]
        return {tuple(sorted(cards if before.step in (PLAY, REACT) else moves))}

    def consequences(self, before: GameState, after: GameState) -> list[Consequence]:
        happened, cards = entries(after.history, before.history), before.config.cards
        played = dict.fromkeys(cards[entry.a] for entry in happened if entry.kind in PLAYS)
        found: list[Consequence] = [
            {"kind": "does", "card": card.id, "text": in_both(partial(sentences, card))}
            for card in played
            if card.is_designed
        ]
        if happened and happened[0].kind == events.PASSED:
            hand, piles = before.hands.cards(before.seat), before.piles
            roofs = sum(cards[number].effect == ROOF for number in hand)
            draws = min(cards_to_draw(before, before.seat), len(piles.pile) + len(piles.discards))
            found.append({"kind": "held", "cards": len(hand), "roofs": roofs, "draws": draws})
        return found
