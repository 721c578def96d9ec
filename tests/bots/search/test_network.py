"""The networks' inputs and arithmetic, in every game."""

import math
import random
from collections import defaultdict
from pathlib import Path

import pytest

import crenel
from crenel.bots.search.lanes import ZEROS, Lanes
from crenel.bots.search.network import Network
from crenel.bots.search.weights import adapter_of, evaluator_of
from crenel.core.adapters.features import CONTEXT, MOST_FEATURES, Rows
from crenel.core.internals import position_of
from tests.conformance.cases import CASES
from tests.playing import decisions

SETUPS = [case for case in CASES if case.bot == "easy" and case.players != 3]


def states_of(case):
    state = case.load().new(3)
    return [state.copy() for _ in decisions(state, "easy")]


def test_the_weights_take_under_three_megabytes():
    files = list(Path(crenel.__file__).parent.glob("games/*/ai/*.json"))
    assert len(files) == 4
    assert sum(file.stat().st_size for file in files) < 3_000_000


@pytest.mark.parametrize("case", SETUPS, ids=str)
def test_each_place_holds_one_feature_and_every_move_is_described(case):
    names = defaultdict(dict)
    for state in states_of(case):
        adapter, position, moves = adapter_of(state.game), position_of(state), state.legal_moves()
        rows = Rows(seen := {})
        head = adapter.move_features(position, moves, rows)
        assert 0 <= head < adapter.heads
        owners = list(rows.owners[: rows.count])
        assert owners[0] == CONTEXT
        assert {*owners[1:], *rows.twins[::2]} == set(range(len(moves)))
        for place, called in seen.items():
            names[head].setdefault(place, set()).update(called)
        adapter.seat_features(position, Rows(names["value"]))
    for head in names.values():
        assert all(len(called) == 1 for called in head.values())
        assert max(map(abs, head)) < MOST_FEATURES


@pytest.mark.parametrize("case", SETUPS, ids=str)
def test_a_moves_logit_depends_on_no_secret_and_on_no_other_move(case):
    rng = random.Random(0)
    for state in states_of(case)[::3]:
        evaluator, moves = evaluator_of(state.game), state.legal_moves()
        logits = dict(zip(moves, evaluator.logits(position_of(state), moves), strict=True))
        assert all(map(math.isfinite, logits.values()))
        twin = position_of(case.kit.disguise(state, state.seat, rng))
        some = rng.sample(moves, min(3, len(moves)))
        assert list(evaluator.logits(twin, some)) == [logits[move] for move in some]


def test_the_lanes_compute_a_plain_hidden_layer():
    rng = random.Random(1)

    def numbers(count):
        return [rng.uniform(-1, 1) for _ in range(count)]

    def layer(*inputs):
        matrices = {name: [numbers(32) for _ in range(5)] for name in inputs}
        return matrices | {"bias": numbers(32), "out": numbers(32)}

    def output(weights, **inputs):
        total = 0
        for unit, (level, out) in enumerate(zip(weights["bias"], weights["out"], strict=True)):
            for name, row in inputs.items():
                level += sum(x * w[unit] for x, w in zip(row, weights[name], strict=True))
            total += max(0, level) * out
        return total

    def rows_of(owners, features):
        rows = Rows()
        for owner, row in zip(owners, features, strict=True):
            rows.begin(owner)
            for value in row:
                rows.add("any", value)
            rows.add("never trained", 7.0)
        return rows

    head, value = layer("move", "context"), layer("own", "rivals") | {"linear": numbers(5)}
    network = Network({"policy": [head], "value": value, "spread": [1, 0, 0, 0]})
    spare, features = [Lanes(ZEROS) for _ in range(4)], [numbers(5) for _ in range(400)]

    rows = rows_of([CONTEXT, 0, *[2] * 398], features)  # more than the rows have room for at first
    rows.twin(1, 0)
    first, *ways = (output(head, context=features[0], move=row) for row in features[1:])
    assert list(network.logits(0, rows, 3, spare)) == pytest.approx([first, first, max(ways)])

    own, *rivals = features[:3]
    mean = [(a + b) / 2 for a, b in zip(*rivals, strict=True)]
    linear = sum(x * w for x, w in zip(own, value["linear"], strict=True))
    found = network.to_come(rows_of(range(3), features[:3]), spare)[0]
    assert found == pytest.approx(linear + output(value, own=own, rivals=mean))
