# crenel: compile
"""Deals afresh what one seat does not know."""

from librt.vecs import append, pop, vec
from mypy_extensions import i64

from crenel.games.ludwig.model.phases import OVER
from crenel.games.ludwig.model.state import GameState, in_order
from crenel.games.ludwig.model.supply import PICKED, no_sightings, shuffled_cards
from crenel.games.ludwig.model.tiles import NONE


def redeal(state: GameState, seat: i64) -> None:
    _redeal_room_cards(state)
    _redeal_rooms(state, seat)
    _redeal_bonus_cards(state, seat)


def _redeal_room_cards(state: GameState) -> None:
    supply = state.supply
    unseen = state.config.cards_a_size[:]
    for size in range(len(unseen)):
        unseen[size] -= supply.discards[size]
    supply.cards = shuffled_cards(unseen, state.chance)[: len(supply.cards)]


def _redeal_rooms(state: GameState, seat: i64) -> None:
    """Rooms change places only with rooms of their size that the seat last saw in the same look.

    That keeps what a look taught it: which rooms were then in the stack, and which were not.
    """
    supply, tiles = state.supply, state.config.tiles
    sightings = supply.sightings[seat]
    hidden = _hidden_rooms(state)
    for size in range(len(supply.stacks)):
        pool = hidden[size]
        state.chance.shuffle(pool)
        stack = supply.stack(size)
        for at in range(len(stack)):
            stack[at] = _take_alike(pool, sightings, stack[at])
        supply.stacks[size] = stack
        for at in range(len(supply.deck_rooms)):
            room = supply.deck_rooms[at]
            if tiles[room].stack == size and sightings[room] != PICKED:
                supply.deck_rooms[at] = _take_alike(pool, sightings, room)
    # Rivals forget their looks, but must know what is now before their eyes or was put by them.
    supply.sightings = no_sightings(state.config)
    supply.sightings[seat] = sightings
    for at in range(len(supply.deck_rooms)):
        supply.note(supply.deck_seats[at], supply.deck_rooms[at], PICKED)
    if state.looking != NONE and state.seat != seat:
        supply.look(state.seat, state.looking)


def _hidden_rooms(state: GameState) -> vec[vec[i64]]:
    """For each size, in order, the rooms that have never been face up."""
    config = state.config
    shown = vec[i64]([0] * len(config.tiles))
    for room in append(state.market[:], state.placing):
        if room != NONE:
            shown[room] = 1
    for room in state.cleared:
        shown[room] = 1
    for player in state.players:
        for placed in player.castle.tiles:
            shown[placed.tile.number] = 1
    hidden = vec[vec[i64]]([vec[i64]() for _ in range(len(config.sizes))])
    for room in range(len(config.rooms)):
        if not shown[room]:
            size = config.tiles[room].stack
            hidden[size] = append(hidden[size], room)
    return hidden


def _take_alike(pool: vec[i64], sightings: vec[i64], room: i64) -> i64:
    for at in range(len(pool)):
        other = pool[at]
        if other != NONE and sightings[other] == sightings[room]:
            pool[at] = NONE
            return other
    raise AssertionError("a hidden room is always in its own pool")


def _redeal_bonus_cards(state: GameState, seat: i64) -> None:
    """A seat knows its hand, its draw, and the cards that it put under the deck while they lie."""
    unknown = vec[i64]()
    deck = state.bonus_deck[:]
    rivals = [p for at, p in enumerate(state.players) if at != seat and state.phase != OVER]
    for at in range(len(deck)):
        if state.put_under_by[at] != seat:
            unknown = append(unknown, deck[at])
    for rival in rivals:
        for card in rival.hand:
            unknown = append(unknown, card)
    if state.seat != seat:
        for card in state.drawn:
            unknown = append(unknown, card)
    unknown = in_order(unknown)
    state.chance.shuffle(unknown)
    for at in range(len(deck)):
        if state.put_under_by[at] != seat:
            unknown, card = pop(unknown)
            deck[at] = card
    state.bonus_deck = deck
    for rival in rivals:
        held = len(rival.hand)
        rival.hand = in_order(unknown[:held])
        unknown = unknown[held:]
    if state.seat != seat:
        state.drawn = unknown
