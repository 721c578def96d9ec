"""The best turns, and a played one beside them, from the mover's knowledge only."""

import random
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from statistics import fmean

from crenel.bots.review.chances import calibrated
from crenel.bots.review.ideas import other_ideas
from crenel.bots.search.budget import Budget
from crenel.bots.search.search import Search
from crenel.bots.search.turn_tree import Plan
from crenel.bots.search.weights import evaluator_of
from crenel.bots.turn import Turn, known_state
from crenel.core.chance import seeded
from crenel.core.internals import engine_of, position_of
from crenel.core.position import Position
from crenel.core.state import State

# Of the simulations, those kept for valuing the chosen turns afresh. The values by which they were
# chosen would flatter them.
VALUING_SHARE = 0.3
# And those for finding other ideas than the best, where several turns are wanted.
IDEAS_SHARE = 0.2


@dataclass(frozen=True)
class ValuedTurn:
    """Moves up to the first that reveals something or passes the turn, and the mover's chance."""

    moves: list[int]
    chance: float


@dataclass(frozen=True)
class Yardsticks:
    """The mover's chance after two other ways to play, by which to measure a played turn."""

    usual: float  # the likeliest moves, which playouts expect of everyone
    at_random: float


@dataclass(frozen=True)
class Analysis:
    best: list[ValuedTurn]  # the highest chance first; never empty
    played: ValuedTurn | None = None
    yardsticks: Yardsticks | None = None  # only with `played`


def best_turns(
    turn: Turn,
    *,
    count: int = 3,
    simulations: int = 500,
    seed: int = 0,
    played: Sequence[int] = (),
    seconds: float | None = None,
) -> Analysis:
    """Up to `count` turns, each of another idea.

    `played` is valued on the same samples, whatever it is, and may come out above them all. It may
    run on past the end of the turn, where it is cut. Raises IllegalMove if it is not legal up to
    there. The same arguments give the same answer, unless `seconds` stops the search early.
    """

    def budget(share: float) -> Budget:
        size = max(1, round(share * simulations))
        return Budget(size) if seconds is None else Budget(size, max(0.0, share * seconds))

    known = known_state(turn)
    game = known.game
    search = Search(
        evaluator_of(game), position_of(known), engine_of(game).reveals, seeded(seed, b"advice")
    )
    ideas_share = IDEAS_SHARE if count > 1 else 0.0
    found = search.plans(budget(1 - VALUING_SHARE - ideas_share))
    others = other_ideas(search, known, found, count - 1, budget(ideas_share)) if count > 1 else []
    chosen = [plan.moves for plan in [found[0], *others]]
    own = _first_stretch(known, played)
    usual = _stretch_by(search, search.evaluator.likeliest) if own else []
    plans = {tuple(moves): Plan(moves, 0.0) for moves in [*chosen, own, usual] if moves}

    valuing, dice, guesses = budget(VALUING_SHARE), random.Random(seed), []
    # As many samples whatever was played, so that a second try is judged as the first was.
    for _ in range(max(1, valuing.simulations // max(2, count))):
        contenders = list(plans.values())
        if own:
            guesses.append(Plan(_stretch_by(search, lambda at: dice.choice(at.legal_moves())), 0.0))
            contenders.append(guesses[-1])
        search.compare(contenders, Budget(len(contenders)))
        if valuing.time_spent() >= 1.0:
            break

    def valued(moves: list[int]) -> ValuedTurn:
        return ValuedTurn(moves, calibrated(known, plans[tuple(moves)].chance))

    best = sorted(map(valued, chosen), key=lambda each: -round(each.chance, 4))
    if not own:
        return Analysis(best)
    at_random = calibrated(known, fmean(guess.chance for guess in guesses))
    return Analysis(best, valued(own), Yardsticks(valued(usual).chance, at_random))


def _first_stretch(known: State, moves: Sequence[int]) -> list[int]:
    trial = known.copy()
    stretch = []
    for move in moves:
        reveals = trial.reveals(move)
        stretch.append(int(move))
        trial.play(move)
        if reveals or trial.seat != known.seat:
            break
    return stretch


def _stretch_by(search: Search, choose: Callable[[Position], int]) -> list[int]:
    position, moves = search.known.copy(), []
    while position.seat == search.known.seat:
        moves.append(choose(position))
        if search.reveals(position, moves[-1]):
            break
        position.apply(moves[-1])
    return moves
