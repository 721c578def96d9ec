"""How the weaker levels err: as people do, by overlooking moves that do not stand out."""

from collections.abc import Container

from crenel.bots.search.evaluator import Evaluator
from crenel.core.chance import Chance
from crenel.core.position import Position

# The most blur for a decision that only carries out an idea.
FOLLOWING_THROUGH = 1.0
DULLNESS = 1.5  # in log odds
STEPS = 1000


def noticed(
    evaluator: Evaluator,
    known: Position,
    legal: list[int],
    blur: float,
    chance: Chance,
    dull: Container[int] = (),
) -> list[list[int]]:
    """The moves in groups that look alike, the most striking first.

    Each group's log prior is off by up to `blur`, so one that leads by twice that is never missed.
    """
    offered = set(legal)
    moves = [move for move in evaluator.choices(known) if move in offered] or legal
    if len(moves) == 1:
        return [moves]
    if evaluator.adapter.follows_through(known):
        blur = min(blur, FOLLOWING_THROUGH)
    alike: dict[float, list[int]] = {}
    for move, logit in zip(moves, evaluator.logits(known, moves), strict=True):
        alike.setdefault(logit - DULLNESS * (move in dull), []).append(move)
    seen = sorted(
        alike, key=lambda logit: blur * float(chance.below(2 * STEPS + 1)) / STEPS - logit
    )
    return [alike[logit] for logit in seen]
