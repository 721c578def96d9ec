import random
from collections import Counter

import pytest
from scipy import stats

from crenel.lab.statistics.intervals import Sums, difference, estimate, mean, median, share
from crenel.lab.statistics.series import seat_verdict
from crenel.lab.statistics.worth import Scale, verdict

WINS = Scale(margin=0.03)


def sums(values):
    found = Sums()
    for value in values:
        found.add(value)
    return found


def ends(found):
    return pytest.approx((found["low"], found["high"]), abs=1e-6)


@pytest.mark.parametrize("wins", [0, 1, 37, 100])
def test_a_shares_interval_is_the_exact_one_widened_for_its_family(wins):
    assert tuple(stats.binomtest(wins, 100).proportion_ci(1 - 0.05 / 9)) == ends(
        share(wins, 100, 9)
    )


def test_a_means_interval_is_students():
    values = [12, 15, 11, 30, 18, 14]
    assert tuple(stats.ttest_1samp(values, 0).confidence_interval()) == ends(mean(sums(values)))


@pytest.mark.parametrize("size", [9, 40, 1001])
def test_a_medians_interval_is_the_sign_tests(size):
    values = random.Random(size).sample(range(10_000), size)
    found = median(Counter(values))
    assert tuple(stats.quantile_test(values, q=0).confidence_interval()) == ends(found)
    assert found["value"] == stats.scoreatpercentile(values, 50)


@pytest.mark.parametrize(("pairs", "up", "down"), [(20, 0.1, 0), (50, 0.3, 0.1), (300, 0.01, 0)])
def test_a_differences_interval_covers_the_truth_even_when_few_pairs_differ(pairs, up, down):
    chance = random.Random(1)
    weights = [up, down, 1 - up - down]
    found = [difference(sums(chance.choices([1, -1, 0], weights, k=pairs))) for _ in range(1000)]
    assert sum(each["low"] <= up - down <= each["high"] for each in found) >= 940


def test_useless_takes_evidence_and_not_just_the_lack_of_it():
    used = share(50, 100)
    assert verdict(used, difference(sums([0] * 20), most=1), WINS) == "unclear"
    assert verdict(used, difference(sums([1, -1] * 200), most=1), WINS) == "unclear"
    assert verdict(used, difference(sums([1, -1] * 5000), most=1), WINS) == "useless"


def test_each_other_verdict_rests_on_the_whole_interval():
    used, nothing = share(50, 100), difference(Sums(), most=1)
    assert verdict(used, estimate(0.4, 0.26, 0.5), WINS) == "too_strong"
    assert verdict(used, estimate(0.4, 0.2, 0.6), WINS) == "useful"
    assert verdict(used, estimate(-0.1, -0.2, -0.01), WINS) == "harmful"
    assert verdict(share(0, 20), nothing, WINS) == "unclear"
    assert verdict(share(0, 2000), nothing, WINS) == "unused"


@pytest.mark.parametrize(
    ("wins", "games", "expected"),
    [
        (52, 100, "unclear"),
        (5020, 10_000, "fair"),
        (5160, 10_000, "slight_edge"),
        (70, 100, "edge"),
    ],
)
def test_seats_are_fair_only_if_shown_to_be(wins, games, expected):
    assert seat_verdict([share(wins, games, 2), share(games - wins, games, 2)], 0.03) == expected
