"""What each network learns from, and for how long."""

import random
from collections.abc import Callable
from dataclasses import dataclass
from functools import cache, partial
from typing import Any

import crenel
from crenel.bots.levels.learner import Lesson
from crenel.games import load_expansion

_loaded = cache(crenel.load)
# Ascension learns mostly from the printed cards for so long, and then mostly from designed ones.
PRINTED_GENERATIONS = 12

# A generation's games beside its trial: what to play, and how many for each game of the trial.
Mix = list[tuple[crenel.Game, float]]


@dataclass(frozen=True)
class Course:
    trial: Callable[[], crenel.Game]  # for two
    mix: Callable[[int], Mix]  # by generation
    lesson: Lesson
    generations: int
    trial_games: int
    cooling: int = 32  # the generations over which the learning rate falls
    policy_units: int = 32
    value_units: int = 64
    trace: float = 0.7  # the λ of the value's targets
    later_trial: Callable[[], crenel.Game] | None = None  # once the rate has cooled

    def trial_in(self, generation: int) -> crenel.Game:
        return (
            self.later_trial() if self.later_trial and generation > self.cooling else self.trial()
        )


def _ludwig(generation: int) -> Mix:
    return [(_loaded("ludwig", 1), 2.0), (_loaded("ludwig", 3), 0.12), (_loaded("ludwig", 4), 0.2)]


def _rulebook(generation: int) -> Mix:
    return [(_loaded("arkadia", n, rules="rulebook"), share) for n, share in ((3, 0.15), (4, 0.35))]


def _returning(generation: int) -> Mix:
    players = 2 + generation % 3
    return [
        *((_loaded("arkadia", count), 0.25) for count in (3, 4)),
        (_loaded("arkadia", players, rules_version=1), 0.12),
        (_loaded("arkadia", players, ending="all_pieces"), 0.04),
    ]


def _siege(players: int) -> crenel.Game:
    return crenel.load("ascension", players, components=load_expansion("ascension", "siege"))


def _ascension(generation: int) -> Mix:
    players, luck = 2 + generation % 3, random.Random(generation)
    if generation > PRINTED_GENERATIONS:
        designed = [(_designed(luck), 0.06) for _ in range(16)]
        return [
            (_loaded("ascension", 2, rules_version=1), 1.5),
            (_loaded("ascension", players), 0.3),
            *designed,
        ]
    return [
        (_loaded("ascension", 2, rules_version=1), 3.0),
        *((_loaded("ascension", count), 0.15) for count in (3, 4)),
        (_loaded("ascension", players, rules_version=1), 0.05),
        (_loaded("ascension", players, starting_hand=0, hand_limit=0, turn_limit=120), 0.02),
        (_siege(players), 0.08),
        *((_designed(luck), 0.04) for _ in range(5)),
    ]


# The stuff of designed cards: for each time at which a card may act, steps that it may have.
_GAINS = ["draw 1", "draw 2", "recover 1", "build 1", "play 1", "block 1", "block 2"]
_COSTS = ["discard 1", "raid 1 me", "hit 1 me", "skip 1", "draw 2 each rival"]
_BLOWS = [
    "hit 1",
    "hit 2",
    "seize 1",
    "steal 1",
    "steal 2",
    "raid 2",
    "discard 1",
    "skip 1",
    "look",
]
_WHOM = ["a rival", "a rival", "leader", "each rival", "any rivals"]


def _designed(luck: random.Random) -> crenel.Game:
    """The default deck and eight cards made up at random, so that the network learns the verbs."""
    players, deck = luck.choice([2, 2, 3, 4]), _loaded("ascension").components
    options: dict[str, Any] = {"plays_per_turn": luck.choice([1, 1, 1, 2]), "turn_limit": 120}
    cards = list[Any](deck["cards"])
    wanted = len(cards) + 8
    while len(cards) < wanted:
        when = luck.choice(["played"] * 4 + ["attacked"] * 2 + ["each turn", "destroyed"])
        whom = ["attacker"] if when in ("attacked", "destroyed") else _WHOM
        blows = [f"{blow} {luck.choice(whom)}" for blow in _BLOWS]
        steps = [luck.choice(_GAINS + blows + _COSTS[luck.randrange(5) :][:2])]
        steps += luck.sample(_GAINS + blows + _COSTS, luck.choice([0, 0, 1, 1, 2]))
        card = {"name": f"Card {len(cards)}", "does": "; ".join(steps), "when": when, "copies": 3}
        try:
            game = crenel.load(
                "ascension", players, components=deck | {"cards": [*cards, card]}, **options
            )
        except crenel.BadComponents:  # not every step suits every time
            continue
        cards.append(card)
    return game


COURSES = {
    "ludwig": Course(partial(_loaded, "ludwig", 2), _ludwig, Lesson("", temperature=0.03), 22, 600),
    "rulebook": Course(
        partial(_loaded, "arkadia", 2, rules="rulebook"), _rulebook, Lesson(""), 32, 600, trace=0.8
    ),
    "returning": Course(
        partial(_loaded, "arkadia", 2), _returning, Lesson(""), 22, 500, cooling=30, trace=0.8
    ),
    "ascension": Course(
        partial(_loaded, "ascension", 2),
        _ascension,
        # Moves differ by less than the value errs, so playouts go far. One search is mostly luck.
        Lesson(
            "",
            moves=5,
            samples=2,
            horizon=3,
            stride=6,
            searched=0.7,
            temperature=0.05,
            memory=0.5,
            trusts_search=False,
        ),
        17,
        800,
        cooling=PRINTED_GENERATIONS,
        later_trial=partial(_siege, 2),
        value_units=32,
    ),
}
