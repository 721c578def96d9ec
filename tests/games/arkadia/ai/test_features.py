"""What the networks are told of a position follows the rules and the components."""

import pytest

import crenel
from tests.games.arkadia.positions import BOTH_RULE_SETS, position
from tests.playing import decisions, features, move_features


def test_a_stake_is_what_the_components_pay_a_worker():
    usual, tripled = (position(components={"seals": {"per_worker": n}}) for n in (1, 3))
    stake = features(usual, 1)["stake_by_needs"]
    assert features(tripled, 1)["stake_by_needs"] == pytest.approx(3 * stake)
    assert stake > 0


@pytest.mark.parametrize(("pool", "can_finish"), [(1, 1), (0, 0)])
def test_no_neutral_worker_is_counted_on_that_the_pool_lacks(pool, can_finish):
    state = position("AA.... ...... ..#### ..#### ..####", workers=2, neutral_pool=pool)
    assert features(state, 0)["can_finish"] == can_finish


@BOTH_RULE_SETS
def test_a_place_is_said_to_close_just_the_buildings_that_it_does(rules):
    state, closing = crenel.load("arkadia", rules=rules).new(1), 0
    for _ in decisions(state, "easy"):
        before = state.view(None)["buildings"]
        if state.view(state.seat)["phase"] == "lay" and sum(bool(b["needs"]) for b in before) < 12:
            for move in state.legal_moves()[::3]:
                after = state.copy()
                after.play(move)
                pairs = zip(before, after.view(None)["buildings"], strict=False)
                closed = sum(bool(old["needs"]) and not new["needs"] for old, new in pairs)
                assert move_features(state, move)["closes"] == closed
                closing += closed
    assert closing
