# crenel: compile
"""The King's Favors, which rank the players."""

from librt.vecs import vec
from mypy_extensions import i64

from crenel.games.ludwig.model.goals import Goal
from crenel.games.ludwig.model.state import GameState
from crenel.games.ludwig.rules.measures import measure

# For each Favor, every seat's count and every seat's points.
Standings = list[tuple[list[int], list[int]]]


def favor_counts(state: GameState, favor: Goal) -> vec[i64]:
    return vec[i64]([measure(favor, player.castle, player.money) for player in state.players])


def favor_points(count: i64, counts: vec[i64], places: vec[i64]) -> i64:
    """A Favor's pay for one of `counts`. Ties share their places' points, rounded down."""
    if count == 0:
        return 0
    ahead: i64 = 0
    tied: i64 = 0
    for other in counts:
        if other > count:
            ahead += 1
        elif other == count:
            tied += 1
    shared: i64 = 0
    for place in range(ahead, min(ahead + tied, len(places))):
        shared += places[place]
    return shared // tied


def favor_standings(state: GameState) -> Standings:
    standings: Standings = []
    for favor in state.favors:
        counts = favor_counts(state, favor)
        points = [favor_points(count, counts, state.config.favor_places) for count in counts]
        standings.append((list(counts), points))
    return standings
