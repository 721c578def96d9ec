"""Plays a part's games again, to put each row back with its position."""

import json
from collections.abc import Iterator
from random import Random
from typing import NamedTuple

import numpy as np

from crenel.core.adapters.observation import Array
from crenel.core.chance import checked_seed
from crenel.core.game import Game
from crenel.core.state import State
from crenel.envs.datasets._parts import Part, damaged


class Decision(NamedTuple):
    """It holds the position, which is many times smaller than its observation."""

    state: State
    game: int
    step: int
    seat: int
    move: int
    value: float
    result: float
    moves: Array  # those that the policy gives any weight
    weights: Array


def decisions(
    game: Game, part: Part, wanted: range, shuffler: Random | None, forced: bool
) -> Iterator[Decision]:
    """Those of the wanted games that the part holds: a game at a time, and each from its deal."""
    rows = part.rows(len(part.games))
    seeds = _seeds(part)
    columns = [rows[name].to_numpy() for name in ("step", "seat", "move", "value", "result")]
    legal_moves, policies = (rows[name].combine_chunks() for name in ("legal_moves", "policy"))
    offsets = legal_moves.offsets.to_numpy()
    all_moves, all_weights = legal_moves.values.to_numpy(), policies.values.to_numpy()
    starts = np.searchsorted(rows["game"].to_numpy(), [*part.games, part.games.stop])
    order = [at for at, number in enumerate(part.games) if number in wanted]
    if shuffler is not None:
        shuffler.shuffle(order)
    for at in order:
        number, state = part.games[at], game.new(seeds[at])
        first, end = starts[at : at + 2]
        facts = zip(*(column[first:end].tolist() for column in columns), strict=True)
        for row, (step, seat, move, value, result) in enumerate(facts, first):
            run = slice(offsets[row], offsets[row + 1])
            moves, weights = all_moves[run], all_weights[run]
            legal = state.legal_moves()
            if seat != state.seat or legal != moves.tolist() or move not in legal:
                raise damaged(part.records_file, f"game {number} leaves its rows at step {step}")
            if forced or len(legal) > 1:
                # Indexing by an array copies, so a waiting row does not keep its part in memory.
                some = weights.nonzero()
                kept = state.copy(), number, step, seat, move, value, result
                yield Decision(*kept, moves[some], weights[some])
            state.play(move)
        if state.seat is not None:
            raise damaged(part.rows_file, f"game {number} does not end")


def _seeds(part: Part) -> list[int]:
    seeds = []
    for line in part.records(len(part.games)):
        try:
            seeds.append(checked_seed(int(json.loads(line)["seed"])))
        except (ValueError, LookupError, TypeError, OverflowError, RecursionError):
            raise damaged(part.records_file, f"line {len(seeds) + 1} is no record") from None
    return seeds
