"""Positions with one right answer, for the bots that search."""

import pytest

from tests.games.ludwig.scenes import UPSTAIRS, built, changed, scene
from tests.playing import truth, whole_turn

searching = pytest.mark.parametrize("bot", ["medium", "hard:sims=100"])


@searching
def test_it_does_not_price_a_rivals_perfect_room_cheapest(bot):
    state = built(scene(2), "Throne Room", UPSTAIRS)
    rooms = ["Grand Bedchamber", "Parlor", "Shed", "Scullery", "Porch"]
    state = changed(state, market=rooms, phase="price", to_move=0, priced=0, favors=[])
    whole_turn(state, bot)
    assert state.view(0)["market"][0]["room"] != "Grand Bedchamber"


@searching
def test_it_takes_the_win_on_the_last_turn(bot):
    seats = {0: {"money": 9000, "hand": []}, 1: {"money": 15000, "hand": []}}
    state = scene(2, market=["Larder", "Forum"], room_cards=[], favors=[])
    state = changed(state, seats=seats, to_move=0)
    whole_turn(state, bot)
    assert state.outcome.winners == [0]


@searching
@pytest.mark.parametrize(
    ("favors", "hand", "room"),
    [
        (["outdoor_tiles"], [], "Shed"),
        (["food_tiles"], [], "Larder"),
        ([], ["outdoor", "size_250"], "Shed"),
        ([], ["food", "size_100"], "Larder"),
    ],
)
def test_it_buys_for_a_favor_and_for_its_bonus_cards(bot, favors, hand, room):
    state = scene(2, market=["Larder", "Shed"], room_cards=[], favors=favors)
    state = changed(state, seats={1: {"hand": hand}})
    assert f"buy {room}" in whole_turn(state, bot)


@searching
@pytest.mark.parametrize("room", ["Pink Cabinet", "Parlor"])
def test_it_buys_the_room_that_it_can_complete(bot, room):
    state = scene(2, dead_ends=[room], market=["Pink Cabinet", "Parlor"], room_cards=[], favors=[])
    assert whole_turn(changed(state, seats={1: {"hand": []}}), bot)[0] == f"buy {room}"


@pytest.mark.parametrize(("purse", "price"), [(15000, 15000), (0, 4000)])
def test_hard_prices_a_room_that_both_want_by_what_the_rival_can_pay(purse, price):
    state = built(scene(2), "Throne Room", UPSTAIRS)
    builder = {"castle": truth(state)["seats"][1]["castle"], "money": 4000, "hand": []}
    rooms = ["Shed", "Parlor", "Grand Bedchamber", "Scullery", "Porch"]
    state = changed(state, seats={0: builder, 1: {"money": purse, "hand": []}}, market=rooms)
    state = changed(state, phase="price", to_move=0, priced=0, favors=[], room_cards=[])
    whole_turn(state, "hard")
    prices = {space["room"]: space["price"] for space in state.view(0)["market"]}
    assert prices["Grand Bedchamber"] == price
