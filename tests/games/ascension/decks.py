"""Decks of designed cards: a few written by hand, and random ones of the whole language."""

from hypothesis import strategies as st

import crenel
from crenel.games.ascension.components.language import TARGETS_OF, WITH_ATTACKER
from crenel.games.ascension.model.steps import STEP_LIMIT, VERBS, WHENS

LAYING = {"played": ("build", "block"), "attacked": ("build",)}
PRINTED = {"tower": 6, "roof": 1, "granary": 2, "watchtower": 2, "wizard": 1, "barricade": 1}
PRINTED |= dict.fromkeys(("thief", "wrath", "giant"), 1)


def card(name, does, when="played", **more):
    return {"name": name, "does": does, "when": when, "copies": 3, **more}


def deck(*cards):
    """The printed deck, and these."""
    components = crenel.load("ascension").components
    components["cards"] += cards
    return components


@st.composite
def designed_cards(draw, name):
    when = draw(st.sampled_from(WHENS))
    steps, laid = [], False
    for verb in draw(st.lists(st.sampled_from(VERBS), min_size=1, max_size=STEP_LIMIT)):
        if verb in LAYING.get(when, ()):
            if laid:
                continue
            laid = True
        targets = [t for t in TARGETS_OF[verb] if t != "attacker" or when in WITH_ATTACKER]
        target = draw(st.sampled_from(targets))
        count = draw(st.sampled_from([1, 1, 1, 2, 2, 3, 9]))
        steps.append(f"{verb} {1 if verb == 'look' and target != 'any rivals' else count} {target}")
    needs = 1 if laid or when == "destroyed" else draw(st.sampled_from([1, 1, 1, 2]))
    return card(name, "; ".join(steps), when, needs=needs, copies=draw(st.integers(2, 6)))


@st.composite
def random_games(draw):
    """Small decks, in which the designed cards meet each other and both piles run out."""
    rows = [{"name": effect, "effect": effect, "copies": n} for effect, n in PRINTED.items()]
    rows += [draw(designed_cards(f"Card {n}")) for n in range(draw(st.integers(4, 9)))]
    return crenel.load(
        "ascension",
        draw(st.integers(2, 4)),
        components={"format": 1, "game": "ascension", "cards": rows},
        plays_per_turn=draw(st.sampled_from([1, 1, 2, 5])),
        hand_limit=draw(st.sampled_from([6, 2, 0])),
        turn_limit=draw(st.sampled_from([24, 40])),
    )
