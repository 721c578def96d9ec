"""Each seat's chance in a position, at a glance; and a mover's, calibrated."""

import math

from crenel.bots.search.weights import adapter_of, evaluator_of
from crenel.core.chance import seeded
from crenel.core.internals import engine_of, position_of
from crenel.core.position import NOBODY
from crenel.core.state import State


def winning_chances(
    state: State, seat: int | None = None, *, samples: int = 16, seed: int = 0
) -> list[float]:
    """Each seat's expected share of the win.

    With `seat`, it is judged from that seat's knowledge, over so many samples. Without, it is
    judged from the true state, secrets and all, so it must not be shown until the game is over.
    """
    if seat is None or state.seat is None:
        return _chances(state.copy())
    chance = seeded(seed, b"chances")
    each = [_chances(state.sample(seat, chance.seed())) for _ in range(samples)]
    return [sum(column) / samples for column in zip(*each, strict=True)]


def calibrated(known: State, chance: float) -> float:
    """A chance that the mover's samples gave, less their optimism. It keeps turns in order."""
    optimism = engine_of(known.game).coach().optimism
    if not optimism or known.game.players == 1:
        return chance
    played = 1.0 - adapter_of(known.game).share_left(position_of(known))
    weight = chance * math.exp(-optimism * played)
    return weight / (weight + (1.0 - chance))


def _chances(spare: State) -> list[float]:
    evaluator, position = evaluator_of(spare.game), position_of(spare)
    if position.seat != NOBODY and not evaluator.adapter.has_just_ticked(position):
        evaluator.play_until(position, evaluator.adapter.clock(position) + 1)
    return list(evaluator.chances(position, evaluator.seat_values(position)))
