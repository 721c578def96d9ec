"""The five action cards."""

from collections import Counter

import pytest

from tests.games.ascension.tables import (
    FULL_CASTLE,
    cards,
    discards,
    hand,
    last_event,
    refusal,
    step,
    table,
    village,
)
from tests.playing import legal_texts, play

BARRELS = "barrel barrel"
GIANTS = "giant giant"


@pytest.mark.parametrize("card", ["barrel", "giant"])
def test_a_barrel_or_a_giant_needs_two_copies_and_spends_both(card):
    move = f"play {card} 1 castle 0"
    assert refusal(table([card, ""], ["", "tower"]), move) == "too_few_copies"
    state = play(table([f"{card} " * 3, ""], ["", "tower"], pile="roof"), move)
    assert hand(state, 0) == cards(f"{card} roof")
    assert discards(state).startswith(f"{card} {card}")


def test_the_two_hits_are_aimed_one_after_the_other():
    state = play(table(["wrath", ""], ["", "tower blessing granary"]), "play wrath 1 yard 0")
    assert (village(state, 1), step(state)) == ("tower blessing", (0, "aim"))
    play(state, "aim 1 castle 0")
    assert (village(state, 1), discards(state)) == ("blessing", "wrath granary tower")


def test_a_blessing_falls_to_one_hit():
    state = play(table(["wrath", ""], ["", "tower blessing"]), "play wrath 1 castle 1")
    assert state.view(0)["players"][1]["height"] == 1


def test_the_same_structure_may_be_hit_twice():
    state = play(table(["wrath", ""], ["", "tower+ granary"]), "play wrath 1 castle 0")
    assert village(state, 1) == "tower granary"
    assert village(play(state, "aim 1 castle 0"), 1) == "granary"
    assert discards(state) == "wrath barricade tower"


def test_wraths_hits_go_to_one_rival():
    state = play(table(["wrath", "", ""], ["", "tower tower", "tower"]), "play wrath 1 castle 0")
    assert legal_texts(state) == ["aim 1 castle 0"]
    assert refusal(state, "aim 2 castle 0") == "same_rival"


def test_a_barrels_hits_may_be_split_between_rivals():
    state = table([BARRELS, "", ""], ["", "tower", "tower"])
    play(state, "play barrel 1 castle 0", "aim 2 castle 0")
    assert [village(state, seat) for seat in (1, 2)] == ["", ""]


def test_only_rivals_are_attacked():
    state = table([BARRELS, ""], ["tower", "tower tower"])
    assert refusal(state, "play barrel 0 castle 0") == "not_a_rival"
    assert legal_texts(play(state, "play barrel 1 castle 0")) == ["aim 1 castle 0"]


def test_the_authors_example_costs_the_wizard_and_one_tower():
    state = table([BARRELS, ""], ["", "tower tower wizard"])
    play(state, "play barrel 1 castle 1", "aim 1 castle 1")
    assert (village(state, 1), discards(state)) == ("tower", "barrel barrel wizard tower")


def test_a_hit_kills_the_wizard_before_a_barricade():
    state = play(table(["wrath", ""], ["", "granary+ wizard"]), "play wrath 1 yard 0")
    assert village(state, 1) == "granary+"
    assert village(play(state, "aim 1 yard 0"), 1) == "granary"


def test_a_barricade_covers_one_tower_and_not_the_castle():
    state = play(table(["wrath", ""], ["", "tower+ tower"]), "play wrath 1 castle 1")
    assert village(state, 1) == "tower+"


@pytest.mark.parametrize("card", ["barrel", "giant"])
def test_those_above_drop_down_with_their_barricades(card):
    state = table([f"{card} {card}", ""], ["", "tower tower+ blessing"])
    keys = [each["key"] for each in state.view(0)["players"][1]["castle"]]
    assert village(play(state, f"play {card} 1 castle 0"), 1) == "tower+ blessing"
    assert [each["key"] for each in state.view(0)["players"][1]["castle"]] == keys[1:]


