# crenel: compile
"""The kinds of history entry, with what each keeps in `a`, `b`, `c` and `detail`."""

from typing import Final

DEALT: Final = 0  # count; secret: the cards
TURNED_UP: Final = 1  # card, slot
TURN_BEGUN: Final = 2  # turn
BUILT: Final = 3  # card, orientation, corner; the building's number
CAMPS_COVERED: Final = 4  # camps, neutral workers gained
TAKEN: Final = 5  # card, slot
DRAWN: Final = 6  # secret: the card
DEPLOYED: Final = 7  # square, owner
PASSED: Final = 8
FINISHED: Final = 9  # card, orientation, corner; the building's number, then each seat's seals
LIFTED: Final = 10  # detail: square and owner, worker by worker
PIECE_PLACED: Final = 11  # family, spot, floor; the family covered, the prices, any lot's shift
FLOOR_FILLED: Final = 12  # floor
LAST_ROUND_BEGUN: Final = 13
BANNER_USED: Final = 14  # workers brought, banners left
SOLD: Final = 15  # family, count, price
SOLD_AT_CLOSE: Final = 16  # family, count, price
ENDED: Final = 17  # ending
LOT_PLACED: Final = 18  # its top left square
SURROUNDED: Final = 19  # card, orientation, corner; the building's number
