"""What the coach says of a pass."""

import pytest

import crenel
from crenel.bots.review.turns import best_turns
from tests.games.ascension.decks import card, deck
from tests.games.ascension.tables import table
from tests.playing import consequences, play


@pytest.mark.parametrize(
    ("hand", "village", "pile", "held"),
    [
        ("tower tower wrath", "", None, (3, 0, 1)),
        ("roof tower", "granary granary", None, (2, 1, 2)),
        ("tower", "granary granary", "thief", (1, 0, 1)),
        ("tower", "watchtower watchtower", None, (1, 0, 1)),
        ("", "", "", (0, 0, 0)),
    ],
)
def test_a_pass_tells_what_is_held_and_drawn(hand, village, pile, held):
    state = table([hand, "wizard"], [village], pile=pile)
    told = dict(zip(("cards", "roofs", "draws"), held, strict=True))
    assert consequences(state, play(state.copy(), "pass")) == [{"kind": "held", **told}]


def test_a_played_card_is_its_own_reason():
    state = table(["tower", "wizard"])
    assert consequences(state, play(state.copy(), "play tower")) == []


def test_a_designed_card_is_explained_in_both_languages():
    state = table(["fair", "wizard"], components=deck(card("Fair", "draw 2")))
    text = {"en": "Draw 2 cards.", "ja": "カードを2枚引く。"}
    told = consequences(state, play(state.copy(), "fair"))
    assert told == [{"kind": "does", "card": "fair", "text": text}]


def test_a_card_is_hinted_once_wherever_it_could_be_aimed():
    state = table(["thief", "wizard", "wizard tower", "wizard roof"])
    assert len(state.legal_moves()) == 4
    best = best_turns(crenel.Turn(state), simulations=40).best
    assert sorted(str(state.describe(each.moves[0])["card"]) for each in best) == ["None", "thief"]
