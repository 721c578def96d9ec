# crenel: compile
"""The kinds of history entry, named as their events are, with the meaning of their numbers."""

from typing import Final

DEAL: Final = 0  # count; secret: cards
ROUND: Final = 1  # round
REFILL: Final = 2  # room, whether it lay on the deck
MISS: Final = 3  # size
LAST_ROUND: Final = 4
RESHUFFLE: Final = 5
RETURN: Final = 6  # secret: card
PRICE: Final = 7  # room, space, coins
BUY: Final = 8  # tile, price, coins; detail: who is paid
BANK: Final = 9
PLACE: Final = 10  # tile, index, turns; detail: x, y, then fours of effect and gain
COMPLETE: Final = 11  # tile, index, type
REWARD: Final = 12  # tile, index, type; detail: points
CHOOSE: Final = 13  # tile, index, type
LAPSE: Final = 14  # tile, index, type
FREE: Final = 15  # tile
DECLINE: Final = 16
DRAW: Final = 17  # count; secret: cards
KEEP: Final = 18  # secret: card
LOOK: Final = 19  # size; secret: rooms
PICK: Final = 20  # size, whether onto the deck; secret: room
SHUFFLE: Final = 21  # size, tiles picked
EXTRA_TURN: Final = 22
COINS: Final = 23  # detail: rooms
CLEAR: Final = 24  # detail: rooms
END: Final = 25  # ending

# Those that draw chance or uncover something.
REVEALING: Final = (REFILL, MISS, RESHUFFLE, DRAW, LOOK, SHUFFLE, END)
