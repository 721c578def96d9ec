"""What an Ascension observation holds. `encoder.py` fills it in."""

from collections.abc import Mapping
from typing import Any, ClassVar

from crenel.core.adapters.encoder import Encoder
from crenel.core.adapters.observation import Feature, ObservationAdapter
from crenel.core.engine import Engine
from crenel.games.ascension.adapters.encoder import TASKS_SHOWN, AscensionEncoder
from crenel.games.ascension.model.cards import NO_ROW
from crenel.games.ascension.model.config import Config
from crenel.games.ascension.model.moves import DISCARD, STEPS
from crenel.games.ascension.model.steps import TARGETS, VERBS
from crenel.games.ascension.rules.scoring import DECISION_LIMIT

# More than a turn can ask: each play and trigger has 6 steps of 9 units, for each of 3 rivals.
LONGEST_TURN = 6000


class AscensionObservation(ObservationAdapter):
    axes: ClassVar[Mapping[str, str]] = {
        "seat": "The observer, then its rivals in playing order",
        "step": "`play`, `aim`, `look`, `discard`",
        "card": "The components' cards, in order",
        "structure": "Those of the cards that are Towers, Blessings, Granaries or Watchtowers",
        "place": "The castle from the bottom, to its full height; then the yard, oldest first, "
        "with room for every Granary and Watchtower in the deck",
    }
    features: ClassVar[tuple[Feature, ...]] = (
        Feature("to_move", "seat", "1 for the seat that decides"),
        Feature("step", "step", "1 for the decision being asked"),
        Feature("turn", "", "The turn being played", 100),
        Feature("turns_left", "", "Turns after this one before the limit", 1000),
        Feature("idle_turns", "", "Turns in a row that count towards a stalemate", 4),
        Feature("pile", "", "Cards in the draw pile", 50),
        Feature("discards", "card", "Copies in the discard pile", 4),
        Feature("attack", "card", "1 for the card whose hit is being aimed"),
        Feature("hits_left", "", "Hits still to aim"),
        Feature("victim", "seat", "1 for the seat that those hits must go to, if any"),
        Feature("excess", "", "Cards that the mover must still discard"),
        Feature("hand", "card", "Copies in the observer's hand"),
        Feature("hand_size", "seat", "Cards held", 4),
        Feature("known", "seat card", "Copies that the observer knows to be in a rival's hand"),
        Feature("seen", "seat card", "Copies in that hand at the observer's last look"),
        Feature("seen_age", "seat", "1 more than the turns since that look; 0 if none", 100),
        Feature("height", "seat", "The castle's height", 4),
        Feature("roof", "seat", "1 once the Roof is on"),
        Feature("wizard", "seat", "Hits that the Wizard can absorb"),
        Feature("granaries", "seat", "1 if they are working"),
        Feature("watchtowers", "seat", "1 if they are working"),
        Feature("draws", "seat", "Cards drawn a turn", 2),
        Feature("structures", "seat place structure", "1 for the card that stands there"),
        Feature("barricades", "seat place", "Hits that the Barricade there can absorb"),
    )

    def __init__(self, engine: Engine[Any], config: Config) -> None:
        self._config = config
        sizes = {
            "seat": config.players,
            "step": len(STEPS) if config.is_extended else DISCARD + 1,
            "card": config.kinds,
            "structure": sum(card.row != NO_ROW for card in config.cards),
            "place": config.numbering.places,
        }
        if config.is_extended:
            sizes |= {"verb": len(VERBS), "target": len(TARGETS), "task": TASKS_SHOWN}
        super().__init__(engine, sizes)

    def most_moves(self) -> int:
        # A turn has a play, at most 8 more hits and a look. It brings at most 15 cards into a
        # hand, each of which may be discarded later, as may the cards dealt.
        config = self._config
        return 25 * config.turn_limit + config.players * config.starting_hand

    def make_encoder(self, starts: dict[str, int], sizes: dict[str, int]) -> Encoder:
        return AscensionEncoder(starts, sizes, self._config)


class ExtendedObservation(AscensionObservation):
    """With designed cards, or several plays a turn. The further features come last."""

    axes: ClassVar[Mapping[str, str]] = {
        **AscensionObservation.axes,
        "step": ", ".join(f"`{step}`" for step in STEPS),
        "verb": ", ".join(f"`{verb}`" for verb in VERBS),
        "target": ", ".join(f"`{target}`" for target in TARGETS),
        "task": "The card being carried out, then the one that it interrupted",
    }
    features = (
        *AscensionObservation.features,
        Feature("active", "seat", "1 for the seat whose turn it is"),
        Feature("plays_left", "", "Plays that this turn still has"),
        Feature("plays_made", "", "Plays made in this turn"),
        Feature("working", "seat card", "1 for a card that works each turn"),
        Feature("blocks", "seat", "Hits that will be blocked"),
        Feature("skips", "seat", "Turns to be missed"),
        Feature("owed_plays", "seat", "Further plays in the seat's next turn"),
        Feature("task_card", "task card", "1 for the card"),
        Feature("task_seat", "task seat", "1 for its owner"),
        Feature("task_verb", "task verb", "The units left of its present step"),
        Feature("task_target", "task target", "1 for that step's target"),
        Feature("task_victim", "task seat", "1 for the seat that it falls on, once settled"),
        Feature("task_place", "task place", "1 for the structure that a waiting blow is aimed at"),
        Feature("task_steps", "task", "Steps after this one"),
    )

    def most_moves(self) -> int:
        return min(DECISION_LIMIT + LONGEST_TURN, LONGEST_TURN * self._config.turn_limit)
