"""Positions with one right answer, for the bots that search."""

import pytest

from tests.games.arkadia.kit import each
from tests.games.arkadia.positions import (
    BOTH_RULE_SETS,
    NOTHING_TO_DRAW,
    placing_a_piece,
    position,
    screen,
)
from tests.playing import play, whole_turn

pytestmark = pytest.mark.parametrize("bot", ["medium", "hard:sims=100"])
# Either seat can finish A with two workers.
OPEN_TO_BOTH = "AA........ 1......... ......#### ......#### ......####"
FIRST_FLOOR = ["spice", "carpenters"] * 3 + ["cloth"] * 3 + ["silversmiths"]


@BOTH_RULE_SETS
def test_it_takes_the_win_on_the_last_turn(bot, rules):
    rivals = {"banner_sales": 3, "banners": 0}
    ending = {"pieces": 20, "turns_left": 0, **NOTHING_TO_DRAW}
    state = position(OPEN_TO_BOTH, rules, banners=0, rivals=rivals, **ending)
    whole_turn(state, bot)
    assert state.outcome.winners == [0]


def test_it_does_not_build_on_the_last_turn_if_that_pays_its_rival_the_win(bot):
    picture = "AA1....... 11........ ......#### ..BB..#### ......####"
    state = position(picture, pieces=20, turns_left=0, banners=0, banner_sales=3)
    whole_turn(state, bot)
    assert state.outcome.winners == [0]


@BOTH_RULE_SETS
def test_it_sells_before_the_price_drops(bot, rules):
    # Cloth stands at 6 and has no piece left in the pool, so the rival's next piece lowers it.
    state = position(
        OPEN_TO_BOTH,
        rules,
        phase="banner",
        pieces=FIRST_FLOOR + ["cloth"] * 3,
        seals={"cloth": 15},
        rivals={"banner_sales": 70},
    )
    assert "sell 15 cloth" in whole_turn(state, bot)
    assert screen(state)["seals"]["cloth"] == 0


def test_it_raises_no_banner_for_nothing(bot):
    state = position(OPEN_TO_BOTH, phase="banner", pieces=FIRST_FLOOR, seals={"cloth": 1})
    raised = play(state.copy(), "banner")
    assert whole_turn(raised, bot) == ["sell 1 cloth"]
    empty_handed = position(OPEN_TO_BOTH, phase="banner", pieces=20, turns_left=0)
    assert whole_turn(empty_handed, bot) == ["end"]


@BOTH_RULE_SETS
def test_it_raises_its_own_price_and_lowers_its_rivals(bot, rules):
    rivals = {"seals": each(0) | {"spice": 10}, "banners": 0}
    state = placing_a_piece(rules, pieces=FIRST_FLOOR, seals={"carpenters": 10}, rivals=rivals)
    before = state.view(0)["prices"]
    whole_turn(state, bot)
    after = state.view(0)["prices"]
    assert (after["carpenters"], after["spice"]) == (before["carpenters"] + 1, before["spice"] - 1)
