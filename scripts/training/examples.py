"""Turns a self-play dataset into arrays: each decision's moves, and each tick's seats."""

from collections import defaultdict
from dataclasses import dataclass, field
from itertools import groupby
from pathlib import Path
from typing import Any, TypeAlias

import numpy as np
from numpy.typing import NDArray

from crenel.bots.search.weights import adapter_of
from crenel.core.adapters.features import MOST_FEATURES, Rows
from crenel.core.adapters.search import SearchAdapter
from crenel.core.internals import position_of
from crenel.envs.datasets import load
from crenel.envs.datasets._replaying import Decision

Array: TypeAlias = NDArray[Any]

# Arrays are as wide as a multiple of this, so that JAX compiles for few shapes.
WIDTH_STEP = 16
MOST_MOVES = 8


@dataclass
class Choices:
    """Decisions of one head. `ways` indexes `rows`, by decision, move and way; row 0 is padding."""

    contexts: Array
    rows: Array
    ways: Array
    policies: Array  # by decision and move


@dataclass
class Ticks:
    """Positions of games with one player count, each game's in order."""

    seats: Array  # by position, seat and feature
    scores: Array  # so far
    left: Array  # the share of the game
    to_go: Array  # how many of its game's positions follow
    final_scores: Array
    shares: Array  # of the win


@dataclass
class Examples:
    choices: dict[int, Choices]
    ticks: Ticks


@dataclass(frozen=True)
class Part:
    folder: Path
    games: range
    seat: int | None = None  # the only one whose choices are wanted


@dataclass
class _Gathered:
    """Rows as the games gave them, to be made dense all at once."""

    places: list[bytes] = field(default_factory=list)
    values: list[bytes] = field(default_factory=list)
    starts: list[bytes] = field(default_factory=list)
    owners: list[bytes] = field(default_factory=list)
    policies: list[Array] = field(default_factory=list)

    def add(self, rows: Rows) -> None:
        self.places.append(bytes(rows.places[: rows.size]))  # type: ignore[arg-type,unused-ignore]
        self.values.append(bytes(rows.values[: rows.size]))  # type: ignore[arg-type,unused-ignore]
        self.starts.append(bytes(rows.starts[: rows.count]))  # type: ignore[arg-type,unused-ignore]
        self.owners.append(bytes(rows.owners[: rows.count]))  # type: ignore[arg-type,unused-ignore]

    def dense(self) -> tuple[Array, Array, Array]:
        """The rows, their owners, and the number of the `add` that brought each."""
        places, starts, owners = (
            np.frombuffer(b"".join(each), np.int64)
            for each in (self.places, self.starts, self.owners)
        )
        sizes = np.array([len(each) // 8 for each in self.places])
        groups = np.repeat(np.arange(len(sizes)), [len(each) // 8 for each in self.starts])
        lengths = np.diff(starts + (sizes.cumsum() - sizes)[groups], append=len(places))
        rows = np.zeros((len(starts), MOST_FEATURES), np.float16)
        values = np.frombuffer(b"".join(self.values), np.float64)
        rows[np.repeat(np.arange(len(starts)), lengths), places] = values
        return rows, owners, groups


def examples_of(part: Part) -> Examples:
    dataset = load(part.folder)
    adapter, rows = adapter_of(dataset.game), Rows()
    heads: dict[int, _Gathered] = defaultdict(_Gathered)
    seats, facts = _Gathered(), []
    decisions = dataset._decisions(part.games, None, forced=True)
    for _, game in groupby(decisions, lambda decision: decision.game):
        tick, standings = -1, []
        for decision in game:
            position = position_of(decision.state)
            if adapter.clock(position) != tick:
                tick = adapter.clock(position)
                rows.clear()
                standings.append(
                    (adapter.seat_features(position, rows), adapter.share_left(position))
                )
                seats.add(rows)
            if len(decision.moves) > 1 and part.seat in (None, decision.seat):
                rows.clear()
                head = adapter.move_features(position, decision.moves.tolist(), rows)
                heads[head].add(rows)
                heads[head].policies.append(decision.weights)
        ending = _ending(adapter, decision)
        facts += [(*each, len(standings) - at, *ending) for at, each in enumerate(standings, 1)]
    features = _trimmed(seats.dense()[0]).reshape(len(facts), adapter.players, -1)
    scores, left, to_go, *ends = (np.array(each, np.float32) for each in zip(*facts, strict=True))
    ticks = Ticks(features, scores, left, to_go.astype(int), *ends)
    return Examples({head: _choices(gathered) for head, gathered in heads.items()}, ticks)


def _ending(adapter: SearchAdapter, last: Decision) -> tuple[list[float], list[float]]:
    position = position_of(last.state)
    position.apply(last.move)
    winners = adapter.winners(position)
    shares = [(seat in winners) / len(winners) for seat in range(adapter.players)]
    return adapter.seat_features(position, Rows()), shares


def _choices(gathered: _Gathered) -> Choices:
    rows, owners, groups = gathered.dense()
    is_move = owners >= 0
    owners, groups = owners[is_move], groups[is_move]
    # A move's rows are next to each other.
    firsts = np.flatnonzero(np.diff(groups * MOST_MOVES + owners, prepend=-1))
    way = np.arange(len(owners)) - np.repeat(firsts, np.diff(firsts, append=len(owners)))
    ways = np.zeros((len(gathered.policies), MOST_MOVES, way.max() + 1), np.int32)
    ways[groups, owners, way] = np.arange(1, len(owners) + 1)
    policies = np.zeros(ways.shape[:2], np.float32)
    for at, weights in enumerate(gathered.policies):
        policies[at, : len(weights)] = weights
    most = owners.max() + 1
    padded = np.pad(_trimmed(rows[is_move]), [(1, 0), (0, 0)])
    return Choices(_trimmed(rows[~is_move]), padded, ways[:, :most], policies[:, :most])


def _trimmed(rows: Array) -> Array:
    used = int(np.flatnonzero(rows.any(axis=0)).max(initial=0)) + 1
    return rows[:, : -(-used // WIDTH_STEP) * WIDTH_STEP].copy()


def joined_choices(parts: list[Choices]) -> Choices:
    firsts = np.cumsum([0, *(len(part.rows) for part in parts)]).tolist()
    ways = [
        np.where(part.ways, part.ways + first, 0)
        for part, first in zip(parts, firsts, strict=False)
    ]
    return Choices(
        _stacked([part.contexts for part in parts]),
        _stacked([part.rows for part in parts]),
        _stacked(ways),
        _stacked([part.policies for part in parts]),
    )


def joined_ticks(parts: list[Ticks]) -> Ticks:
    return Ticks(*(_stacked([vars(part)[name] for part in parts]) for name in vars(parts[0])))


def _stacked(arrays: list[Array]) -> Array:
    """End to end, with the other axes padded by zeros."""
    shape = np.max([each.shape[1:] for each in arrays], axis=0).astype(int)
    whole = np.zeros((sum(map(len, arrays)), *shape), arrays[0].dtype)
    first = 0
    for each in arrays:
        whole[(slice(first, first + len(each)), *map(slice, each.shape[1:]))] = each
        first += len(each)
    return whole
