"""The greedy bot is never absurd."""

import pytest

import crenel
from crenel.core.internals import engine_of, position_of
from crenel.games.ludwig.ai.estimates import DOWNSTAIRS_REWARD
from tests.games.ludwig.scenes import CELLAR, UPSTAIRS, built, changed, holding, scene, seen
from tests.playing import play


def choice(state):
    bot = crenel.make_bot("easy", state.game, 0)
    return state.describe(bot.choose(crenel.Turn(state)))


def test_it_joins_a_room_where_it_scores_most():
    state = holding(built(scene(), "Nap Room", UPSTAIRS), "Throne Room")
    assert choice(state)["points"] == 1 + 4 + 2


def test_it_takes_money_when_poor_and_a_good_room_when_it_can():
    assert choice(scene(money=3000, market=[None, "Forum"]))["kind"] == "bank"
    assert choice(scene(market=["Forum", "Gatehouse"]))["tile"] == "Forum"


def test_it_does_not_take_money_instead_of_points_on_its_last_turn():
    assert choice(scene(money=2000, market=["Larder"], room_cards=[]))["tile"] == "Larder"


def test_it_prices_a_rivals_perfect_room_dearest():
    state = built(scene(2), "Throne Room", UPSTAIRS)
    rooms = ["Grand Bedchamber", "Larder", "Shed", "Scullery", "Porch"]
    state = changed(state, market=rooms, phase="price", to_move=0, priced=0, favors=[])
    for price in state.view(0)["to_price"]:
        play(state, f"price {choice(state)['room']} {price}")
    assert state.view(0)["market"][-1]["room"] == "Grand Bedchamber"


def test_it_keeps_the_bonus_card_that_fits_its_castle():
    state = built(scene(bonus_deck=["size_600", "corridor"], room_cards=[100]), "Sauna", UPSTAIRS)
    assert choice(state)["card"] == "corridor"


def test_it_does_not_choose_a_reward_that_gives_nothing():
    state = scene(bonus_deck=[], hallways=0, stairs=0)
    state = built(built(state, "The Hole", CELLAR), "Bottomless Pit", CELLAR)
    assert not choice(state)["lapses"]


@pytest.mark.parametrize("earlier", [[], ["Bottomless Pit"]])
def test_it_expects_one_reward_from_two_downstairs_rooms_completed_together(earlier):
    state = scene(room_cards=[], favors=[])
    for room in [*earlier, "Dungeon"]:
        state = built(state, room, CELLAR)
    dungeon = len(seen(state)["castle"]["tiles"]) - 1
    state = changed(holding(state, "The Hole"), seats={1: {"hand": []}})
    move = next(m for m in state.legal_moves() if state.describe(m)["joined"] == [dungeon])
    (rating,) = engine_of(state.game).rate_moves(position_of(state), [move])
    # Each room counts towards a reward, and one reward is due.
    assert rating == state.describe(move)["points"] + (2 + 1) * DOWNSTAIRS_REWARD
