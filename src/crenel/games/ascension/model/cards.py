# crenel: compile
"""The twelve printed effects, and a card as the rules read it."""

from typing import Final, Literal, final

from mypy_extensions import i64

from crenel.games.ascension.model.steps import CardStep

TOWER: Final = 0
ROOF: Final = 1
BLESSING: Final = 2
GRANARY: Final = 3
WATCHTOWER: Final = 4
WIZARD: Final = 5
BARRICADE: Final = 6
THIEF: Final = 7
TROLL_RAID: Final = 8
WRATH: Final = 9
BARREL: Final = 10
GIANT: Final = 11
# A designed card is one of these, unless it stands in the village as a Tower or a Wizard does.
ACTION: Final = 12
REACTION: Final = 13
YARD_CARD: Final = 14

# Each effect's id, in the order above, with its usual `strength` and `needs`.
USUAL: Final = {
    "tower": (1, 1),
    "roof": (2, 4),
    "blessing": (2, 1),
    "granary": (1, 2),
    "watchtower": (1, 2),
    "wizard": (1, 1),
    "barricade": (1, 1),
    "thief": (2, 1),
    "troll_raid": (2, 1),
    "wrath": (2, 1),
    "barrel": (2, 2),
    "giant": (1, 2),
}
EFFECTS: Final = list(USUAL)

# A village's two rows of structures.
CASTLE: Final = 0
YARD: Final = 1
NO_ROW: Final = -1
Row = Literal["castle", "yard"]
ROWS: Final[tuple[Row, ...]] = ("castle", "yard")


@final
class Card:
    """One kind of card. Hands and piles hold its `number`: its place in the components.

    `effect` says what it is once played, and `steps` what it then does, or does `when` its time
    comes. `strength` is a castle card's height, and the hits that a defence absorbs.
    """

    def __init__(
        self,
        number: i64,
        card_id: str,
        name: str,
        effect: i64,
        copies: i64,
        strength: i64,
        needs: i64,
        steps: list[CardStep],
        when: i64,
        is_designed: bool,
    ) -> None:
        self.number = number
        self.id = card_id
        self.name = name
        self.effect = effect
        self.copies = copies
        self.strength = strength
        self.needs = needs
        self.steps: Final = steps
        self.when = when
        self.is_designed = is_designed  # written as `does`, and not one of the twelve
        self.row = _row_of(effect)
        self.is_action = THIEF <= effect <= ACTION
        # An action whose first step has a target to choose is played together with it.
        aimed = self.is_action and steps[0].is_chosen
        self.aims_at_structure = aimed and steps[0].aims_at_structure
        self.aims_at_rival = aimed and not steps[0].aims_at_structure
        # How many copies one play takes from the hand.
        self.spent: i64 = needs if self.is_action or effect == REACTION else 1
        # Made once, since nearly every turn tells of drawing one card.
        self.alone: tuple[int, ...] = (int(number),)


def _row_of(effect: i64) -> i64:
    if effect in (TOWER, BLESSING):
        return CASTLE
    return YARD if effect in (GRANARY, WATCHTOWER, YARD_CARD) else NO_ROW
