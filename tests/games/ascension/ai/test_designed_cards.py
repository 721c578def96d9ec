"""Bots use and answer designed cards as a person would."""

import pytest

import crenel
from crenel.games import load_expansion
from tests.games.ascension.decks import card
from tests.games.ascension.tables import FULL_CASTLE, table
from tests.playing import play

DECK = load_expansion("ascension", "siege")
DECK["cards"] += [card("Gift", "draw 3 each rival"), card("Curse", "skip 1", "each turn")]
DECK["cards"] += [card("Keg", "hit 2 attacker", "destroyed")]
THREE = "tower tower tower"


def choices(state, bot):
    bots = [crenel.make_bot(bot, state.game, seed) for seed in range(4)]
    return {state.move_text(each.choose(crenel.Turn(state))) for each in bots}


@pytest.mark.parametrize(
    ("hands", "villages", "moves", "best"),
    [
        (["wrath", "moat tower"], ["", THREE], ["wrath 1 castle 0"], "react moat"),
        (["thief", "sally_port giant"], [THREE], ["thief 1"], "react sally_port"),
        (["catapult", ""], ["", "watchtower blessing"], ["catapult"], "aim 1 castle 0"),
        (["catapult", ""], [THREE, "keg granary"], ["catapult"], "aim 1 yard 1"),
        (["tower", ""], ["masons_lodge"], ["pass"], "play tower"),
    ],
)
def test_easy_does_the_obvious_thing(hands, villages, moves, best):
    assert choices(play(table(hands, villages, components=DECK), *moves), "easy") == {best}


@pytest.mark.parametrize(
    ("hands", "villages", "best"),
    [
        (["catapult tower", "roof", "roof"], ["", FULL_CASTLE, FULL_CASTLE], "play catapult"),
        (["tax_collector tower", "roof"], ["", FULL_CASTLE], "play tax_collector 1"),
        (["gift curse", "roof"], [], "pass"),
    ],
)
def test_a_search_sees_what_a_card_will_do(hands, villages, best):
    assert choices(table(hands, villages, components=DECK), "hard:sims=400") == {best}


@pytest.mark.parametrize("bot", ["medium", "skilled"])
def test_a_bot_wins_with_a_roof_from_the_discards(bot):
    state = table(
        ["salvager wizard", "tower"], [FULL_CASTLE], discards="tower roof", components=DECK
    )
    for best in ("play salvager", "recover roof", "play roof"):
        assert choices(state, bot) == {best}
        play(state, best)
