"""The learned policy, by itself, is never absurd."""

from tests.games.ludwig.scenes import CELLAR, UPSTAIRS, built, changed, holding, scene
from tests.playing import likeliest, play


def choice(state):
    return state.describe(likeliest(state))


def test_it_joins_a_room_where_it_scores_most():
    state = holding(built(scene(), "Nap Room", UPSTAIRS), "Throne Room")
    assert choice(state)["points"] == 1 + 4 + 2


def test_it_takes_money_when_poor_and_a_good_room_when_it_can():
    assert choice(scene(money=3000, market=[None, "Forum"]))["kind"] == "bank"
    assert choice(scene(market=["Forum", "Gatehouse"]))["tile"] == "Forum"


def test_it_does_not_take_money_instead_of_points_on_its_last_turn():
    assert choice(scene(money=2000, market=["Larder"], room_cards=[]))["tile"] == "Larder"


def test_it_does_not_price_a_rivals_perfect_room_cheapest():
    state = built(scene(2), "Throne Room", UPSTAIRS)
    rooms = ["Grand Bedchamber", "Parlor", "Shed", "Scullery", "Porch"]
    state = changed(state, market=rooms, phase="price", to_move=0, priced=0, favors=[])
    for price in state.view(0)["to_price"]:
        play(state, f"price {choice(state)['room']} {price}")
    assert state.view(0)["market"][0]["room"] != "Grand Bedchamber"


def test_it_keeps_the_bonus_card_that_fits_its_castle():
    state = built(scene(bonus_deck=["size_600", "corridor"], room_cards=[100]), "Sauna", UPSTAIRS)
    assert choice(state)["card"] == "corridor"


def test_it_does_not_choose_a_reward_that_gives_nothing():
    state = scene(bonus_deck=[], hallways=0, stairs=0)
    state = built(built(state, "The Hole", CELLAR), "Bottomless Pit", CELLAR)
    assert not choice(state)["lapses"]
