"""What the conformance suite needs to know of The Castle's Ascension."""

from collections import Counter
from functools import cache

import crenel
from tests.playing import memory, truth, with_truth

RULE_SETS = {
    "standard": {},
    "version_1": {"rules_version": 1},
    # Without a hand limit some games never end, and the suite looks at every decision.
    "author": {"starting_hand": 0, "hand_limit": 0, "turn_limit": 200},
}


def tiny_components():
    """Seventeen cards: four hands nearly empty the pile, and both piles often run out."""
    copies = {"tower": 3, "granary": 2, "watchtower": 1, "thief": 2, "barrel": 2}
    components = crenel.load("ascension").components
    for card in components["cards"]:
        card |= dict.fromkeys(("copies_2p", "copies_3p", "copies_4p"), copies.get(card["id"], 1))
        if card["id"] in ("watchtower", "giant"):
            card["needs"] = 1
        if card["id"] == "roof":
            card["needs"] = 3
    return components


@cache
def deck_of(game):
    column = f"copies_{game.players}p"
    return +Counter({card["id"]: card[column] for card in game.components["cards"]})


def cards_of(position):
    """Every card in a position in canonical form."""
    cards = [*position["pile"], *position["discards"]]
    for hand, village in zip(position["hands"], position["villages"], strict=True):
        structures = village["castle"] + village["yard"]
        defences = [village["wizard"], *(each["barricade"] for each in structures)]
        cards += [*hand, village["roof"], *(each["card"] for each in structures + defences if each)]
    return Counter(filter(None, cards))


def check_accounts(state):
    position = truth(state)
    assert cards_of(position) == deck_of(state.game)
    for seat, facts in enumerate(memory(state)["seats"]):
        assert is_true(facts, position), (seat, facts, position)


def is_true(facts, position):
    """Whether all that a seat remembers holds in a position."""
    hands = [Counter(hand) for hand in position["hands"]]
    known = [Counter(cards) for cards in facts["known"]]
    rest = [hand - cards for hand, cards in zip(hands, known, strict=True)]
    return (
        all(cards <= hand for hand, cards in zip(hands, known, strict=True))
        and Counter(position["pile"]) <= Counter(facts["candidates"])
        and all(room <= cards.total() for room, cards in zip(facts["room"], rest, strict=True))
        and strays_fit(facts["strays"], facts["room"], rest)
    )


def strays_fit(strays, rooms, hands):
    """Hall's condition: no group of hands is left with more strays than it has room for."""
    if not strays:
        return not any(rooms)
    seats = range(len(hands))
    for group in range(2 ** len(hands)):
        elsewhere = sum((hands[seat] for seat in seats if not group >> seat & 1), Counter())
        room = sum(rooms[seat] for seat in seats if group >> seat & 1)
        if (Counter(strays) - elsewhere).total() > room:
            return False
    return True


def disguise(state, seat, rng):
    """Swaps unseen cards wherever the seat's memory allows, and wipes the other seats' memories."""
    position, remembered = truth(state), memory(state)
    facts = remembered["seats"][seat]
    rng.shuffle(position["pile"])
    hidden = [position["pile"], *(h for other, h in enumerate(position["hands"]) if other != seat)]
    places = [(cards, index) for cards in hidden for index in range(len(cards))]
    for _ in range(12 if places else 0):
        (one, i), (other, j) = rng.choice(places), rng.choice(places)
        one[i], other[j] = other[j], one[i]
        if not is_true(facts, position):
            one[i], other[j] = other[j], one[i]
    blank = memory(with_truth(state, position, {}))["seats"]
    remembered["seats"] = [facts if each == seat else blank[each] for each in range(len(blank))]
    return with_truth(state, position, remembered)
