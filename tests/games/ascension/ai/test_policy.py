"""The learned policy does the obvious thing."""

import pytest

from tests.games.ascension.tables import FULL_CASTLE, changed, table
from tests.playing import likeliest, play

WATCHTOWERS = "watchtower watchtower"


def choices(state):
    return {state.move_text(likeliest(state))}


@pytest.mark.parametrize(
    ("hands", "villages", "best"),
    [
        (["roof wrath", "roof"], [FULL_CASTLE, FULL_CASTLE], "play roof"),
        (["tower wizard watchtower", ""], [], "play tower"),
        (["tower blessing", ""], ["tower"], "play blessing"),
        (["tower blessing roof", ""], ["tower tower tower"], "play tower"),
        (["granary watchtower", ""], ["granary"], "play granary"),
        (["barricade", ""], ["tower blessing granary"], "play barricade castle 1"),
        (
            ["tower wrath", "roof", "roof"],
            ["", "tower", "blessing blessing+"],
            "play wrath 2 castle 0",
        ),
        (["giant giant", ""], ["", "tower blessing granary"], "play giant 1 castle 1"),
        (["thief", "roof tower", "roof tower"], ["", "tower", FULL_CASTLE], "play thief 2"),
    ],
)
def test_it_plays_the_obvious_card(hands, villages, best):
    assert choices(table(hands, villages)) == {best}


def test_it_spends_the_second_hit_on_the_next_rival_about_to_win():
    villages = ["", "tower tower blessing", "blessing+ tower tower+"]
    state = play(table(["barrel barrel", "roof", "roof"], villages), "barrel 1 castle 2")
    assert choices(state) == {"aim 2 castle 1"}


def test_it_looks_at_the_leader():
    state = play(table(["", "roof", "roof"], [WATCHTOWERS, "tower", FULL_CASTLE]), "pass")
    assert choices(state) == {"look 2"}


def test_it_robs_the_hand_where_it_saw_a_roof():
    state = table(["thief", "giant giant", "roof giant"], [f"{FULL_CASTLE} {WATCHTOWERS}"])
    assert choices(play(state, "pass", "look 2", "pass", "pass")) == {"play thief 2"}


def test_it_discards_what_is_useless_and_keeps_its_roof():
    state = table(["roof tower", ""], ["granary granary"], pile="granary", hand_limit=2)
    assert choices(play(state, "pass")) == {"discard granary"}


def test_it_completes_a_pair_that_the_least_demanding_granary_sets_working():
    components = changed({"name": "Silo", "effect": "granary", "needs": 9})
    state = table(["tower silo", ""], ["granary"], components=components)
    assert choices(state) == {"play silo"}
