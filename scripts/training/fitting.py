"""Gradient descent, with JAX and Optax. The two forward passes mirror `Network`'s."""

from collections.abc import Callable, Iterator
from functools import partial
from typing import Any

import jax
import jax.numpy as jnp
import numpy as np
import optax
from scipy.optimize import minimize
from scipy.special import log_softmax, softmax

from training.examples import Array, Choices, Ticks
from training.weights import Layer, meet

CHOICES_A_STEP = 128
TICKS_A_STEP = 256
TICKS_AT_ONCE = 4096
POLICY_DECAY, VALUE_DECAY = 0.01, 0.1
# Among rivals only the differences count. A little of the scores themselves steadies the rest.
OWN_SCORE_SHARE = 0.1
CALIBRATING_TICKS = 20_000
ADAM = optax.scale_by_adam(b2=0.99)

Loss = Callable[..., jax.Array]


def logits(head: Any, contexts: Any, rows: Any, present: Any) -> jax.Array:
    """By decision and move. `rows` and `present` are also by way."""
    shared = head["bias"] + contexts @ head["context"][: contexts.shape[-1]]
    levels = rows.reshape(-1, rows.shape[-1]) @ head["move"][: rows.shape[-1]]
    hidden = jax.nn.relu(levels.reshape(len(rows), -1, len(head["out"])) + shared[:, None])
    return jnp.where(present, (hidden @ head["out"]).reshape(present.shape), -1e9).max(axis=-1)


@jax.jit
def to_come(value: Any, seats: Any) -> jax.Array:
    """By position and seat."""
    count, players, width = seats.shape
    rows = seats.reshape(-1, width).astype(jnp.float32)
    own, rivals = (
        (rows @ value[name][:width]).reshape(count, players, -1) for name in ("own", "rivals")
    )
    others = (rivals.sum(axis=1, keepdims=True) - rivals) / max(1, players - 1)
    hidden = jax.nn.relu(value["bias"] + own + others)
    result: jax.Array = hidden @ value["out"] + (rows @ value["linear"][:width]).reshape(count, -1)
    return result


def _policy_loss(head: Any, contexts: Any, rows: Any, present: Any, policies: Any) -> jax.Array:
    found = logits(head, contexts.astype(jnp.float32), rows.astype(jnp.float32), present)
    wanted = policies * present.any(axis=-1)
    divergences: jax.Array = optax.kl_divergence(jax.nn.log_softmax(found), wanted)
    return divergences.mean()


def _advantage_loss(head: Any, contexts: Any, rows: Any, present: Any, policies: Any) -> jax.Array:
    """Least squares on the log odds, which finds the move that is best on average.

    Where luck swamps the search, the usual loss finds the one that is most often best instead.
    """
    found = logits(head, contexts.astype(jnp.float32), rows.astype(jnp.float32), present)
    tried = present.any(axis=-1)
    errors = jnp.where(tried, found - jnp.log(jnp.where(tried, policies, 1.0)), 0.0)
    errors -= errors.sum(axis=1, keepdims=True) / tried.sum(axis=1, keepdims=True)
    return jnp.sum(tried * errors**2) / jnp.sum(tried)


def _score_loss(value: Any, seats: Any, scores: Any, targets: Any) -> jax.Array:
    errors: jax.Array = scores + to_come(value, seats) - targets
    if errors.shape[1] > 1:
        errors -= (1 - OWN_SCORE_SHARE**0.5) * errors.mean(axis=1, keepdims=True)
    return jnp.mean(errors**2)


def _race_loss(value: Any, seats: Any, scores: Any, targets: Any) -> jax.Array:
    losses: jax.Array = optax.softmax_cross_entropy(scores + to_come(value, seats), targets)
    return losses.mean()


@partial(jax.jit, static_argnums=0, donate_argnums=1)
def _step(loss: Loss, state: Any, batch: Any, rate: Any, decay: Any) -> Any:
    layer, moments = state
    lost, gradients = jax.value_and_grad(loss)(layer, *batch)
    updates, moments = ADAM.update(gradients, moments)
    moved = jax.tree.map(lambda old, way: old - rate * (way + decay * old), layer, updates)
    return (moved, moments), lost


