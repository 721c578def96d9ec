"""Picks turns that differ in what they do. The search's runners-up are mostly its best again."""

from collections.abc import Hashable, Set
from typing import NamedTuple

from crenel.bots.search.budget import Budget
from crenel.bots.search.search import Search, ranked
from crenel.bots.search.turn_tree import Plan
from crenel.core.internals import engine_of, position_of
from crenel.core.state import State

# The search dropped most of these after one playout, so more are raced than will be shown.
IDEAS_RACED = 5
WAYS_AN_IDEA = 2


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
    if len(ideas) <= count and (openings := _neglected(search, found)):
        search.keep_to(openings)
        _sort_into(ideas, known, search.expand(budget), budget)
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
    """The first moves of a kind that no plan tried; or if there are none, any that it did not."""
    adapter, tried = search.evaluator.adapter, {plan.moves[0] for plan in found}
    kinds = {adapter.move_kind(search.known, move) for move in tried}
    untried = [move for move in search.openings() if move not in tried]
    return [
        move for move in untried if adapter.move_kind(search.known, move) not in kinds
    ] or untried
