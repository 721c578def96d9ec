"""What became of each seat's cards, read from a game's events.

A step's event names its card, so a card that a designer writes needs nothing here.
"""

from collections import defaultdict
from collections.abc import Iterator
from typing import cast

from crenel.core.adapters.playtest import Fate, Stage
from crenel.core.history import SILENT, entries
from crenel.games.ascension.formats.events import event
from crenel.games.ascension.model.cards import (
    BARRICADE,
    CASTLE,
    GRANARY,
    WATCHTOWER,
    WIZARD,
    Card,
)
from crenel.games.ascension.model.state import GameState
from crenel.games.ascension.model.steps import BUILD, EACH_TURN
from crenel.util.json_data import JsonObject

# Cards that work by standing in the village, so that no event names them when they do.
STANDING = {GRANARY: "draw", WATCHTOWER: "look", WIZARD: "absorb", BARRICADE: "absorb"}
# Events in which the card that is named does something.
EFFECTS = {
    *("roof", "hit", "seize", "steal", "raid", "look", "draw", "rival_draw"),
    *("forfeit", "recover", "play", "skip"),
}
# Events that move `cards`: the stage, and whether the `rival` reaches it, if there is one.
MOVED: dict[str, tuple[Stage, bool]] = {
    "deal": ("drawn", False),
    "draw": ("drawn", False),
    "steal": ("drawn", False),
    "rival_draw": ("drawn", True),
    "recover": ("drawn", True),
    "raid": ("discarded", True),
    "forfeit": ("discarded", True),
}


def effect_of(card: Card) -> str:
    return "other" if card.steps else STANDING.get(card.effect, "other")


class CardFates:
    def __init__(self, state: GameState) -> None:
        self._state = state
        self._cards = {card.id: card for card in state.config.cards}
        # By seat: what it has laid in its village, and the card behind each block that it has up.
        self._laid: defaultdict[int, dict[str, Card]] = defaultdict(dict)
        self._blocks: defaultdict[int, list[str]] = defaultdict(list)
        self._builders: dict[int, str] = {}  # the structure that is letting a seat build
        self._drawn = 0  # at the end of this turn

    def read(self) -> Iterator[Fate]:
        state, config = self._state, self._state.config
        for entry in entries(state.history):
            if entry.kind != SILENT:
                happened = cast(JsonObject, event(config, entry))
                self._follow_blocks(happened)
                yield from self._movements(happened)
                yield from self._free_builds(happened)
                yield from self._effects(happened)
        for seat in range(config.players):
            yield from (("held", config.cards[card].id, seat) for card in state.hands.cards(seat))

    def _follow_blocks(self, happened: JsonObject) -> None:
        """The newest is taken to stop a hit. Only those of "each turn" cards outlast an attack."""
        kind = happened["kind"]
        if kind == "block":
            self._blocks[happened["seat"]] += [happened["card"]] * happened["count"]
        elif kind in ("turn", "action"):
            for cards in self._blocks.values():
                cards[:] = [card for card in cards if self._cards[card].when == EACH_TURN]

    def _movements(self, happened: JsonObject) -> Iterator[Fate]:
        kind = happened["kind"]
        if kind in MOVED:
            stage, is_rivals = MOVED[kind]
            rival = happened.get("rival") if is_rivals else None
            seat = happened["seat"] if rival is None else rival
            yield from ((stage, card, seat) for card in happened["cards"])
        elif kind == "discard":
            yield "discarded", happened["card"], happened["seat"]
        elif kind == "seize" and happened["to"] == "hand":
            yield "drawn", happened["target"], happened["seat"]

    def _effects(self, happened: JsonObject) -> Iterator[Fate]:
        kind, seat, card = happened["kind"], happened.get("seat", 0), happened.get("card", "")
        if kind == "turn":
            self._drawn = 0
        elif kind in ("build", "wizard", "barricade"):
            self._laid[seat].pop(card, None)  # so that the latest comes last
            self._laid[seat][card] = self._cards[card]
            if self._cards[card].row == CASTLE:
                yield "took_effect", card, seat
        elif kind == "draw" and not card:
            self._drawn += happened["count"]
            if self._drawn > 1:
                yield from self._worked(self._standing(seat, GRANARY), seat)
        elif kind == "look" and not card:
            yield from self._worked(self._standing(seat, WATCHTOWER), seat)
        elif kind == "hit":
            yield from self._hit(happened)
        elif kind in EFFECTS and happened.get("count", 1):
            yield "took_effect", card, seat

    def _free_builds(self, happened: JsonObject) -> Iterator[Fate]:
        """The event of such a build names only the card that is built."""
        kind, seat = happened["kind"], happened.get("seat", 0)
        if kind == "trigger":
            if any(step.verb == BUILD for step in self._cards[happened["card"]].steps):
                self._builders[seat] = happened["card"]
        elif kind in ("no_build", "limit") or (
            kind == "fizzle" and happened.get("verb") == "build"
        ):
            self._builders.pop(seat, None)
        elif kind == "build" and seat in self._builders:
            yield "took_effect", self._builders.pop(seat), seat

    def _hit(self, happened: JsonObject) -> Iterator[Fate]:
        """A hit that wears a defence has done something, and one that is blocked has not."""
        rival, defence, lost = happened["rival"], happened["absorbed_by"], happened["lost"]
        if defence == "block":
            yield "took_effect", self._blocks[rival].pop(), rival
            return
        yield "took_effect", happened["card"], happened["seat"]
        if defence is not None:
            laid = self._standing(rival, WIZARD if defence == "wizard" else BARRICADE)
            yield from self._worked([lost] if lost else laid[-1:], rival)

    def _standing(self, seat: int, effect: int) -> list[str]:
        return [card.id for card in self._laid[seat].values() if card.effect == effect]

    def _worked(self, cards: list[str], seat: int) -> Iterator[Fate]:
        return (("took_effect", card, seat) for card in cards)
