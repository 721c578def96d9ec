# crenel: compile
"""The words of the card language, a step made of them, and the limits that end every chain."""

from typing import Final, Literal, final

from mypy_extensions import i64

BUILD: Final = 0
HIT: Final = 1
SEIZE: Final = 2
STEAL: Final = 3
RAID: Final = 4
LOOK: Final = 5
DRAW: Final = 6
DISCARD: Final = 7
RECOVER: Final = 8
PLAY: Final = 9
SKIP: Final = 10
BLOCK: Final = 11
Verb = Literal[
    "build", "hit", "seize", "steal", "raid", "look",
    "draw", "discard", "recover", "play", "skip", "block",
]  # fmt: skip
VERBS: Final[tuple[Verb, ...]] = (
    "build", "hit", "seize", "steal", "raid", "look",
    "draw", "discard", "recover", "play", "skip", "block",
)  # fmt: skip

ME: Final = 0
A_RIVAL: Final = 1
ANY_RIVALS: Final = 2
EACH_RIVAL: Final = 3
LEADER: Final = 4
ATTACKER: Final = 5
Whom = Literal["me", "a rival", "any rivals", "each rival", "leader", "attacker"]
TARGETS: Final[tuple[Whom, ...]] = (
    "me", "a rival", "any rivals", "each rival", "leader", "attacker",
)  # fmt: skip

PLAYED: Final = 0
EACH_TURN: Final = 1
ATTACKED: Final = 2
DESTROYED: Final = 3
When = Literal["played", "each turn", "attacked", "destroyed"]
WHENS: Final[tuple[When, ...]] = ("played", "each turn", "attacked", "destroyed")

STEP_LIMIT: Final = 6  # on a card
COUNT_LIMIT: Final = 9  # in a step; also of the blocks, skips and plays that a seat has in store
PLAY_LIMIT: Final = 10  # in a turn
TRIGGER_LIMIT: Final = 20  # in a turn, reactions included


@final
class CardStep:
    def __init__(self, verb: i64, count: i64, target: i64) -> None:
        self.verb = verb
        self.count = count
        self.target = target
        self.aims_at_structure = verb in (HIT, SEIZE)
        self.aims_at_hand = verb in (STEAL, RAID, LOOK)
        # Whether the card's owner picks whom it falls on.
        self.is_chosen = target in (A_RIVAL, ANY_RIVALS, LEADER)
        # Whether a rival may answer it with a reaction.
        self.is_attack = target != ME and verb in (HIT, SEIZE, STEAL, RAID, DISCARD, SKIP)
