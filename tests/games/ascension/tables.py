"""Positions drawn as text.

Cards are ids between spaces. A village lists its castle from the bottom up, its yard and its
Wizard, and a `+` after a structure is a Barricade: `"tower+ blessing granary wizard"`.
"""

from collections import Counter

import pytest

import crenel
from tests.games.ascension.kit import cards_of, deck_of
from tests.playing import truth, with_truth

FULL_CASTLE = "tower tower tower tower"


def table(hands, villages=(), *, pile=None, discards="", components=None, seed=0, **options):
    """Seat 0 is to play. `pile` is written top first; left out, it is the rest of the deck."""
    options = {"starting_hand": 0, **options}
    game = crenel.load("ascension", len(hands), components=components, **options)
    cards = {card["id"]: card for card in game.components["cards"]}
    state = game.new(seed)
    drawn = [*villages, *[""] * (len(hands) - len(villages))]
    position = truth(state) | {
        "hands": [hand.split() for hand in hands],
        "villages": [_village(text, cards) for text in drawn],
        "pile": (pile or "").split()[::-1],
        "discards": discards.split(),
    }
    if pile is None:
        position["pile"] = list((deck_of(game) - cards_of(position)).elements())
    return with_truth(state, position, {})


def _village(text, cards):
    def defence(card):
        return {"card": card, "hits": cards[card]["strength"]}

    village = {"castle": [], "yard": [], "wizard": None, "roof": None}
    for word in text.split():
        card = word.rstrip("+")
        effect = cards[card].get("effect")
        if effect == "wizard":
            village["wizard"] = defence(card)
        else:
            barricade = defence("barricade") if word.endswith("+") else None
            row = "castle" if effect in ("tower", "blessing") else "yard"
            village[row].append({"card": card, "barricade": barricade})
    return village


def village(state, seat):
    """A village, drawn as `table` reads it."""
    cards = truth(state)["villages"][seat]
    words = [
        each["card"] + "+" * bool(each["barricade"]) for each in cards["castle"] + cards["yard"]
    ]
    return " ".join([*words, cards["wizard"]["card"]] if cards["wizard"] else words)


def hand(state, seat):
    return Counter(truth(state)["hands"][seat])


def cards(text):
    return Counter(text.split())


def discards(state):
    return " ".join(truth(state)["discards"])


def step(state):
    return state.seat, state.view(None)["step"]


def last_event(state, kind, seat=None):
    return [event for event in state.events(seat) if event["kind"] == kind][-1]


def refusal(state, text):
    with pytest.raises(crenel.IllegalMove) as refused:
        state.parse_move(text)
    return refused.value.code


def changed(*new_cards, **changes):
    """The components with some cards changed, as in `barrel={"needs": 1}`, and some added."""
    components = crenel.load("ascension").components
    for card in components["cards"]:
        card |= changes.pop(card["id"], {})
    assert not changes
    components["cards"] += [{**copies(2), **card} for card in new_cards]
    return components


def copies(count):
    return dict.fromkeys(("copies_2p", "copies_3p", "copies_4p"), count)
