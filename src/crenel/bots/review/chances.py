"""Each seat's chance in a position, at a glance."""

from crenel.bots.search.weights import evaluator_of
from crenel.core.chance import seeded
from crenel.core.internals import position_of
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


def _chances(spare: State) -> list[float]:
    evaluator, position = evaluator_of(spare.game), position_of(spare)
    if position.seat != NOBODY and not evaluator.adapter.has_just_ticked(position):
        evaluator.play_until(position, evaluator.adapter.clock(position) + 1)
    return list(evaluator.chances(position, evaluator.seat_values(position)))
