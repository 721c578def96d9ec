# crenel: compile
"""Deals afresh the cards that a seat cannot see, keeping to all that it remembers.

Only counts of cards are read from the true position, so nothing of its order or places survives.
"""

from librt.vecs import append, vec
from mypy_extensions import i64

from crenel.core.chance import Chance
from crenel.games.ascension.model.memory import CANDIDATES, STRAYS, Memory, blank_memory
from crenel.games.ascension.model.piles import Hands
from crenel.games.ascension.model.state import GameState


def redeal(state: GameState, seat: i64) -> None:
    config, hands, piles, chance = state.config, state.hands, state.piles, state.chance
    memory = state.memories[seat]
    unseen = vec[i64]([0] * config.kinds)
    for card in piles.pile:
        unseen[card] += 1
    gaps = vec[i64]([0] * config.players)
    for rival in range(config.players):
        if rival != seat:
            state.memories[rival] = blank_memory(config)
            gaps[rival] = hands.size(rival) - memory.cards.size(rival)
            for card in range(config.kinds):
                doubtful = hands.count(rival, card) - memory.cards.count(rival, card)
                hands.add(rival, card, -doubtful)
                unseen[card] += doubtful
    _deal_strays(memory, unseen, gaps, hands, chance)
    _deal_pile(memory, unseen, piles.pile, chance)
    _fill_gaps(unseen, gaps, hands, chance)


def _deal_strays(
    memory: Memory, unseen: vec[i64], gaps: vec[i64], hands: Hands, chance: Chance
) -> None:
    holders = vec[i64]()
    for rival in range(i64(len(gaps))):
        for _ in range(memory.room(rival)):
            holders = append(holders, rival)
    chance.shuffle(holders)
    dealt: i64 = 0
    for card in range(hands.kinds):
        for _ in range(memory.cards.count(STRAYS, card)):
            hands.add(holders[dealt], card, 1)
            gaps[holders[dealt]] -= 1
            unseen[card] -= 1
            dealt += 1


def _deal_pile(memory: Memory, unseen: vec[i64], pile: vec[i64], chance: Chance) -> None:
    candidates = vec[i64]()
    for card in range(i64(len(unseen))):
        for _ in range(min(unseen[card], memory.cards.count(CANDIDATES, card))):
            candidates = append(candidates, card)
    chance.shuffle(candidates)
    for depth in range(i64(len(pile))):
        pile[depth] = candidates[depth]
        unseen[candidates[depth]] -= 1


def _fill_gaps(unseen: vec[i64], gaps: vec[i64], hands: Hands, chance: Chance) -> None:
    rest = vec[i64]()
    for card in range(hands.kinds):
        for _ in range(unseen[card]):
            rest = append(rest, card)
    chance.shuffle(rest)
    dealt: i64 = 0
    for rival in range(i64(len(gaps))):
        for _ in range(gaps[rival]):
            hands.add(rival, rest[dealt], 1)
            dealt += 1
