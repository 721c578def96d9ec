"""Picks turns that differ in what they do. The search's runners-up are mostly its best again."""

from collections.abc import Hashable, Set
from typing import NamedTuple

from crenel.bots.search.budget import Budget
from crenel.bots.search.search import Search, ranked
from crenel.bots.search.turn_tree import Plan, TurnTree
from crenel.core.internals import engine_of, position_of
from crenel.core.state import State

# The search dropped most of these after one playout, so more are raced than will be shown.
IDEAS_RACED = 5
WAYS_AN_IDEA = 2
# A sure prior leaves most first moves untried. If ideas are short, some get a look of their own.
OPENINGS_TRIED, WAYS_AN_OPENING, EXPLORING_SHARE = 12, 8, 0.7


def aims_of(known: State, moves: list[int]) -> Set[Hashable]:
    """Turns that share one of these are the same idea."""
    before = position_of(known)
    after = before.copy()
    for move in moves:
        after.apply(move)
    return engine_of(known.game).coach().aims(before, moves, after)


class _Idea(NamedTuple):
    aims: set[Hashable]
    ways: list[Plan]


def other_ideas(
    search: Search, known: State, found: list[Plan], count: int, budget: Budget
) -> list[Plan]:
    """Up to `count` plans, the best first, that share no aim with each other or with `found[0]`."""
    ideas: list[_Idea] = []
    _sort_into(ideas, known, found, budget)
    for opening in _neglected(search, found)[:OPENINGS_TRIED]:
        if len(ideas) > count or budget.spent() >= EXPLORING_SHARE:
            break
        tree = TurnTree(search.evaluator, search.sample(), [opening], search.reveals)
        for _ in range(WAYS_AN_OPENING):
            tree.extend()
        budget.used += len(tree.plans)
        _sort_into(ideas, known, ranked(tree.plans), budget)
    raced = [plan for idea in ideas[1:] for plan in idea.ways]
    while len(raced) > 1 and search.compare(raced, budget):
        pass
    return ranked([ranked(idea.ways)[0] for idea in ideas[1:]])[:count]


def _sort_into(ideas: list[_Idea], known: State, plans: list[Plan], budget: Budget) -> None:
    for plan in plans:
        aims, fresh = aims_of(known, plan.moves), Plan(plan.moves, plan.log_prior)
        alike = [idea for idea in ideas if not idea.aims.isdisjoint(aims)]
        if not alike and len(ideas) <= IDEAS_RACED:
            ideas.append(_Idea({*aims}, [fresh]))
        elif len(alike) == 1 and alike[0] is not ideas[0] and len(alike[0].ways) < WAYS_AN_IDEA:
            alike[0].aims.update(aims)
            alike[0].ways.append(fresh)
        if budget.time_spent() >= 1.0:
            return


def _neglected(search: Search, found: list[Plan]) -> list[int]:
    """The first moves that no plan tried, likeliest first, but other kinds before the same."""
    adapter, known, tried = search.evaluator.adapter, search.known, {p.moves[0] for p in found}
    kinds = {adapter.move_kind(known, move) for move in tried}
    if not (untried := [move for move in search.openings() if move not in tried]):
        return []
    # Of moves that look alike, one will do.
    logits = dict(zip(search.evaluator.logits(known, untried), untried, strict=True))
    likeliest = [logits[logit] for logit in sorted(logits, reverse=True)]
    firsts = {adapter.move_kind(known, move): move for move in reversed(likeliest)}
    fresh = [move for kind, move in firsts.items() if kind not in kinds]
    return sorted(likeliest, key=lambda move: move not in fresh)
