# crenel: compile
"""Why a move may be refused."""

from typing import Final

from crenel.core.refusal import Refusal

MUST_PLAY: Final = Refusal("must_play", "you must first play a card or pass")
MUST_AIM: Final = Refusal("must_aim", "you must first aim the rest of your attack")
MUST_LOOK: Final = Refusal("must_look", "you must first look at a rival's hand, or decline")
MUST_DISCARD: Final = Refusal("must_discard", "you must first discard down to the hand limit")
MUST_CHOOSE: Final = Refusal("must_choose", "you must first choose a rival for your card")
MUST_REACT: Final = Refusal("must_react", "you must first answer the attack, or decline")
MUST_RECOVER: Final = Refusal("must_recover", "you must first take a card from the discards")
MUST_BUILD: Final = Refusal("must_build", "you must first build a castle card, or decline")
MUST_FORFEIT: Final = Refusal("must_forfeit", "you must first discard, as the card demands")
BY_STEP: Final = [
    MUST_PLAY,
    MUST_AIM,
    MUST_LOOK,
    MUST_DISCARD,
    MUST_CHOOSE,
    MUST_REACT,
    MUST_RECOVER,
    MUST_BUILD,
]

NOT_IN_HAND: Final = Refusal("not_in_hand", "you hold no such card")
TOO_FEW_COPIES: Final = Refusal("too_few_copies", "this card needs more copies of it in your hand")
CASTLE_FULL: Final = Refusal("castle_full", "your castle is at full height, and takes only a Roof")
CASTLE_TOO_LOW: Final = Refusal("castle_too_low", "your castle is too low for this Roof")
HAS_WIZARD: Final = Refusal("has_wizard", "your village already has its one defender")
HAS_BARRICADE: Final = Refusal("has_barricade", "that structure already has a Barricade")
NOTHING_TO_BARRICADE: Final = Refusal(
    "nothing_to_barricade", "you have no structure without a Barricade"
)

NO_TARGET: Final = Refusal("no_target", "no rival has a structure")
ALL_PROTECTED: Final = Refusal(
    "all_protected", "every rival structure is protected from being stolen"
)
NO_CARDS_TO_TAKE: Final = Refusal("no_cards_to_take", "no rival holds a card")
EMPTY_HAND: Final = Refusal("empty_hand", "that rival holds no card")
NO_STRUCTURE: Final = Refusal("no_structure", "no structure stands there")
NOT_A_RIVAL: Final = Refusal("not_a_rival", "that seat is not a rival's")
SAME_RIVAL: Final = Refusal("same_rival", "all of this attack must go to one rival")
PROTECTED_BY_WIZARD: Final = Refusal(
    "protected_by_wizard", "its defender protects that village's structures from being stolen"
)
PROTECTED_BY_BARRICADE: Final = Refusal(
    "protected_by_barricade", "a Barricade protects that structure from being stolen"
)

ONLY_WHEN_ATTACKED: Final = Refusal("only_when_attacked", "this card only answers an attack")
NOT_A_REACTION: Final = Refusal("not_a_reaction", "this card does not answer an attack")
NOT_A_CASTLE_CARD: Final = Refusal("not_a_castle_card", "this card does not go on a castle")
NOT_THE_LEADER: Final = Refusal("not_the_leader", "another rival has a taller castle")
WRONG_VILLAGE: Final = Refusal("wrong_village", "the card now falls on another village")
NOTHING_TO_HIT: Final = Refusal("nothing_to_hit", "you have no structure of your own to give up")
NOTHING_TO_DISCARD: Final = Refusal("nothing_to_discard", "you hold no other card to discard")
NOTHING_TO_RECOVER: Final = Refusal("nothing_to_recover", "the discards hold no other card")
NOT_IN_DISCARDS: Final = Refusal("not_in_discards", "the discards hold no such card")
OWN_COPY: Final = Refusal("own_copy", "a card cannot recover a copy of itself")
LEADER_OUT_OF_REACH: Final = Refusal("leader_out_of_reach", "it can do nothing to the leader")
