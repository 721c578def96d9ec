# crenel: compile
"""How the weaker levels err: as people do, by overlooking moves that do not stand out."""

from typing import Final

from crenel.bots.search.evaluator import Evaluator
from crenel.core.chance import Chance
from crenel.core.position import Position

# The most blur for a decision that only carries out an idea.
FOLLOWING_THROUGH: Final = 1.0
STEPS: Final = 1000


def noticed(
    evaluator: Evaluator,
    known: Position,
    legal: list[int],
    blur: float,
    chance: Chance,
    impatience: float = 0.0,
) -> list[list[int]]:
    """The moves in groups that look alike, the most striking first.

    Each group's log prior is off by up to `blur`, so one that leads by twice that is never missed.
    """
    adapter, offered = evaluator.adapter, set(legal)
    moves = [move for move in evaluator.choices(known) if move in offered] or legal
    if len(moves) == 1:
        return [moves]
    if adapter.follows_through(known):
        blur = min(blur, FOLLOWING_THROUGH)
    logits = evaluator.logits(known, moves)
    alike: dict[float, list[int]] = {}
    for at, move in enumerate(moves):
        penalty = impatience if adapter.is_idle(known, move) else 0.0
        alike.setdefault(logits[at] - penalty, []).append(move)
    seen = [
        (blur * float(chance.below(2 * STEPS + 1)) / float(STEPS) - logit, group)
        for logit, group in alike.items()
    ]
    return [group for _, group in sorted(seen)]
