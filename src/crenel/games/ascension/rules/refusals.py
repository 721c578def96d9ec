# crenel: compile
"""Why a move may be refused."""

from typing import Final

from crenel.core.refusal import Refusal

MUST_PLAY: Final = Refusal("must_play", "you must first play a card or pass")
MUST_AIM: Final = Refusal("must_aim", "you must first aim the rest of your attack")
MUST_LOOK: Final = Refusal("must_look", "you must first look at a rival's hand, or decline")
MUST_DISCARD: Final = Refusal("must_discard", "you must first discard down to the hand limit")
BY_STEP: Final = [MUST_PLAY, MUST_AIM, MUST_LOOK, MUST_DISCARD]

NOT_IN_HAND: Final = Refusal("not_in_hand", "you hold no such card")
TOO_FEW_COPIES: Final = Refusal("too_few_copies", "this card needs more copies of it in your hand")
CASTLE_FULL: Final = Refusal("castle_full", "your castle is at full height, and takes only a Roof")
CASTLE_TOO_LOW: Final = Refusal("castle_too_low", "your castle is too low for this Roof")
HAS_WIZARD: Final = Refusal("has_wizard", "your village already has a Wizard")
HAS_BARRICADE: Final = Refusal("has_barricade", "that structure already has a Barricade")
NOTHING_TO_BARRICADE: Final = Refusal(
    "nothing_to_barricade", "you have no structure without a Barricade"
)

NO_TARGET: Final = Refusal("no_target", "no rival has a structure")
ALL_PROTECTED: Final = Refusal("all_protected", "every rival structure is protected from a Giant")
NO_CARDS_TO_TAKE: Final = Refusal("no_cards_to_take", "no rival holds a card")
EMPTY_HAND: Final = Refusal("empty_hand", "that rival holds no card")
NO_STRUCTURE: Final = Refusal("no_structure", "no structure stands there")
NOT_A_RIVAL: Final = Refusal("not_a_rival", "that seat is not a rival's")
SAME_RIVAL: Final = Refusal("same_rival", "all of this attack must go to one rival")
PROTECTED_BY_WIZARD: Final = Refusal(
    "protected_by_wizard", "a Wizard protects that village from a Giant"
)
PROTECTED_BY_BARRICADE: Final = Refusal(
    "protected_by_barricade", "a Barricade protects that structure from a Giant"
)
