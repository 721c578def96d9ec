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
        (["tower blessing roof", ""], ["tower tower tower"], "play tower"),
        (["granary watchtower", ""], ["granary"], "play granary"),
        (["barricade", ""], ["tower blessing granary"], "play barricade castle 1"),
        (["thief", "roof tower", "roof tower"], ["", "tower", FULL_CASTLE], "play thief 2"),
    ],
)
def test_it_plays_the_obvious_card(hands, villages, best):
    assert choices(table(hands, villages)) == {best}


def test_it_attacks_the_rival_who_is_about_to_win():
    state = table(["tower wrath", "roof", "roof"], ["", "tower", "blessing blessing+"])
    assert choices(state) <= {"play wrath 2 castle 0", "play wrath 2 castle 1"}


def test_it_looks_at_the_leader():
    state = play(table(["", "roof", "roof"], [WATCHTOWERS, "tower", FULL_CASTLE]), "pass")
    assert choices(state) == {"look 2"}


def test_it_robs_the_hand_where_it_saw_a_roof():
    state = table(["thief", "giant giant", "roof giant"], [f"{FULL_CASTLE} {WATCHTOWERS}"])
    assert choices(play(state, "pass", "look 2", "pass", "pass")) == {"play thief 2"}


def test_it_keeps_its_roof():
    state = table(["roof tower", ""], ["granary granary"], pile="granary", hand_limit=2)
    assert choices(play(state, "pass")) <= {"discard granary", "discard tower"}


def test_it_completes_a_pair_that_the_least_demanding_granary_sets_working():
    components = changed({"name": "Silo", "effect": "granary", "needs": 9})
    state = table(["tower silo", ""], ["granary"], components=components)
    assert choices(state) == {"play silo"}
