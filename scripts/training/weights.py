"""A network's weights as arrays, and as the JSON that `crenel.bots.search.network` reads."""

import json
from typing import Any, TypeAlias

import numpy as np
from numpy.typing import ArrayLike

from crenel.core.adapters.features import MOST_FEATURES
from training.examples import Array

Layer: TypeAlias = dict[str, Array]
Weights: TypeAlias = dict[str, Any]

DIGITS = 4
FIRST_WEIGHTS = 0.15  # their standard deviation


def blank(heads: int, policy_units: int, value_units: int) -> Weights:
    """A network that has met no feature yet."""
    random = np.random.default_rng(0)

    def layer(units: int, *inputs: str) -> Layer:
        weights = {name: np.zeros((MOST_FEATURES, units)) for name in inputs}
        return weights | {"bias": np.zeros(units), "out": random.normal(0, 0.3 / units**0.5, units)}

    return {
        "policy": [layer(policy_units, "move", "context") for _ in range(heads)],
        "value": layer(value_units, "own", "rivals") | {"linear": np.zeros(MOST_FEATURES)},
        "spread": np.array([1.0, 0.0, 0.0, 0.0]),
    }


def meet(weights: Array, met: ArrayLike, random: np.random.Generator) -> None:
    """Gives random weights, in place, to those of the features met that have none."""
    new = np.setdiff1d(np.flatnonzero(met), np.flatnonzero(weights.any(axis=1)))
    weights[new] = random.normal(0, FIRST_WEIGHTS, (len(new), weights.shape[1]))


def guessing(weights: Weights) -> Weights:
    """With a policy that tells moves apart, at random, so that the first games try several."""
    copy, random = from_json(to_json(weights)), np.random.default_rng(1)
    for head in copy["policy"]:
        for name in ("move", "context"):
            meet(head[name], np.ones(MOST_FEATURES, bool), random)
    return copy


def to_json(weights: Weights) -> str:
    """A line for each array. A feature without weights is `[]`, or left off the end."""

    def array(numbers: Array) -> str:
        listed = (np.round(numbers.astype(float), DIGITS) + 0.0).tolist()
        if numbers.ndim == 2:
            listed = [row if any(row) else [] for row in listed]
            while listed and not listed[-1]:
                listed.pop()
        return json.dumps(listed, separators=(",", ":"), allow_nan=False)

    def layer(arrays: Layer) -> str:
        return (
            "{\n" + ",\n".join(f'"{name}":{array(arrays[name])}' for name in sorted(arrays)) + "\n}"
        )

    heads = ",".join(map(layer, weights["policy"]))
    value, spread = layer(weights["value"]), array(weights["spread"])
    return f'{{"policy":[{heads}],"value":{value},"spread":{spread}}}\n'


def from_json(text: str) -> Weights:
    def layer(lists: dict[str, Any]) -> Layer:
        arrays: Layer = {
            name: np.array(lists.pop(name)) for name in ("bias", "out", "linear") if name in lists
        }
        for name, by_feature in lists.items():
            arrays[name] = np.zeros((MOST_FEATURES, len(arrays["out"])))
            for place, units in enumerate(by_feature):
                arrays[name][place] = units or 0.0
        return arrays

    read = json.loads(text)
    return {
        "policy": [layer(head) for head in read["policy"]],
        "value": layer(read["value"]),
        "spread": np.array(read["spread"]),
    }
