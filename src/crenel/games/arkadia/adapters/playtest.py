"""What the lab measures in Arkadia."""

from collections.abc import Mapping
from typing import ClassVar

from crenel.core.adapters.playtest import TACTIC, Element, PlaytestAdapter
from crenel.games.arkadia.components.schema import ArkadiaComponents
from crenel.games.arkadia.model import phases
from crenel.games.arkadia.model.config import Config
from crenel.games.arkadia.model.constants import shape_of
from crenel.games.arkadia.model.moves import DRAW_FROM_STACK, USE_BANNER
from crenel.games.arkadia.rules import scoring
from crenel.games.arkadia.rules.position import ArkadiaPosition

BANNERS = Element(TACTIC, "banners", "Using banners")
NEUTRALS = Element(TACTIC, "neutrals", "Placing neutral workers")
OPEN_CARDS = Element(TACTIC, "open_cards", "Taking open cards")
BLIND_DRAWS = Element(TACTIC, "blind_draws", "Drawing from the stack")


class ArkadiaPlaytest(PlaytestAdapter[ArkadiaPosition]):
    title = "Arkadia"
    endings: ClassVar[Mapping[str, str]] = {
        "second_floor": "after the second floor",
        "all_pieces": "with the last castle piece",
        "blocked": "with nobody able to act",
    }
    lead_words = "the most gold, counting seals at that moment's prices"
    option_words = "actions: each different card that fits, and placing workers"

    def __init__(self, config: Config, components: ArkadiaComponents) -> None:
        self._numbering = numbering = config.numbering
        cards = [Element("card", each.id, each.name) for each in components.buildings]
        self._uses: dict[int, tuple[Element, ...]] = {
            USE_BANNER: (BANNERS,),
            DRAW_FROM_STACK: (BLIND_DRAWS,),
            **dict.fromkeys(range(numbering.take, numbering.turn), (OPEN_CARDS,)),
            **dict.fromkeys(range(numbering.neutral, numbering.castle), (NEUTRALS,)),
        }
        for move in range(numbering.card, numbering.take):
            self._uses[move] = (cards[shape_of(move - numbering.card)],)
        dealt = sorted({shape_of(card) for card in config.deck})
        self.elements = [cards[n] for n in dealt] + [BANNERS, NEUTRALS, OPEN_CARDS, BLIND_DRAWS]

    def begins_turn(self, position: ArkadiaPosition) -> bool:
        return position.phase == phases.ACTION

    def round(self, position: ArkadiaPosition) -> int:
        return (position.turn - 1) // position.config.players + 1

    def standings(self, position: ArkadiaPosition) -> list[int]:
        return [scoring.score_now(position, seat) for seat in range(position.config.players)]

    def option_count(self, position: ArkadiaPosition, moves: list[int]) -> int:
        numbering = self._numbering
        cards = sum(numbering.card <= move < numbering.take for move in moves)
        return cards + (moves[-1] >= numbering.worker)

    def uses(self, position: ArkadiaPosition, move: int) -> tuple[Element, ...]:
        return self._uses.get(move, ())
