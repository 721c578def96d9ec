"""The regressions behind `fit_bots.py`. `Evaluator` says what each weight means."""

from collections.abc import Callable
from itertools import groupby

import numpy as np
from self_play import Array, Choice, Played

BATCH = 256
# At each lambda, descent sees every position about this often, within these counts of steps.
EPOCHS = 2
LEAST_STEPS, MOST_STEPS = 500, 4000
# Targets are TD(lambda) returns. The first pass takes the games' results as they are.
LAMBDAS = (1.0, 0.9, 0.8, 0.7, 0.7, 0.7, 0.7, 0.7)
DECAY = 1e-4
RIDGE = 2e-4
# How many decisions' worth of evidence holds the prior to the game's own ratings.
PRIOR_PULL = 5.0


class Adam:
    def __init__(self, weights: list[Array]) -> None:
        self.weights = weights
        self.means = [np.zeros_like(each) for each in weights]
        self.squares = [np.zeros_like(each) for each in weights]
        self.steps = 0

    def step(self, gradients: list[Array], rate: float) -> None:
        self.steps += 1
        rate *= (1 - 0.99**self.steps) ** 0.5 / (1 - 0.9**self.steps)
        for at, gradient in enumerate(gradients):
            self.means[at] += 0.1 * (gradient - self.means[at])
            self.squares[at] += 0.01 * (gradient * gradient - self.squares[at])
            self.weights[at] -= rate * self.means[at] / (np.sqrt(self.squares[at]) + 1e-8)


class Positions:
    """All the ticks of games with one player count."""

    def __init__(self, games: list[Played]) -> None:
        self.own = np.concatenate([game.features for game in games])
        self.players = self.own.shape[1]
        self.standing = self.own[:, :, 0].copy()
        self.own[:, :, 0] = 1  # the biases' feature
        self.left = np.concatenate([game.left for game in games])
        lengths = [len(game.left) for game in games]
        self.scores = np.repeat([game.scores for game in games], lengths, axis=0)
        self.shares = np.repeat([game.shares for game in games], lengths, axis=0)
        to_go = np.concatenate([np.arange(length)[::-1] for length in lengths])
        self.backwards = [np.flatnonzero(to_go == n) for n in range(1, max(lengths))]
        self.targets = self.scores

    def aim(self, values: Array, results: Array, trace: float) -> None:
        self.targets = results.astype(np.float32)
        for at in self.backwards:
            self.targets[at] = (1 - trace) * values[at + 1] + trace * self.targets[at + 1]


def _by_player_count(games: list[Played]) -> list[Positions]:
    in_order = sorted(games, key=lambda game: len(game.scores))
    return [Positions(list(alike)) for _, alike in groupby(in_order, lambda g: len(g.scores))]


