"""The castle, the yard and the defences."""

import pytest

from tests.games.ascension.tables import FULL_CASTLE, refusal, table, village
from tests.playing import legal_texts, play


@pytest.mark.parametrize(("card", "height"), [("tower", 2), ("blessing", 3), ("granary", 1)])
def test_a_tower_adds_one_to_the_height_and_a_blessing_two(card, height):
    state = play(table([card, ""], ["tower"]), card)
    assert (village(state, 0), state.view(0)["players"][0]["height"]) == (f"tower {card}", height)


def test_a_blessing_can_make_the_height_five():
    state = play(table(["blessing", ""], ["tower tower tower"]), "play blessing")
    assert state.view(0)["players"][0]["height"] == 5


@pytest.mark.parametrize("card", ["tower", "blessing"])
def test_building_stops_at_height_four(card):
    assert refusal(table([card, ""], [FULL_CASTLE]), card) == "castle_full"


def test_a_roof_needs_height_four():
    assert refusal(table(["roof", ""], ["tower blessing granary"]), "roof") == "castle_too_low"


@pytest.mark.parametrize(
    ("castle", "score"), [("blessing blessing", 6), ("tower tower tower blessing", 7)]
)
def test_a_roof_may_sit_on_a_blessing_and_on_height_five(castle, score):
    assert play(table(["roof", ""], [castle]), "play roof").outcome.scores == [score, 0]


def test_a_barricade_needs_an_own_structure_that_has_none():
    state = table(["barricade", ""], ["tower+ tower granary", "tower"])
    assert legal_texts(state) == ["pass", "play barricade castle 1", "play barricade yard 0"]
    assert refusal(state, "play barricade castle 0") == "has_barricade"
    assert village(play(state, "play barricade yard 0"), 0) == "tower+ tower granary+"


def test_a_barricade_cannot_stand_alone_or_on_a_wizard():
    assert legal_texts(table(["barricade", ""], ["wizard"])) == ["pass"]


def test_a_barricade_stays_on_its_tower_as_the_castle_grows():
    assert village(play(table(["tower", ""], ["tower+"]), "tower"), 0) == "tower+ tower"


def test_a_wizard_may_stand_in_an_empty_village():
    assert village(play(table(["wizard", ""]), "play wizard"), 0) == "wizard"


def test_a_village_has_one_wizard_at_a_time():
    assert refusal(table(["wizard", ""], ["wizard"]), "play wizard") == "has_wizard"


def test_defences_cannot_be_aimed_at_or_stolen():
    assert legal_texts(table(["wrath giant giant", ""], ["", "wizard"])) == ["pass"]


def test_defences_do_not_stop_a_thief_a_troll_raid_or_a_watchtower():
    state = table(["thief troll_raid", "roof roof roof"], ["watchtower " * 2, "tower+ wizard"])
    assert legal_texts(state) == ["pass", "play thief 1", "play troll_raid 1"]
    play(state, "play thief 1", "look 1")
    assert state.view(0)["players"][1]["known"] == ["roof"]
    assert village(state, 1) == "tower+ wizard"
