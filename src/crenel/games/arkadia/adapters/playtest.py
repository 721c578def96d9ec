"""What the lab measures in Arkadia."""

from collections.abc import Iterator

from crenel.core.adapters.playtest import TACTIC, Element, Fate, PlaytestAdapter
from crenel.core.history import entries
from crenel.games.arkadia.components.schema import ArkadiaComponents
from crenel.games.arkadia.model import events, phases
from crenel.games.arkadia.model.config import Config
from crenel.games.arkadia.model.constants import shape_of
from crenel.games.arkadia.model.moves import DRAW_FROM_STACK, USE_BANNER
from crenel.games.arkadia.rules import scoring
from crenel.games.arkadia.rules.position import ArkadiaPosition

BANNERS = Element(TACTIC, "banners")
NEUTRALS = Element(TACTIC, "neutrals")
OPEN_CARDS = Element(TACTIC, "open_cards")
BLIND_DRAWS = Element(TACTIC, "blind_draws")


class ArkadiaPlaytest(PlaytestAdapter[ArkadiaPosition]):
    endings = ("second_floor", "all_pieces", "blocked")
    stages = ("drawn", "playable", "played", "took_effect", "held")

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
        self._ids = [card.id for card in cards]
        self.cards = [cards[n] for n in dealt]
        self.elements = [*self.cards, BANNERS, NEUTRALS, OPEN_CARDS, BLIND_DRAWS]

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

    def cards_played(self, position: ArkadiaPosition, moves: list[int]) -> list[str]:
        if position.phase != phases.ACTION:
            return []
        first, last = self._numbering.card, self._numbering.take
        return [self._id(move - first) for move in moves if first <= move < last]

    def fates(self, position: ArkadiaPosition) -> Iterator[Fate]:
        """A card takes effect for its builder once the building is finished, by anyone."""
        builders: dict[int, int] = {}
        for entry in entries(position.history):
            if entry.kind in (events.DEALT, events.DRAWN):
                yield from (("drawn", self._id(card), entry.seat) for card in entry.detail)
            elif entry.kind == events.TAKEN:
                yield "drawn", self._id(entry.a), entry.seat
            elif entry.kind == events.BUILT:
                builders[entry.detail[0]] = entry.seat
            elif entry.kind == events.FINISHED and entry.detail[0] in builders:
                yield "took_effect", self._id(entry.a), builders[entry.detail[0]]
        for seat, screen in enumerate(position.screens):
            yield from (("held", self._id(card), seat) for card in screen.cards)

    def effect_of(self, card: str) -> str:
        return "finish"

    def _id(self, card: int) -> str:
        return self._ids[shape_of(card)]
