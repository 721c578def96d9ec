"""The learned policy's plain sense. Its strength is measured in the benchmarks."""

from tests.games.arkadia.positions import (
    BOTH_RULE_SETS,
    NOTHING_TO_DRAW,
    placing_a_piece,
    position,
    screen,
    seals,
)
from tests.playing import likeliest, play

DEAR_CLOTH = ["spice", "carpenters"] * 3 + ["cloth"] * 3 + ["silversmiths", "cloth", "cloth"]


def rest_of_turn(state):
    while state.seat == 0:
        state.play(likeliest(state))
    return state


def choice(state):
    return state.move_text(likeliest(state))


@BOTH_RULE_SETS
def test_it_surrounds_a_building_that_pays_it(rules):
    state = rest_of_turn(position("AA...... 0....... ....#### ....#### ....####", rules, banners=0))
    assert state.view(0)["buildings"][0]["needs"] == []


def test_it_builds_to_be_paid_for_a_waiting_building():
    state = position("AA0..... 0n...... ....#### ....#### ....####", workers=1, banners=0)
    assert seals(rest_of_turn(state)) == [3, 0]


def test_it_does_not_deploy_on_the_last_turn_when_no_build_can_follow():
    state = position("AA.... 00.... ..#### ..#### ..####", pieces=20, turns_left=0)
    assert choice(state) == "card cloth residence"


def test_it_uses_a_neutral_worker_to_reach_a_fourth_square():
    picture = ".AA..... ........ ....#### ....#### ....####"
    state = position(picture, cards=[], banners=0, **NOTHING_TO_DRAW)
    assert seals(rest_of_turn(state)) == [4, 0]


def test_it_raises_its_own_familys_price_at_the_cost_of_its_rivals():
    rich = {"seals": {"cloth": 0, "spice": 9, "carpenters": 0, "silversmiths": 0}}
    state = placing_a_piece("rulebook", rivals=rich)
    assert choice(state) in ("castle cloth d3", "castle cloth e5")


def test_it_sells_dear_seals_and_keeps_cheap_ones():
    state = position(phase="banner", pieces=DEAR_CLOTH, seals={"cloth": 40, "silversmiths": 5})
    assert choice(play(state, "banner")) == "sell 40 cloth"
    assert screen(rest_of_turn(state))["seals"]["silversmiths"] == 5


def test_it_spends_a_banner_for_workers_but_not_for_nothing():
    assert choice(position(rules="rulebook", phase="banner", workers=0, pieces=8)) == "banner"
    assert choice(position(phase="banner", workers=0, pieces=8)) == "end"
