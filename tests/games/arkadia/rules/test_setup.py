from collections import Counter

import pytest

import crenel
from tests.games.arkadia.kit import each
from tests.games.arkadia.positions import BOTH_RULE_SETS, screen
from tests.playing import truth


@BOTH_RULE_SETS
@pytest.mark.parametrize("players", [2, 3, 4])
def test_each_player_starts_with_three_workers_four_banners_and_four_cards(players, rules):
    state = crenel.load("arkadia", players, rules=rules).new(1)
    view = state.view(None)
    assert (state.seat, view["turn"]) == (0, 1)
    assert (len(view["open_cards"]), view["stack_size"]) == (3, 40 - 3 - 4 * players)
    assert view["neutral_pool"] == 24
    for seat in range(players):
        own = screen(state, seat)
        assert (own["workers"], own["supply"], len(own["cards"]), own["gold"]) == (3, 8, 4, 0)
        assert view["players"][seat]["banners"] == 4


def test_each_family_has_ten_cards():
    whole = truth(crenel.load("arkadia").new(1))
    cards = whole["stack"] + whole["open_cards"] + [c for p in whole["players"] for c in p["cards"]]
    assert Counter(card.split()[0] for card in cards) == each(10)
    assert Counter(card.split()[1] for card in cards) == {
        **dict.fromkeys(["residence", "farm", "tavern"], 8),
        **dict.fromkeys(["mill", "smithy", "trade_centre", "monastery"], 4),
    }


def test_the_board_has_24_camps_and_the_lot_in_its_middle():
    view = crenel.load("arkadia", rules="rulebook").new(1).view(None)
    board = view["board"]
    assert (board["width"], board["height"], len(board["camps"])) == (16, 12, 24)
    assert board["lot"] == {"at": [6, 4], "width": 4, "height": 3}
    assert len(view["castle"]["squares"]) == 10
    assert view["castle"]["pools"] == [each(3), each(3), each(1)]


@pytest.mark.parametrize(("rules", "price"), [("returning", 0), ("rulebook", 2)])
def test_the_bare_lot_sets_the_first_prices(rules, price):
    assert crenel.load("arkadia", rules=rules).new(1).view(None)["prices"] == each(price)


def test_the_default_rules_are_returning_and_end_on_the_second_floor():
    options = {"rules": "returning", "ending": "second_floor"}
    assert crenel.load("arkadia", rules_version=1).options == options
    assert crenel.load("arkadia").options == options | {"lot": "middle"}


def test_the_long_ending_does_not_go_with_the_rulebook():
    with pytest.raises(crenel.BadSetup, match="only with rules=returning"):
        crenel.load("arkadia", rules="rulebook", ending="all_pieces")


@pytest.mark.parametrize("players", [1, 5])
def test_the_game_is_for_two_to_four(players):
    with pytest.raises(crenel.BadSetup, match="2 to 4 players"):
        crenel.load("arkadia", players)
