"""What the lab measures in The Castle's Ascension."""

from collections.abc import Iterator

from crenel.core.adapters.playtest import TACTIC, Element, Fate, PlaytestAdapter
from crenel.games.ascension.adapters.funnel import CardFates, effect_of
from crenel.games.ascension.model import steps
from crenel.games.ascension.model.cards import ROOF, TOWER
from crenel.games.ascension.model.config import Config
from crenel.games.ascension.model.moves import BUILD, DISCARD, PASS, PLAY, REACT, RECOVER, Move
from crenel.games.ascension.model.state import ENDINGS, GameState

ATTACKING = Element(TACTIC, "attacking")
ROBBING = Element(TACTIC, "robbing")
TACTICS = {ATTACKING: {steps.HIT, steps.SEIZE}, ROBBING: {steps.STEAL, steps.RAID, steps.DISCARD}}


class AscensionPlaytest(PlaytestAdapter[GameState]):
    endings = ENDINGS
    is_quick = True

    def __init__(self, config: Config) -> None:
        dealt = [card for card in config.cards if card.copies]
        # Any further kind of Tower or Roof is tested like other cards.
        staples = [
            max(kinds, key=lambda card: card.copies)
            for effect in (TOWER, ROOF)
            if (kinds := [card for card in dealt if card.effect == effect and not card.is_designed])
        ]
        self.essentials = tuple(card.name for card in staples)
        self._cards = {
            card.id: Element("card", card.id, card.name) for card in dealt if card not in staples
        }
        self._uses = [self._used_by(move) for move in config.moves]
        tactics = [each for each in TACTICS if any(each in u for u in self._uses)]
        self.elements = [*self._cards.values(), *tactics]
        self.cards = [Element("card", card.id, card.name) for card in dealt]
        self._effects = {card.id: effect_of(card) for card in dealt}
        self._played = [_card_played(move) for move in config.moves]

    def _used_by(self, move: Move) -> tuple[Element, ...]:
        card = move.card
        if move.step not in (PLAY, REACT) or card is None or card.id not in self._cards:
            return ()
        verbs = {step.verb for step in card.steps if step.is_attack}
        tactics = (tactic for tactic, its in TACTICS.items() if verbs & its)
        return self._cards[card.id], *tactics

    def begins_turn(self, position: GameState) -> bool:
        return position.is_turn_start()

    def round(self, position: GameState) -> int:
        return (position.turn - 1) // position.config.players + 1

    def standings(self, position: GameState) -> list[int]:
        return [village.height for village in position.villages]

    def option_count(self, position: GameState, moves: list[int]) -> int:
        return len(moves) - (PASS in moves)

    def uses(self, position: GameState, move: int) -> tuple[Element, ...]:
        return self._uses[move]

    def cards_played(self, position: GameState, moves: list[int]) -> list[str]:
        return [card for move in moves if (card := self._played[move])]

    def fates_of_move(self, position: GameState, move: int) -> Iterator[Fate]:
        """A `build` step's event names only what is built."""
        if position.step == BUILD and position.task and self._played[move]:
            yield "took_effect", position.task.card.id, position.task.seat

    def fates(self, position: GameState) -> Iterator[Fate]:
        return CardFates(position).read()

    def effect_of(self, card: str) -> str:
        return self._effects[card]

    def shows_off(self, position: GameState, move: int) -> bool:
        config, card, task = position.config, position.config.moves[move].card, position.task
        if card is None:
            return False
        verbs = {step.verb for step in card.steps}
        if steps.BLOCK in verbs and task is not None and task.step.verb != steps.HIT:
            return False
        standing = position.villages[position.seat].standing(card)
        if card.when == steps.EACH_TURN and standing + 1 != card.needs:
            return False
        if steps.RECOVER in verbs and not len(position.piles.discards):
            return False
        # Everyone has something to lose, and nobody is about to win.
        halfway = (config.castle_height + 1) // 2
        return all(
            0 < village.height <= halfway and position.hands.size(seat) > 0
            for seat, village in enumerate(position.villages)
        )

    def without(self, element: Element, position: GameState, moves: list[int]) -> list[int]:
        plays = position.config.numbering.first_play
        if position.step == RECOVER:
            first = position.config.numbering.first_recover
            return [m for m in moves if element not in self._uses[plays[m - first]]] or moves
        if position.step != DISCARD:
            return super().without(element, position, moves)
        # A bot that hoarded cards it cannot play would make them seem worth more than they are.
        first = position.config.numbering.first_discard
        dead = [move for move in moves if element in self._uses[plays[move - first]]]
        return dead or moves


def _card_played(move: Move) -> str | None:
    return move.card.id if move.card and move.step in (PLAY, REACT) else None
