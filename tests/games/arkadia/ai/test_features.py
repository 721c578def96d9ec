import pytest

import crenel
from crenel.core.adapters.search import FeatureRow
from crenel.core.internals import position_of
from crenel.games.arkadia.ai.features import Features
from tests.games.arkadia.kit import RULE_SETS
from tests.games.arkadia.positions import position


def features(state, seat=0):
    names = []
    values = Features(position_of(state)).of_seat(FeatureRow(names), seat)
    assert len(set(names)) == len(names)
    return dict(zip(names, values, strict=True))


@pytest.mark.parametrize("options", RULE_SETS.values(), ids=RULE_SETS)
def test_each_feature_has_a_name_of_its_own_and_the_score_comes_first(options):
    assert next(iter(features(crenel.load("arkadia", **options).new(0)))) == "score"


def test_a_stake_is_what_the_components_pay_a_worker():
    usual, tripled = (position(components={"seals": {"per_worker": n}}) for n in (1, 3))
    assert features(tripled, 1)["stake_near"] == 3 * features(usual, 1)["stake_near"] > 0


@pytest.mark.parametrize(("pool", "can_finish"), [(1, 1), (0, 0)])
def test_no_neutral_worker_is_counted_on_that_the_pool_lacks(pool, can_finish):
    state = position("AA.... ...... ..#### ..#### ..####", workers=2, neutral_pool=pool)
    assert features(state)["can_finish"] == can_finish
