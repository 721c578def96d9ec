"""The search's analysis, for the coach. In a game for one, a "chance" is the expected score."""

from collections.abc import Sequence
from dataclasses import dataclass

from crenel.bots.search.budget import Budget
from crenel.bots.search.search import Search
from crenel.bots.search.turn_tree import Plan
from crenel.bots.search.weights import evaluator_of
from crenel.bots.turn import Turn, known_state
from crenel.core.chance import seeded
from crenel.core.internals import engine_of, position_of
from crenel.core.position import NOBODY
from crenel.core.state import State

# Of the simulations, those kept for valuing the chosen turns afresh. The values by which they were
# chosen would flatter them.
VALUING_SHARE = 0.3


@dataclass(frozen=True)
class ValuedTurn:
    """Moves up to the first that reveals something or passes the turn, and the mover's chance."""

    moves: list[int]
    chance: float


@dataclass(frozen=True)
class Analysis:
    best: list[ValuedTurn]  # the highest chance first; never empty
    played: ValuedTurn | None


def best_turns(
    turn: Turn,
    *,
    count: int = 3,
    simulations: int = 500,
    seed: int = 0,
    played: Sequence[int] = (),
    seconds: float | None = None,
) -> Analysis:
    """Up to `count` turns that differ in effect, from the mover's knowledge only.

    `played` is valued on the same samples, and may come out above them all. It may run on past the
    end of the turn, where it is cut. Raises IllegalMove if it is not legal up to there.
    The same arguments give the same answer, unless `seconds` stops the search early.
    """
    known = known_state(turn)
    game = known.game
    search = Search(
        evaluator_of(game), position_of(known), engine_of(game).reveals, seeded(seed, b"advice")
    )
    found = search.plans(_budget(1 - VALUING_SHARE, simulations, seconds))
    plans = [Plan(plan.moves, plan.log_prior) for plan in _varied(known, found, count)]
    contenders = plans.copy()
    own = None
    if moves := _first_stretch(known, played):
        own = next((plan for plan in plans if plan.moves == moves), None)
        if own is None:
            own = Plan(moves, 0.0)
            contenders.append(own)
    budget = _budget(VALUING_SHARE, simulations, seconds)
    search.compare(contenders, Budget(len(contenders)))  # once, however little is left
    budget.used = len(contenders)
    while search.compare(contenders, budget):
        pass
    plans.sort(key=lambda plan: -round(plan.chance, 4))
    return Analysis([_valued(plan) for plan in plans], None if own is None else _valued(own))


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


def _varied(known: State, plans: list[Plan], count: int) -> list[Plan]:
    """The best plan of each gist, and only then the same gists with other details."""
    leaders: dict[str, Plan] = {}
    for plan in plans:
        if len(leaders) < count:
            leaders.setdefault(_gist(known, plan.moves), plan)
    chosen = list(leaders.values())
    return (chosen + [plan for plan in plans if plan not in chosen])[:count]


def _gist(known: State, moves: list[int]) -> str:
    coach, position, main = engine_of(known.game).coach(), position_of(known).copy(), []
    for move in moves:
        if coach.is_main_choice(position, move):
            main.append(move)
        position.apply(move)
    return repr((sorted(main), coach.consequences(position_of(known), position)))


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


def _budget(share: float, simulations: int, seconds: float | None) -> Budget:
    count = max(1, round(share * simulations))
    return Budget(count) if seconds is None else Budget(count, max(0.0, share * seconds))


def _valued(plan: Plan) -> ValuedTurn:
    return ValuedTurn(plan.moves, plan.chance)
