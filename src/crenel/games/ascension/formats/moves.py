"""What the mover is told of its moves: what each does, what it reveals and what is in the way."""

from crenel.core.history import entries
from crenel.core.refusal import Refusal
from crenel.games.ascension.formats.names import effect_of, id_of, place_json
from crenel.games.ascension.model.cards import BARRICADE, GIANT, NO_ROW, ROWS, Card
from crenel.games.ascension.model.config import AIM, DISCARD, LOOK, PLAY, Move
from crenel.games.ascension.model.events import DREW, ENDED, LOOKED, RAIDED, STOLE
from crenel.games.ascension.model.state import GameState
from crenel.games.ascension.model.village import Structure
from crenel.games.ascension.rules import refusals
from crenel.games.ascension.rules.attacking import cards_affected, goes_into_hand
from crenel.games.ascension.rules.legal_moves import add_plays, card_refusal, move_refusal
from crenel.util.json_data import JsonObject

# The kind of move that plays each effect, in the order of their numbers.
KINDS = (
    *("build", "roof", "build", "build", "build", "wizard", "barricade"),
    *("steal", "raid", "hit", "hit", "seize"),
)


def describe(state: GameState, number: int) -> JsonObject:
    move = state.config.moves[number]
    described = _pointed_at(state, move)
    card = _card_of(state, move)
    if card is None or move.step == DISCARD:
        return described
    seat = state.config.seat_after(state.seat, move.offset)
    if card.row != NO_ROW:
        described |= _building(state, card)
    elif card.aims_at_hand:
        described |= {"copies": card.spent, "count": cards_affected(state, card, seat)}
    elif card.aims_at_structure:
        described |= _attack(state, card, seat, move)
    elif card.effect == BARRICADE:
        described["target"] = state.villages[seat].row(move.row)[move.index].card.id
    return described


def reveals(state: GameState, number: int) -> bool:
    """Found by trying the move: what follows it, up to the first reveal, is public."""
    after = state.copy()
    after.apply(number)
    return any(
        entry.kind in (STOLE, RAIDED, LOOKED, ENDED) or (entry.kind == DREW and entry.a > 0)
        for entry in entries(after.history, state.history)
    )


def obstacles(state: GameState) -> list[JsonObject]:
    config = state.config
    found: list[JsonObject] = []
    if state.step == PLAY:
        for card in config.cards:
            refusal = _unplayable(state, card)
            if refusal is not None and refusal is not refusals.NOT_IN_HAND:
                pointed_at = {"card": card.id, "rival": None, "place": None}
                found.append({"kind": KINDS[card.effect], **pointed_at, "refusal": refusal.code})
    for move in config.moves:
        targeted = move.step == state.step and (move.offset or move.row != NO_ROW)
        if targeted and _is_within_reach(state, move):
            refusal = move_refusal(state, move)
            if refusal is not None:
                found.append({**_pointed_at(state, move), "refusal": refusal.code})
    return found


def _card_of(state: GameState, move: Move) -> Card | None:
    return state.attack if move.step == AIM else move.card


def _pointed_at(state: GameState, move: Move) -> JsonObject:
    card = _card_of(state, move)
    seat = state.config.seat_after(state.seat, move.offset)
    if move.step == LOOK:
        kind = "look" if move.offset else "decline"
    elif card is None:
        kind = "pass"
    else:
        kind = "discard" if move.step == DISCARD else KINDS[card.effect]
    return {
        "kind": kind,
        "card": id_of(card),
        "rival": seat if move.offset else None,
        "place": None if move.row == NO_ROW else place_json(seat, move.row, move.index),
    }


def _building(state: GameState, card: Card) -> JsonObject:
    village = state.villages[state.seat]
    built = village.with_structure(Structure(card, 0, None))
    starts = None
    if built.granaries != village.granaries:
        starts = "granaries"
    elif built.watchtowers != village.watchtowers:
        starts = "watchtowers"
    place = place_json(state.seat, card.row, len(village.row(card.row)))
    return {"place": place, "height": built.height, "starts": starts}


def _attack(state: GameState, card: Card, rival: int, move: Move) -> JsonObject:
    village = state.villages[rival]
    target = village.row(move.row)[move.index]
    described = {
        "copies": card.spent if move.step == PLAY else 0,
        "target": target.card.id,
        "left": (card.strength if move.step == PLAY else state.hits_left) - 1,
    }
    if card.effect == GIANT:
        to = "hand" if goes_into_hand(state, target.card) else ROWS[move.row]
        return described | {"to": to, "height": village.without(move.row, move.index).height}
    defender = village.defender(target)
    return described | {
        "absorbed_by": None if defender is None else effect_of(defender.card),
        "lost": id_of(village.casualty(target)),
        "height": village.after_hit(move.row, move.index).height,
    }


def _unplayable(state: GameState, card: Card) -> Refusal | None:
    """Why no move plays this card."""
    refusal = card_refusal(state, card)
    if refusal is not None:
        return refusal
    plays: list[int] = []
    add_plays(plays, state, card)
    if plays:
        return None
    if card.effect == BARRICADE:
        return refusals.NOTHING_TO_BARRICADE
    if card.aims_at_hand:
        return refusals.NO_CARDS_TO_TAKE
    rivals = [village for seat, village in enumerate(state.villages) if seat != state.seat]
    standing = any(village.castle or village.yard for village in rivals)
    return refusals.ALL_PROTECTED if standing else refusals.NO_TARGET


def _is_within_reach(state: GameState, move: Move) -> bool:
    """Whether the move's card is ready to play and its target is there to be pointed at."""
    if move.card is not None and card_refusal(state, move.card) is not None:
        return False
    village = state.villages[state.config.seat_after(state.seat, move.offset)]
    return move.row == NO_ROW or move.index < len(village.row(move.row))