class Evaluation:
    """In a race it predicts who wins; otherwise the scores, or among rivals their differences."""

    def __init__(self, games: list[Played], race: bool, units: int) -> None:
        self.groups = _by_player_count(games)
        self.race = race
        self.random = np.random.default_rng(0)
        count = self.groups[0].own.shape[2]
        self.linear = np.zeros(count, np.float32)
        self.own = self.random.normal(0, 0.15, (count, units)).astype(np.float32)
        self.others = self.random.normal(0, 0.1, (count, units)).astype(np.float32)
        self.out = self.random.normal(0, 0.05, units).astype(np.float32)

    def fit(self) -> None:
        adam = Adam([self.linear, self.own, self.others, self.out])
        sizes = np.array([len(group.left) for group in self.groups])
        steps = min(MOST_STEPS, max(LEAST_STEPS, EPOCHS * int(sizes.sum()) // BATCH))
        for done, trace in enumerate(LAMBDAS):
            for group in self.groups:
                values = self._predicted(self.worths(group))
                group.aim(values, group.shares if self.race else group.scores, trace)
            if not self.race:
                self._solve_outputs()
            for at in self.random.choice(len(sizes), steps, p=sizes / sizes.sum()):
                adam.step(self._gradients(self.groups[at]), 0.005 * 0.7**done)
        if not self.race:
            self._solve_outputs()

    def worths(self, group: Positions) -> Array:
        later = _times(group.own, self.linear) + _times(self._hidden(group.own), self.out)
        worths: Array = group.standing + later
        return worths

    def hidden_rows(self) -> list[list[float]]:
        rows = np.stack([self.own.T, self.others.T], axis=2).reshape(len(self.out), -1)
        rows[:, 0] += rows[:, 1] * (self.groups[0].players > 1)
        rows[:, 1] = self.out
        return [list(map(float, row)) for row in rows]

    def _hidden(self, own: Array) -> Array:
        levels = _times(own, self.own) + _mean_of_others(_times(own, self.others))
        hidden: Array = np.maximum(levels, 0)
        return hidden

    def _predicted(self, worths: Array) -> Array:
        return _softmax(worths) if self.race else worths

    def _gradients(self, group: Positions) -> list[Array]:
        at = self.random.integers(len(group.left), size=BATCH)
        own = group.own[at]
        hidden = self._hidden(own)
        worths = group.standing[at] + _times(own, self.linear) + _times(hidden, self.out)
        errors = _centred(self._predicted(worths) - group.targets[at]) / BATCH
        back = errors[:, :, None] * self.out * (hidden > 0)
        rows = own.reshape(-1, own.shape[2]).T
        decay = DECAY / 10 if self.race else DECAY
        return [
            rows @ errors.ravel() + decay * self.linear,
            rows @ back.reshape(-1, len(self.out)) + decay * self.own,
            rows @ _mean_of_others(back).reshape(-1, len(self.out)) + decay * self.others,
            errors.ravel() @ hidden.reshape(-1, len(self.out)) + decay * self.out,
        ]

    def _solve_outputs(self) -> None:
        """Ridge regression, which descent would be slow to match on features so alike."""
        size = len(self.linear) + len(self.out)
        gram, moments = np.zeros((size, size)), np.zeros(size)
        for group in self.groups:
            inputs = np.concatenate([group.own, self._hidden(group.own)], axis=2)
            rows = _centred(inputs).reshape(-1, size)
            gram += rows.T @ rows + RIDGE * len(group.left) * np.eye(size)
            moments += rows.T @ _centred(group.targets - group.standing).ravel()
        self.linear[:], self.out[:] = np.split(np.linalg.solve(gram, moments), [len(self.linear)])


def fitted_spread(evaluation: Evaluation, games: list[Played] | None = None) -> list[float]:
    """The terms that turn worths into the likeliest chances, in these games or else in its own."""
    samples = []
    for group in _by_player_count(games) if games else evaluation.groups:
        at = evaluation.random.permutation(len(group.left))[:15_000]
        left = group.left[at, None]
        samples.append((evaluation.worths(group)[at], left, group.shares[at], group.players))

    def loss(terms: Array) -> float:
        total = 0.0
        for worths, left, shares, players in samples:
            spread = terms[0] + terms[1] * np.sqrt(left) + terms[2] * left
            spread *= 1 + terms[3] * (players - 2)
            total -= (shares * np.log(_softmax(worths / spread) + 1e-9)).sum()
        return total

    return _descended(loss, np.array([0.3, 0.3, 0.1, 0.0]), np.array([0.02, 0.0, 0.0, -0.3]))


def _descended(loss: Callable[[Array], float], start: Array, floor: Array) -> list[float]:
    """Compass search, which is enough for four numbers."""
    best, least = start, loss(start)
    for step in (0.16, 0.08, 0.04, 0.02, 0.01):
        improved = True
        while improved:
            improved = False
            for change in np.concatenate([np.eye(len(start)), -np.eye(len(start))]):
                tried = np.maximum(best + step * change, floor)
                if (value := loss(tried)) < least:
                    best, least, improved = tried, value, True
    return list(map(float, best))


def fitted_prior(choices: list[Choice], kind_count: int) -> tuple[list[float], list[float]]:
    """The slopes and biases under which the search's choices are likeliest.

    Kinds compete through their best-rated moves alone. Otherwise a kind with many equal moves would
    lose out in playouts, which take the single likeliest.
    """
    ratings: list[float] = []
    kinds: list[int] = []
    owners: list[int] = []
    chosen: list[int] = []
    for number, (options, taken) in enumerate(c for each in choices for c in _contests(each)):
        chosen.append(len(ratings) + taken)
        ratings += [rating for rating, _ in options]
        kinds += [kind for _, kind in options]
        owners += [number] * len(options)
    rating, kind, owner = np.array(ratings), np.array(kinds), np.array(owners)
    starts = np.flatnonzero(np.diff(owner, prepend=-1))
    log_slopes, biases = np.zeros(kind_count), np.zeros(kind_count)
    adam = Adam([log_slopes, biases])
    for step in range(150):
        scaled = np.exp(log_slopes)[kind] * rating
        logits = scaled + biases[kind]
        odds = np.exp(logits - np.maximum.reduceat(logits, starts)[owner])
        errors = odds / np.add.reduceat(odds, starts)[owner]
        errors[chosen] -= 1
        gradients = [
            np.bincount(kind, errors * scaled, kind_count) + PRIOR_PULL * log_slopes,
            np.bincount(kind, errors, kind_count) + PRIOR_PULL * biases,
        ]
        adam.step(gradients, 0.1 * 0.98**step)
    return list(map(float, np.exp(log_slopes))), list(map(float, biases))


def _contests(choice: Choice) -> list[tuple[list[tuple[float, int]], int]]:
    """A choice as two: of a kind, by each kind's best move, and then of a move of that kind."""
    options = list(zip(choice.ratings, choice.kinds, strict=True))
    taken = options[choice.chosen]
    leaders = list({option[1]: option for option in sorted(options)}.values())
    alike = [option for option in options if option[1] == taken[1]]
    contests = [(leaders, leaders.index(max(alike))), (alike, alike.index(taken))]
    return [contest for contest in contests if len(contest[0]) > 1]


def _times(rows: Array, weights: Array) -> Array:
    """`rows @ weights`, flattened, since NumPy is slow on a stack of small matrices."""
    flat: Array = rows.reshape(-1, rows.shape[2]) @ weights
    return flat.reshape(*rows.shape[:2], *weights.shape[1:])


def _mean_of_others(rows: Array) -> Array:
    mean: Array = (rows.sum(axis=1, keepdims=True) - rows) / max(1, rows.shape[1] - 1)
    return mean


def _centred(rows: Array) -> Array:
    return rows if rows.shape[1] == 1 else rows - rows.mean(axis=1, keepdims=True)


def _softmax(worths: Array) -> Array:
    odds = np.exp(worths - worths.max(axis=1, keepdims=True))
    shares: Array = odds / odds.sum(axis=1, keepdims=True)
    return shares
