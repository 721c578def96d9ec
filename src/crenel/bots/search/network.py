# crenel: compile
"""A game's learned policy and value. Each has one hidden layer, of rectified units."""

from typing import Any, Final, final

from librt.vecs import vec
from mypy_extensions import i64

from crenel.bots.search.lanes import LANES, ZEROS, Lanes
from crenel.core.adapters.features import MOST_FEATURES, Rows

NOTHING: Final = Lanes(ZEROS)
NO_LOGIT: Final = -1e30


@final
class Block:
    """Sixteen hidden units, with their weights for two sorts of row and for the output."""

    def __init__(self, layer: dict[str, Any], one: str, other: str, first: int) -> None:
        self.one = _weights(layer[one], first)
        self.other = _weights(layer[other], first)
        self.bias = _lanes(layer["bias"], first)
        self.out = _lanes(layer["out"], first)


@final
class Network:
    """It never changes, so threads share it. Each caller brings lanes to work in."""

    def __init__(self, weights: dict[str, Any]) -> None:
        self.heads = [_blocks(head, "move", "context") for head in weights["policy"]]
        self.value = _blocks(weights["value"], "own", "rivals")
        self.linear = vec[float]([0.0] * MOST_FEATURES)
        for place, weight in enumerate(weights["value"]["linear"]):
            self.linear[place] = float(weight)
        self.spread = vec[float]([float(term) for term in weights["spread"]])

    def logits(self, head: i64, rows: Rows, moves: i64, spare: list[Lanes]) -> vec[float]:
        """The moves' log priors, up to a constant. A unit sees the context and one row."""
        context, levels = spare[0], spare[1]
        outputs = vec[float]([0.0] * rows.count)
        for block in self.heads[head]:
            context.set_sum(block.bias, block.other, rows, 0)
            for row in range(1, rows.count):
                levels.set_sum(context, block.one, rows, row)
                outputs[row] += levels.output(block.out)
        logits = vec[float]([NO_LOGIT] * moves)
        for row in range(1, rows.count):
            owner = rows.owners[row]
            logits[owner] = max(logits[owner], outputs[row])
        twins = rows.twins
        for at in range(0, len(twins), 2):
            logits[twins[at]] = logits[twins[at + 1]]
        return logits

    def to_come(self, rows: Rows, spare: list[Lanes]) -> vec[float]:
        """What each seat will add to its score. A unit sees the seat, and its rivals' mean."""
        seats = rows.count
        totals = vec[float]([0.0] * seats)
        for seat in range(seats):
            for at in range(rows.starts[seat], rows.end_of(seat)):
                totals[seat] += self.linear[rows.places[at]] * rows.values[at]
        levels = spare[seats]
        for block in self.value:
            for seat in range(seats if seats > 1 else 0):
                spare[seat].set_sum(NOTHING, block.other, rows, seat)
            for seat in range(seats):
                levels.set_sum(block.bias, block.one, rows, seat)
                for rival in range(seats):
                    if rival != seat:
                        levels.add(spare[rival], 1.0 / float(seats - 1))
                totals[seat] += levels.output(block.out)
        return totals


def _blocks(layer: dict[str, Any], one: str, other: str) -> list[Block]:
    return [Block(layer, one, other, first) for first in range(0, len(layer["out"]), LANES)]


def _weights(by_feature: list[list[Any]], first: int) -> vec[Lanes]:
    """A feature that training never met has no weights, and counts for nothing."""
    given = [_lanes(units, first) if units else NOTHING for units in by_feature]
    return vec[Lanes](given + [NOTHING] * (MOST_FEATURES - len(given)))


def _lanes(units: list[Any], first: int) -> Lanes:
    return Lanes([float(number) for number in units[first : first + LANES]])
