"""The intervals of worth hold although trials stop as soon as they give a verdict."""

from types import SimpleNamespace

import numpy as np
import pytest

from crenel.core.adapters.playtest import Element
from crenel.lab.statistics.intervals import Sums, change_of_mean
from crenel.lab.statistics.worth import Scale, Worth, worth_changes

CARD = Element("card", "thief", "Thief")
WINS = Scale(margin=0.03)


def pairs(chance, trials, worth, differing=0.3, used=0.5):
    shares = [
        used * (differing + worth) / 2,
        used * (differing - worth) / 2,
        used * (1 - differing),
    ]
    up, down, same, _ = map(int, chance.multinomial(trials, [*shares, 1 - used]))
    return Sums(up + down + same, up - down, up + down)


def stopped(chance, truth, looks=9, **shape):
    worth = Worth(CARD, WINS, 1, pairs(chance, 100, truth, **shape), 100)
    while worth.is_open and worth.look + 1 < looks:
        worth = worth.doubled(pairs(chance, worth.trials, truth, **shape))
    return worth


def covers(found, truth):
    return found["low"] <= truth <= found["high"]


@pytest.mark.parametrize(
    ("truth", "shape"),
    [
        (0, {}),
        (0.015, {}),  # the last to be settled
        (0.03, {}),  # on the margin
        (0.25, {"differing": 0.45}),  # on the line of too strong
        (0.01, {"differing": 0.01, "used": 0.1}),  # seldom used, and seldom matters
    ],
)
def test_the_interval_at_the_stop_covers_the_truth(truth, shape):
    chance = np.random.default_rng(1)
    found = [stopped(chance, truth, **shape) for _ in range(1500)]
    assert len({worth.look for worth in found}) > 2
    assert sum(covers(worth.estimate(), truth) for worth in found) >= 0.95 * len(found)


def test_plain_intervals_would_not_survive_the_same_stopping(monkeypatch):
    monkeypatch.setattr(Worth, "looks_factor", 1)
    chance = np.random.default_rng(1)
    assert sum(covers(stopped(chance, 0).estimate(), 0) for _ in range(1500)) < 0.9 * 1500


def test_the_looks_share_out_no_more_than_the_whole_error():
    parts = [1 / Worth(CARD, WINS, 1, Sums(), 1, look).looks_factor for look in range(50)]
    assert 0.999 < sum(parts) <= 1


def test_the_trials_that_are_forecast_settle_a_card_that_goes_on_alike():
    worth = Worth(CARD, WINS, 36, Sums(500, 20, 150), 1000)
    needed = worth.trials_to_settle()
    while worth.trials < needed:
        assert worth.verdict == "unclear"
        worth = worth.doubled(worth.sums)
    assert (needed, worth.verdict, worth.trials_to_settle()) == (8000, "useful", None)


def test_a_change_of_worth_covers_the_truth_after_both_sides_have_stopped():
    chance, covered = np.random.default_rng(2), 0
    for _ in range(600):
        before, after = stopped(chance, 0.02), stopped(chance, 0.06)
        tests = before.looks_factor * after.looks_factor
        covered += covers(change_of_mean(before.sums, after.sums, 0, tests, 1), 0.04)
    assert covered >= 0.95 * 600


def test_trials_that_share_their_deals_give_a_narrower_change_that_still_covers():
    chance, covered, widths = np.random.default_rng(3), 0, []
    for _ in range(300):
        sides, games = (Sums(), Sums()), []
        for old, new, kept in chance.choice([-1, 0, 0, 1], (150, 3)).tolist():
            pair = old, old if kept < 1 else new  # three games in four go the same way
            games.append([SimpleNamespace(worths={CARD.key: worth}) for worth in pair])
            for sums, worth in zip(sides, pair, strict=True):
                sums.add(worth)
        before, after = ({CARD.key: Worth(CARD, WINS, 1, sums, 150, None)} for sums in sides)
        paired, apart = (worth_changes(before, after, each, 1)[CARD.key] for each in (games, []))
        covered += covers(paired, 0)
        widths.append((paired["high"] - paired["low"]) / (apart["high"] - apart["low"]))
    assert covered >= 0.93 * 300
    assert 0.45 < np.mean(widths) < 0.6
