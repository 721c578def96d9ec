"""Set-up, the market and turns, with company and alone."""

from collections import Counter

import pytest

import crenel
from crenel.core.internals import engine_of, position_of
from tests.games.ludwig.scenes import (
    UPSTAIRS,
    bank_until_next_round,
    built,
    changed,
    laid,
    market,
    only_stacks,
    opened,
    phase,
    place_joined,
    priced,
    refusal,
    scene,
    seen,
    told,
)
from tests.playing import legal_texts, play, truth, with_truth

FIVE = ["Kitchen", "Larder", "Study", "Shed", "Salon"]


def purses(state):
    return [seat["money"] for seat in state.view(None)["seats"]]


@pytest.mark.parametrize(
    ("players", "cards", "small", "large", "prices", "favors"),
    [
        (1, 33, 7, 5, [2, 4, 6], 0),
        (2, 22, 5, 4, [4, 6, 8, 10, 15], 2),
        (3, 33, 7, 5, [2, 4, 6, 8, 10, 15], 3),
        (4, 44, 9, 6, [1, 2, 4, 6, 8, 10, 15], 4),
    ],
)
def test_the_set_up_follows_the_player_count(players, cards, small, large, prices, favors):
    state = crenel.load("ludwig", players).new(1)
    view = state.view(0)
    offered = Counter(event["size"] for event in told(state, "refill"))
    assert view["room_cards"] + sum(stack["cards_drawn"] for stack in view["stacks"]) == cards
    assert [s["left"] + offered[s["size"]] for s in view["stacks"]] == [small] * 5 + [large] * 5
    assert (view["hallways"], view["stairs"]) == (small, large)
    assert [space["price"] for space in view["market"]] == [1000 * price for price in prices]
    assert len(view["favors"]) == favors
    assert view["master_builder"] == 0
    for number, seat in enumerate(view["seats"]):
        assert (seat["score"], seat["money"], seat["bonus_cards"]) == (number, 15000, 3)
        assert [tile["name"] for tile in seat["castle"]["tiles"]] == ["Foyer"]


def test_each_player_returns_a_bonus_card_with_the_market_on_view_and_unpriced():
    state = crenel.load("ludwig", 3).new(2)
    for seat in range(3):
        assert phase(state) == ("return", seat)
        assert all(space["room"] and not space["priced"] for space in state.view(seat)["market"])
        card = seen(state, seat)["hand"][1]["id"]
        play(state, f"return {card}")
        assert (truth(state)["bonus_deck"][-1], seen(state, seat)["bonus_cards"]) == (card, 2)
    assert phase(state) == ("price", 0)


def test_most_complete_and_most_incomplete_are_never_both_favors():
    components = crenel.load("ludwig").components
    components["favors"] = components["favors"][-5:]
    game = crenel.load("ludwig", 4, components=components)
    dealt = [set(truth(game.new(seed))["favors"]) for seed in range(30)]
    assert {frozenset(each & {"complete", "incomplete"}) for each in dealt} == {
        frozenset({"complete"}),
        frozenset({"incomplete"}),
    }
    assert {len(each) for each in dealt} == {4}


def test_any_arrangement_is_sent_as_one_move_for_each_price_asked():
    state = opened(crenel.load("ludwig", 4))
    wanted = market(state)[::-1]
    assert state.view(0)["to_price"] == [1000, 2000, 4000, 6000, 8000, 10000]
    for room, price in zip(wanted, state.view(0)["to_price"], strict=False):
        move = state.parse_move(f"price {room} {price}")
        assert not state.reveals(move)
        state.play(move)
    assert (market(state), phase(state)) == (wanted, ("turn", 1))
    assert [event["room"] for event in told(state, "price")] == wanted


def test_each_room_is_priced_once_and_cheapest_first():
    state = play(changed(opened(crenel.load("ludwig")), market=FIVE), "price Study 4000")
    assert refusal(state, "price Study 6000") == "already_priced"
    assert refusal(state, "price Shed 8000") == "price_order"
    assert refusal(state, "price Forum 6000") == "not_in_market"


def test_unsold_rooms_gain_coins_that_travel_and_the_next_seat_may_rearrange():
    state = bank_until_next_round(scene(2, market=FIVE))
    assert (phase(state), state.view(None)["master_builder"]) == (("price", 1), 1)
    play(priced(state), "buy Kitchen")
    bank_until_next_round(place_joined(state, 0))
    newcomer = market(state)[0]
    play(state, "price Salon 4000")
    coins = {space["room"]: space["coins"] for space in state.view(None)["market"]}
    assert coins == {"Salon": 2000, "Larder": 2000, "Study": 2000, "Shed": 2000, newcomer: 0}


def test_turns_start_on_the_master_builders_left_and_the_bank_gives_5000():
    state = scene(4)
    for _ in range(2):
        priced(bank_until_next_round(state))
    assert [event["seat"] for event in told(state, "bank")] == [1, 2, 3, 0, 2, 3, 0, 1]
    assert purses(state) == [25000] * 4


def test_others_pay_the_master_builder_who_pays_the_bank():
    state = place_joined(play(scene(market=FIVE), "buy Larder"), UPSTAIRS)
    assert purses(state) == [19000, 11000, 15000]
    place_joined(play(state, "buy Stairs"), 0)
    assert purses(state) == [22000, 11000, 12000]
    play(state, "buy Kitchen")
    assert purses(state) == [20000, 11000, 12000]


