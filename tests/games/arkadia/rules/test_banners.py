import pytest

from tests.games.arkadia.kit import each
from tests.games.arkadia.positions import (
    BOTH_RULE_SETS,
    described,
    offered,
    position,
    refusal,
    screen,
)
from tests.playing import legal_texts, play


def settled(rules="rulebook", **settings):
    return position(rules=rules, phase="banner", **settings)


def test_the_rulebooks_example_brings_41_gold_and_two_workers():
    state = settled(
        seals={"cloth": 7, "silversmiths": 5},
        pieces=["cloth", "silversmiths", "cloth", "silversmiths", "silversmiths"],
    )
    assert [state.view(0)["prices"][family] for family in ("cloth", "silversmiths")] == [3, 4]
    assert described(state, "banner") == {"kind": "banner", "workers": 2, "seals_worth": 41}
    own = screen(play(state, "banner", "sell 7 cloth", "sell 5 silversmiths"))
    assert (own["gold"], own["workers"], own["seals"]) == (41, 3 + 2, each(0))


@BOTH_RULE_SETS
def test_a_banner_is_optional_and_seals_are_sold_only_with_one(rules):
    state = settled(rules, seals={"cloth": 1})
    assert legal_texts(state) == ["end", "banner"]
    assert refusal(state, "sell 1 cloth") == "wrong_phase"
    assert play(state, "end").view(0)["players"][0]["banners"] == 4


def test_any_number_of_seals_of_each_family_may_be_sold():
    state = play(settled(seals={"cloth": 3, "spice": 1}), "banner")
    assert offered(state, "sell") == ["1 cloth", "2 cloth", "3 cloth", "1 spice"]
    for sale in ("4 cloth", "1 carpenters", "99999 cloth"):
        assert refusal(state, f"sell {sale}") == "too_few_seals"
    own = screen(play(state, "sell 2 cloth", "end"))
    assert (own["gold"], own["seals"]) == (4, each(0) | {"cloth": 1, "spice": 1})


def test_a_banner_may_be_used_to_sell_nothing():
    state = play(settled(seals={"cloth": 3}), "banner", "end")
    assert (screen(state)["seals"]["cloth"], screen(state)["workers"], state.seat) == (3, 5, 1)


def test_one_banner_a_turn_is_spent_and_takes_no_square():
    state = settled(seals={"cloth": 3})
    before = state.view(None)
    after = play(state, "banner").view(None)
    assert refusal(state, "banner") == "wrong_phase"
    assert (after["players"][0]["banners"], after["players"][0]["banners_spent"]) == (3, 1)
    assert {key for key in after if after[key] != before[key]} == {"phase", "players"}


@BOTH_RULE_SETS
def test_with_no_banner_left_the_turn_ends_after_settling(rules):
    assert play(position(rules=rules, banners=0), "worker c1", "done").seat == 1


@pytest.mark.parametrize(
    ("rules", "supply", "brought"), [("returning", 8, 0), ("rulebook", 8, 2), ("rulebook", 1, 1)]
)
def test_only_by_the_book_does_a_banner_bring_workers(rules, supply, brought):
    own = screen(play(settled(rules, supply=supply), "banner"))
    assert (own["workers"], own["supply"]) == (3 + brought, supply - brought)


def test_seals_and_gold_do_not_run_out():
    state = settled(seals={"cloth": 80}, components={"seals": {"gold_per_square": 100}})
    assert screen(play(state, "banner", "sell 80 cloth"))["gold"] == 80 * 200
