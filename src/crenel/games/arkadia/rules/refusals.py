# crenel: compile
"""Every reason for which Arkadia refuses a move."""

from typing import Final

from crenel.core.refusal import Refusal

WRONG_PHASE: Final = Refusal("wrong_phase", "it belongs to another step of the turn")
MUST_ACT: Final = Refusal("must_act", "a player who can build or deploy may not pass")

CARD_NOT_HELD: Final = Refusal("card_not_held", "that card is not in your hand")
NO_ROOM: Final = Refusal("no_room", "the tile would fit nowhere on the board")
NO_SUCH_TURN: Final = Refusal("no_such_turn", "the tile has fewer distinct orientations")
OFF_BOARD: Final = Refusal("off_board", "it would not lie wholly on the board")
ON_BUILDING: Final = Refusal("on_building", "a building is in the way")
ON_LOT: Final = Refusal("on_lot", "the castle lot is in the way")
ON_WORKER: Final = Refusal("on_worker", "a worker is in the way")
TILE_NOT_TOUCHING: Final = Refusal(
    "tile_not_touching", "a tile must lie next to a building or the castle lot"
)
TILE_ALONE: Final = Refusal(
    "tile_alone", "a tile must lie next to a building, the castle lot or a worker"
)
CARD_NOT_OPEN: Final = Refusal("card_not_open", "that card does not lie face up")
STACK_EMPTY: Final = Refusal("stack_empty", "the stack is empty")

NO_WORKERS: Final = Refusal("no_workers", "you have no worker of your own left")
NO_NEUTRALS: Final = Refusal("no_neutrals", "you have no neutral worker to place")
NEUTRAL_NOT_EARNED: Final = Refusal(
    "neutral_not_earned", "a neutral worker must follow more of your own in the same turn"
)
NOT_BY_UNFINISHED: Final = Refusal(
    "not_by_unfinished", "a worker must stand next to an unfinished building"
)
NOT_BY_BUILDING: Final = Refusal(
    "not_by_building", "a worker must stand next to a building or the castle lot"
)
NOT_SAME_BUILDING: Final = Refusal(
    "not_same_building", "one turn's workers must all stand next to the same building"
)
NO_SQUARE: Final = Refusal("no_square", "no square is open to a worker")

NOT_IN_POOL: Final = Refusal("not_in_pool", "this floor's pool has no piece of that family")
NOT_ON_RIM: Final = Refusal("not_on_rim", "castle pieces go on the rim of the lot")
FLOOR_TAKEN: Final = Refusal("floor_taken", "that square already has a piece on this floor")
TOO_FEW_SEALS: Final = Refusal("too_few_seals", "you do not have that many of those seals")
