# crenel: compile
"""The kinds of history entry, each with what its `a`, `b`, `c` and `detail` hold."""

from typing import Final

DEALT: Final = 0  # count; detail: the cards
TURN_BEGAN: Final = 1  # turn
PASSED: Final = 2
BUILT: Final = 3  # card, index, height
ROOFED: Final = 4  # card
SUMMONED: Final = 5  # card
BARRICADED: Final = 6  # card, row, index; detail: the structure's card
ACTED: Final = 7  # card, rival
HIT: Final = 8  # rival, row, index; detail: card, target, defender, lost, height
SEIZED: Final = 9  # rival, row, index; detail: card, target, whether into the hand, height
FIZZLED: Final = 10  # card, count
STOLE: Final = 11  # card, rival, count; detail: the cards
RAIDED: Final = 12  # card, rival, count; detail: the cards
LOOKED: Final = 13  # rival, count; detail: the cards
DECLINED: Final = 14
RESHUFFLED: Final = 15  # count
DREW: Final = 16  # count; detail: the cards
DISCARDED: Final = 17  # card
ENDED: Final = 18  # ending; detail: the winners

NO_CARD: Final = -1