def _descend(
    loss: Loss, layer: Layer, batches: Iterator[Any], steps: int, rate: float, decay: float
) -> float:
    """AdamW in place, at a rate that rises quickly and falls to 0. Gives the loss near the end."""
    start = {name: jnp.array(each, jnp.float32) for name, each in layer.items()}
    state, losses = (start, ADAM.init(start)), []
    for step in range(steps):
        now = rate * min(1.0, 10 * (step + 1) / steps) * (1 - step / steps)
        state, lost = _step(loss, state, next(batches), now, decay)
        losses.append(lost)
    layer.update({name: np.array(each) for name, each in state[0].items()})
    return float(np.mean(losses[-max(1, steps // 4) :]))


def fit_head(
    head: Layer, choices: Choices, race: bool, steps: int, rate: float, random: np.random.Generator
) -> float:
    meet(head["move"], choices.rows.any(axis=0), random)
    meet(head["context"], choices.contexts.any(axis=0), random)

    def batches() -> Iterator[Any]:
        while True:
            at = random.integers(len(choices.ways), size=CHOICES_A_STEP)
            ways = choices.ways[at]
            yield choices.contexts[at], choices.rows.take(ways, 0), ways > 0, choices.policies[at]

    return _descend(
        _advantage_loss if race else _policy_loss, head, batches(), steps, rate, POLICY_DECAY
    )


def fit_value(
    value: Layer,
    groups: list[Ticks],
    race: bool,
    trace: float,
    steps: int,
    rate: float,
    random: np.random.Generator,
) -> float:
    """To TD(λ) returns, where λ is `trace`: of the win in a race, and else of the scores."""
    targets = [_returns(seat_values(value, ticks), ticks, race, trace) for ticks in groups]
    for ticks in groups:
        for name in ("own", "rivals"):
            meet(value[name], ticks.seats.any(axis=(0, 1)), random)
    sizes = np.array([len(ticks.left) for ticks in groups])

    def batches() -> Iterator[Any]:
        for group in random.choice(len(groups), steps, p=sizes / sizes.sum()):
            at = random.integers(sizes[group], size=TICKS_A_STEP)
            yield groups[group].seats[at], groups[group].scores[at], targets[group][at]

    return _descend(_race_loss if race else _score_loss, value, batches(), steps, rate, VALUE_DECAY)


def seat_values(value: Layer, ticks: Ticks) -> Array:
    count, weights = len(ticks.left), jax.tree.map(jnp.float32, value)
    runs = [np.arange(first, first + TICKS_AT_ONCE) for first in range(0, count, TICKS_AT_ONCE)]
    later = [to_come(weights, ticks.seats.take(run, axis=0, mode="wrap")) for run in runs]
    values: Array = ticks.scores + np.concatenate(later)[:count]
    return values


def _returns(values: Array, ticks: Ticks, race: bool, trace: float) -> Array:
    expected = softmax(values, axis=1) if race else values
    returns = (ticks.shares if race else ticks.final_scores).copy()
    order = np.argsort(ticks.to_go, kind="stable")
    for at in np.split(order, np.flatnonzero(np.diff(ticks.to_go[order])) + 1)[1:]:
        returns[at] = (1 - trace) * expected[at + 1] + trace * returns[at + 1]
    return returns


def fitted_spread(value: Layer, groups: list[Ticks], random: np.random.Generator) -> Array:
    """The terms by which `Evaluator.chances` makes these games' winners likeliest."""
    samples = []
    for ticks in groups:
        if (players := ticks.shares.shape[1]) > 1:
            at = random.permutation(len(ticks.left))[:CALIBRATING_TICKS]
            values = seat_values(value, ticks)[at].astype(float)
            samples.append((values, ticks.left[at, None].astype(float), ticks.shares[at], players))

    def loss(terms: Array) -> float:
        total = 0.0
        for values, left, shares, players in samples:
            spread = terms[0] + terms[1] * np.sqrt(left) + terms[2] * left
            spread *= 1 + terms[3] * (players - 2)
            total -= (shares * log_softmax(values / spread, axis=1)).sum() / CALIBRATING_TICKS
        return total

    bounds = [(0.02, None), (0, None), (0, None), (-0.3, None)]
    return np.array(minimize(loss, [0.3, 0.3, 0.1, 0.0], bounds=bounds, tol=1e-5).x)
