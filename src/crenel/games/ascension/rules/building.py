# crenel: compile
"""Building: the castle and its Roof, Granaries and Watchtowers, and laying defences."""

from typing import Final

from crenel.core.refusal import Refusal
from crenel.games.ascension.model import events
from crenel.games.ascension.model.cards import BARRICADE, CASTLE, ROOF, WIZARD, Card
from crenel.games.ascension.model.moves import Move
from crenel.games.ascension.model.state import GameState
from crenel.games.ascension.model.village import Defence, Structure, Village
from crenel.games.ascension.rules import refusals

# Keeps apart the keys of one turn's structures. It is more than any turn's number.
KEY_STRIDE: Final = 10_000


def is_full(state: GameState, village: Village) -> bool:
    """Whether its castle takes no more Towers or Blessings."""
    return village.height >= state.config.castle_height


def building_refusal(state: GameState, card: Card) -> Refusal | None:
    village = state.villages[state.seat]
    if card.row == CASTLE and is_full(state, village):
        return refusals.CASTLE_FULL
    if card.effect == ROOF and village.height < card.needs:
        return refusals.CASTLE_TOO_LOW
    if card.effect == WIZARD and village.wizard is not None:
        return refusals.HAS_WIZARD
    return None


def barricade_refusal(target: Structure) -> Refusal | None:
    return None if target.barricade is None else refusals.HAS_BARRICADE


def build(state: GameState, card: Card, move: Move) -> None:
    """A structure or a defence goes from the mover's hand to its village."""
    state.lose_openly(state.seat, card.number)
    village = state.villages[state.seat]
    if card.effect == ROOF:
        village = village.with_roof(card)
        events.record_roof(state, card)
    elif card.effect == WIZARD:
        village = village.with_wizard(Defence(card, card.strength))
        events.record_wizard(state, card)
    elif card.effect == BARRICADE:
        row, index = move.row, move.index
        village = village.with_barricade(row, index, Defence(card, card.strength))
        events.record_barricade(state, card, row, index, village.row(row)[index].card)
    else:
        key = state.turn + KEY_STRIDE * (state.plays_made + state.triggers - 1)
        village = village.with_structure(Structure(card, key, None))
        events.record_build(state, card, len(village.row(card.row)) - 1, village.height)
    state.villages[state.seat] = village
