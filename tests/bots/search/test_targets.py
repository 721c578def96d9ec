import math
import pickle
from itertools import islice

import pytest

import crenel
from crenel.bots.search import targets
from crenel.bots.search.targets import Findings, improved_policy
from crenel.bots.search.turn_tree import Plan

every_game = pytest.mark.parametrize("game", crenel.GAMES)


def decisions(game, asks=True):
    state = crenel.load(game).new(4)
    bots = [crenel.make_bot("hard:sims=20", state.game, seat) for seat in range(2)]
    while state.seat is not None:
        turn, bot = crenel.Turn(state), bots[state.seat]
        before = pickle.dumps(bot)
        move = bot.choose(turn)
        yield state.copy(), before, move, bot.targets(turn) if asks else None
        state.play(move)


@every_game
def test_asking_changes_no_move_and_no_secret_changes_the_answer(game):
    pairs = zip(decisions(game), decisions(game, asks=False), strict=True)
    for (state, before, move, answer), unasked in islice(pairs, 16):
        assert move == unasked[2]
        twin, turn = pickle.loads(before), crenel.Turn(state.sample(state.seat, 99))
        assert (twin.choose(turn), twin.targets(turn)) == (move, answer)


def plan(moves, score, playouts):
    made = Plan(moves, 0.0)
    made.score, made.playouts = score, playouts
    return made


def test_only_plans_tried_in_the_same_samples_are_compared():
    """The third and fourth met one lucky sample, and lost to the first two in it."""
    plans = [plan([0], 0.5, 9), plan([1], 0.4, 9), plan([2], 0.9, 1), plan([3], 0.7, 1)]
    assert Findings.of(plans).shortfalls == pytest.approx([0, 0.1, 0.1, 0.3])


class Fixed:
    """An evaluator with one prior for every position."""

    def __init__(self, *priors):
        self.given = priors

    def choices(self, position):
        return list(range(len(self.given)))

    def priors(self, position, moves):
        return [self.given[move] for move in moves]


def test_each_decision_is_judged_by_the_plans_that_reach_it():
    found = Findings([[0, 1], [0, 0], [1, 2], [1, 1]], [0, 0.01, 0.02, 0.04], 1, 0.5)
    prior = Fixed(0.4, 0.4, 0.2)
    for step, shortfalls in enumerate([(0, 1, 0.5), (1, 0, 0.5)]):
        policy = improved_policy(prior, None, [0, 1, 2], found, step)
        sharpness = targets.SCALE * (targets.VISITS + 1)
        odds = [p * math.exp(-sharpness * s) for p, s in zip(prior.given, shortfalls, strict=True)]
        assert list(policy.values()) == pytest.approx([each / sum(odds) for each in odds])


def test_a_decision_that_no_plan_varies_keeps_the_prior():
    found = Findings([[1, 0], [0, 1]], [0, 0.3], 4, 0.5)
    policy = improved_policy(Fixed(0.5, 0.3, 0.2), None, [0, 1, 2], found, 1)
    assert list(policy.values()) == pytest.approx([0.5, 0.3, 0.2])


def test_the_move_played_leads_however_unlikely_it_seemed():
    found = Findings([[1], [0]], [0, 0.001], 4, 0.5)
    policy = improved_policy(Fixed(1 - 1e-9, 1e-9), None, [0, 1], found, 0)
    assert policy[1] > policy[0] > 0.49
