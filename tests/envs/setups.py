"""Every game, player count and rule set, with full and with changed components."""

import random

import crenel
from crenel.games import expansions, load_expansion
from tests.conformance.cases import CASES

SETUPS = [case for case in CASES if case.bot == "random"]
# The most players, and the fewest, of each game.
EXTREMES = [
    pick((case for case in SETUPS if case.game == game and case.supplies == supplies), key=key)
    for game in dict.fromkeys(case.game for case in SETUPS)
    for pick, supplies, key in (
        (max, "full", lambda case: case.players),
        (min, "tiny", lambda case: case.players),
    )
]
VARIED = {
    "ascension": lambda: crenel.load("ascension", 4),
    "designed": lambda: crenel.load(
        "ascension", 3, components=load_expansion("ascension", expansions("ascension")[0])
    ),
    "returning": lambda: crenel.load("arkadia", 2, lot="anywhere"),
    "rulebook": lambda: crenel.load("arkadia", 3, rules="rulebook"),
    "ludwig": lambda: crenel.load("ludwig", 3),
}


def as_bytes(seen):
    return [array.tobytes() for array in seen.values()]


def keywords(case):
    """The case as the keywords of `crenel.load`."""
    components = case.kit.tiny_components() if case.supplies == "tiny" else None
    return {"players": case.players, "components": components, **case.kit.RULE_SETS[case.rule_set]}


def random_game(game, seed=0):
    """A copy of the state at every decision, and at the end."""
    rng, state = random.Random(seed), game.new(seed)
    states = [state.copy()]
    while state.seat is not None:
        state.play(rng.choice(state.legal_moves()))
        states.append(state.copy())
    return states


def spread(items, count):
    """The last, and others from the first on."""
    return [*items[: -1 : max(1, len(items) // count) | 1], items[-1]]
