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
    """A chance that the mover's samples gave, as people's games bear it out."""
    game = known.game
    if game.players == 1:
        return chance
    coach, left = engine_of(game).coach(), adapter_of(game).share_left(position_of(known))
    return tempered(chance, game.players, left, coach.doubt, coach.optimism)


def tempered(chance: float, players: int, left: float, doubt: float, optimism: float) -> float:
    """Nearer a fair share, the more of the game is left. It keeps chances in order."""
    power = 1.0 / (1.0 + doubt * left)
    ours = math.pow(max(chance, 0.0), power) * math.exp(-optimism * (1.0 - left))
    rivals = players - 1
    return ours / (ours + rivals * math.pow(max(1.0 - chance, 0.0) / rivals, power))


def _chances(spare: State) -> list[float]:
    evaluator, position = evaluator_of(spare.game), position_of(spare)
    if position.seat != NOBODY and not evaluator.adapter.has_just_ticked(position):
        evaluator.play_until(position, evaluator.adapter.clock(position) + 1)
    chances = list(evaluator.chances(position, evaluator.seat_values(position)))
    if len(chances) == 1 or position.seat == NOBODY:
        return chances
    doubt, left = engine_of(spare.game).coach().doubt, evaluator.adapter.share_left(position)
    weights = [tempered(chance, len(chances), left, doubt, 0.0) for chance in chances]
    return [weight / sum(weights) for weight in weights]