def test_the_buyer_keeps_the_coins_on_a_room_and_may_pay_with_them():
    state = bank_until_next_round(scene(2, market=FIVE))
    state = priced(state)
    assert refusal(changed(state, seats={0: {"money": 2999}}), "buy Kitchen") == "cannot_afford"
    state = play(changed(state, seats={0: {"money": 3000}}), "buy Kitchen")
    assert purses(state) == [0, 24000]


def test_what_cannot_be_bought_says_why():
    state = scene(castle=[laid("Foyer", 0, 0)], money=3000, market=["Crypt", "Study"], stairs=0)
    assert legal_texts(state) == ["buy Hallway", "bank"]
    obstacles = engine_of(state.game).obstacles(position_of(state))
    assert [(each["tile"], each["down"], each["refusal"]) for each in obstacles] == [
        ("Crypt", False, "no_place"),
        ("Study", False, "cannot_afford"),
        ("Hallway", True, "no_place"),
        ("Stairs", False, "none_left"),
    ]


def test_the_buyer_chooses_a_hallways_face():
    state = place_joined(play(scene(), "buy Hallway down"), 3)
    assert set(seen(state)["castle"]["tiles"][-1]["levels"]) == {"down"}
    assert state.view(None)["hallways"] == 6


def test_a_refill_takes_tiles_on_the_deck_first_and_passes_over_cards_for_empty_stacks():
    stacks = {100: [], 200: ["Solar", "Washroom"]}
    piles = {"deck_tiles": ["Forum", "Sauna"], "room_cards": [100, 200, 600], "stacks": stacks}
    state = bank_until_next_round(scene(2, market=FIVE[:2], **piles))
    assert market(state) == ["Kitchen", "Larder", "Forum", "Sauna", "Solar"]
    assert (truth(state)["room_cards"], state.view(None)["last_round"]) == ([600], False)
    assert told(state, "miss") == [{"kind": "miss", "size": 100}]


def test_the_round_of_the_last_card_is_the_last():
    state = bank_until_next_round(scene(2, market=FIVE[:4], room_cards=[600]))
    assert state.view(None)["last_round"]
    assert len(told(state, "last_round")) == 1
    assert bank_until_next_round(state).outcome.reason == "deck"
    assert state.view(None)["round"] == 2


def test_a_short_market_is_filled_from_the_shuffled_discards():
    stacks = only_stacks({200: ["Solar", "Washroom", "Anteroom", "Nap Room"]})
    state = bank_until_next_round(scene(2, market=FIVE[:2], room_cards=[200], stacks=stacks))
    assert market(state)[2:] == ["Solar", "Washroom", "Anteroom"]
    assert told(state, "reshuffle")


def test_with_no_card_that_brings_a_tile_the_rooms_take_the_cheapest_spaces():
    rooms = [None, "Kitchen", None, None, "Study"]
    state = bank_until_next_round(scene(2, market=rooms, room_cards=[200], stacks=only_stacks({})))
    assert legal_texts(state) == ["price Kitchen 4000", "price Study 4000"]
    assert market(play(state, "price Study 4000")) == ["Study", "Kitchen", None, None, None]
    assert phase(state) == ("turn", 0)


def test_the_round_limit_cuts_a_game_off():
    state = opened(crenel.load("ludwig", round_limit=3))
    for _ in range(3):
        bank_until_next_round(state)
    outcome = state.outcome
    assert (outcome.reason, outcome.cut_off) == ("turn_limit", True)
    assert [parts["money"] for parts in outcome.parts] == [3, 3]
    assert crenel.load("ludwig").options == {"round_limit": 100}


def test_a_purchase_is_described_with_what_it_really_costs():
    state = scene(money=1000)
    spaces = truth(state)["market"]
    for space, coins in zip(spaces, (3000, 1000), strict=False):
        space["coins"] = coins
    state = with_truth(state, truth(state) | {"market": spaces})
    move = state.parse_move(f"buy {spaces[0]['room']}")
    offer, dear = state.describe(move), engine_of(state.game).obstacles(position_of(state))[0]
    assert (offer["price"], offer["cost"], offer["money_after"]) == (2000, -1000, 2000)
    assert (dear["price"], dear["cost"], dear["money_after"]) == (4000, 3000, -2000)
    state.play(move)
    assert seen(state)["money"] == offer["money_after"]


def test_solo_rooms_lie_in_the_order_drawn_and_leave_after_the_turn():
    state = opened(crenel.load("ludwig", 1))
    first = market(state)
    assert (phase(state), first) == (("turn", 0), [e["room"] for e in told(state, "refill")])
    play(state, "bank")
    assert truth(state)["cleared"] == first
    assert all(
        space["room"] not in first and not space["coins"] for space in truth(state)["market"]
    )


def test_solo_pays_the_bank():
    assert purses(play(scene(1, market=FIVE[:3]), "buy Study")) == [9000]


def test_solo_rooms_stay_for_a_food_turn():
    state = scene(1, dead_ends=["Pantry"], market=FIVE[:3])
    state = built(state, "Pantry", UPSTAIRS, seat=0)
    assert market(state) == FIVE[:3]
    assert told(play(state, "bank"), "clear")[0]["rooms"] == FIVE[:3]
