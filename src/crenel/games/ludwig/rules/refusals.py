# crenel: compile
"""Every reason for which the rules refuse a move."""

from typing import Final

from crenel.core.refusal import Refusal

WRONG_PHASE: Final = Refusal("wrong_phase", "another decision is being asked")
NOT_YOUR_CARD: Final = Refusal("not_your_card", "that Bonus card is not yours to choose")
NOT_IN_MARKET: Final = Refusal("not_in_market", "that room is not in the market")
ALREADY_PRICED: Final = Refusal("already_priced", "that room already has its price")
PRICE_ORDER: Final = Refusal("price_order", "the spaces are priced in order, cheapest first")
CANNOT_AFFORD: Final = Refusal("cannot_afford", "you cannot afford it")
NONE_LEFT: Final = Refusal("none_left", "none is left")
NO_PLACE: Final = Refusal("no_place", "it has no legal place in your castle")
OVERLAP: Final = Refusal("overlap", "it overlaps another tile")
NO_DOOR: Final = Refusal("no_door", "none of its doors meets a door of the castle")
LEVEL: Final = Refusal("level", "its door meets a door on the other level")
FENCE: Final = Refusal("fence", "nothing may touch the fence of an Outdoor room")
NO_EXIT: Final = Refusal("no_exit", "it leaves the castle with no external door")
NO_SUCH_PLACEMENT: Final = Refusal("no_such_placement", "no placement has that number now")
NO_REWARD: Final = Refusal("no_reward", "that tile has no reward waiting")
EMPTY_STACK: Final = Refusal("empty_stack", "that stack is empty")
NOT_IN_STACK: Final = Refusal("not_in_stack", "that room is not in the stack")