def test_the_second_hit_must_be_used_if_it_has_a_target():
    state = play(table([BARRELS, ""], ["", "tower granary"]), "play barrel 1 castle 0")
    assert (legal_texts(state), refusal(state, "pass")) == (["aim 1 yard 0"], "must_aim")


def test_the_second_hit_is_lost_without_a_target():
    state = play(table(["wrath", "", ""], ["", "tower", "tower"]), "play wrath 1 castle 0")
    assert (step(state), village(state, 2)) == ((1, "play"), "tower")
    assert last_event(state, "fizzle")["count"] == 1


def test_a_card_with_no_target_cannot_be_played():
    state = table([f"thief troll_raid wrath {BARRELS} {GIANTS}", ""], ["tower"])
    assert legal_texts(state) == ["pass"]


def test_breaking_a_granary_of_a_pair_stops_it_working():
    state = table(["wrath", ""], ["", "tower granary granary"])
    play(state, "play wrath 1 yard 0", "aim 1 castle 0", "pass")
    assert hand(state, 1).total() == 1


def test_a_protected_structure_is_not_offered_to_a_giant():
    state = table([GIANTS, "", ""], ["", "tower+ tower", "granary wizard"])
    assert legal_texts(state) == ["pass", "play giant 1 castle 1"]
    assert refusal(state, "play giant 1 castle 0") == "protected_by_barricade"
    assert refusal(state, "play giant 2 yard 0") == "protected_by_wizard"


def test_a_stolen_blessing_goes_on_top_of_the_stack():
    state = play(table([GIANTS, ""], ["tower tower tower+", "blessing"]), "play giant 1 castle 0")
    assert (village(state, 0), village(state, 1)) == ("tower tower tower+ blessing", "")


def test_a_stolen_tower_goes_into_the_hand_of_a_full_castle():
    state = play(table([GIANTS, ""], [FULL_CASTLE, "tower"], pile="roof"), "play giant 1 castle 0")
    assert (village(state, 0), hand(state, 0)) == (FULL_CASTLE, cards("tower roof"))


def test_a_stolen_granary_goes_into_the_village_and_works_at_once():
    state = play(table([GIANTS, ""], [f"{FULL_CASTLE} granary", "granary"]), "play giant 1 yard 0")
    assert (village(state, 0), hand(state, 0).total()) == (f"{FULL_CASTLE} granary granary", 2)


def test_a_thief_takes_two_cards_that_only_the_two_players_see():
    state = play(table(["thief", "roof roof roof", ""], pile="tower"), "play thief 1")
    assert (hand(state, 0), hand(state, 1)) == (cards("roof roof tower"), cards("roof"))
    seen = [last_event(state, "steal", seat)["cards"] for seat in (0, 1, 2, None)]
    assert seen == [["roof", "roof"], ["roof", "roof"], None, None]


def test_a_troll_raid_discards_two_cards_in_public():
    state = play(table(["troll_raid", "roof roof roof", ""]), "play troll_raid 1")
    assert (hand(state, 1), discards(state)) == (cards("roof"), "troll_raid roof roof")
    assert last_event(state, "raid")["cards"] == ["roof", "roof"]


@pytest.mark.parametrize("card", ["thief", "troll_raid"])
def test_a_thief_or_a_troll_raid_needs_a_card_and_affects_what_there_is(card):
    state = table([card, "", "roof"])
    assert refusal(state, f"play {card} 1") == "empty_hand"
    assert hand(play(state, f"play {card} 2"), 2).total() == 0


@pytest.mark.parametrize("card", ["thief", "troll_raid"])
def test_every_card_is_as_likely_to_be_taken(card):
    left = Counter()
    for seed in range(300):
        left += hand(play(table([card, "tower roof giant"], seed=seed), f"play {card} 1"), 1)
    assert len(left) == 3
    assert all(70 < count < 130 for count in left.values())
