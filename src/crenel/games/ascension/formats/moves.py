"""What the mover is told of its moves: what each does, what it reveals and what is in the way."""

from crenel.core.history import entries
from crenel.games.ascension.formats import types
from crenel.games.ascension.formats.names import defence_effect, id_of, place_json
from crenel.games.ascension.model.cards import NO_ROW, ROWS, Card
from crenel.games.ascension.model.events import is_revealing
from crenel.games.ascension.model.moves import DISCARD, LOOK, PLAY, Move
from crenel.games.ascension.model.state import GameState
from crenel.games.ascension.model.village import Structure
from crenel.games.ascension.rules import attacking
from crenel.games.ascension.rules.legal_moves import card_refusal, move_refusal, target_refusal

# The kind of move that plays each effect, in the order of their numbers.
KINDS: tuple[types.PlayKind, ...] = (
    *("build", "roof", "build", "build", "build", "wizard", "barricade"),
    *("steal", "raid", "hit", "hit", "seize"),
)


def describe(state: GameState, number: int) -> types.Move:
    move = state.config.moves[number]
    card, seat = state.card_of(move), state.seat_at(move.offset)
    if card is None:
        if move.offset:
            return {"kind": "look", "card": None, "rival": seat, "place": None}
        if move.step == LOOK:
            return {"kind": "decline", "card": None, "rival": None, "place": None}
        return {"kind": "pass", "card": None, "rival": None, "place": None}
    if move.step == DISCARD:
        return {"kind": "discard", "card": card.id, "rival": None, "place": None}
    match kind := KINDS[card.effect]:
        case "roof" | "wizard":
            return {"kind": kind, "card": card.id, "rival": None, "place": None}
        case "build":
            return _build(state, card)
        case "barricade":
            place = place_json(seat, move.row, move.index)
            target = state.villages[seat].row(move.row)[move.index].card.id
            return {"kind": kind, "card": card.id, "rival": None, "place": place, "target": target}
        case "steal" | "raid":
            return {
                "kind": kind,
                "card": card.id,
                "rival": seat,
                "place": None,
                "copies": card.spent,
                "count": attacking.cards_affected(state, card, seat),
            }
    return _strike(state, card, seat, move)


def _build(state: GameState, card: Card) -> types.BuildMove:
    village = state.villages[state.seat]
    built = village.with_structure(Structure(card, 0, None))
    starts: types.Pair | None = None
    if built.granaries != village.granaries:
        starts = "granaries"
    elif built.watchtowers != village.watchtowers:
        starts = "watchtowers"
    return {
        "kind": "build",
        "card": card.id,
        "rival": None,
        "place": place_json(state.seat, card.row, len(village.row(card.row))),
        "height": built.height,
        "starts": starts,
    }


def _strike(state: GameState, card: Card, rival: int, move: Move) -> types.Move:
    village = state.villages[rival]
    target = village.row(move.row)[move.index]
    aimed: types.Aimed = {
        "card": card.id,
        "rival": rival,
        "place": place_json(rival, move.row, move.index),
        "copies": card.spent if move.step == PLAY else 0,
        "target": target.card.id,
        "left": attacking.hits_to_aim(state, card) - 1,
    }
    if KINDS[card.effect] == "seize":
        kept = attacking.goes_into_hand(state, target.card)
        height = village.without(move.row, move.index).height
        return {
            "kind": "seize",
            **aimed,
            "to": "hand" if kept else ROWS[move.row],
            "height": height,
        }
    defence = attacking.defender(village, target)
    return {
        "kind": "hit",
        **aimed,
        "absorbed_by": None if defence is None else defence_effect(defence.card),
        "lost": id_of(attacking.casualty(village, target)),
        "height": attacking.after_hit(village, move.row, move.index).height,
    }


def reveals(state: GameState, number: int) -> bool:
    """Found by trying the move: what follows it, up to the first reveal, is public."""
    after = state.copy()
    after.apply(number)
    return any(map(is_revealing, entries(after.history, state.history)))


def obstacles(state: GameState) -> list[types.Obstacle]:
    found = []
    for card in state.config.cards:
        held = state.step == PLAY and state.hands.count(state.seat, card.number)
        if held and (refusal := card_refusal(state, card) or target_refusal(state, card)):
            found.append(_obstacle(state, Move(PLAY, card), refusal.code))
    for move in state.config.moves:
        targeted = move.step == state.step and (move.offset or move.row != NO_ROW)
        if targeted and _is_within_reach(state, move) and (refusal := move_refusal(state, move)):
            found.append(_obstacle(state, move, refusal.code))
    return found


def _obstacle(state: GameState, move: Move, refusal: str) -> types.Obstacle:
    card, seat = state.card_of(move), state.seat_at(move.offset)
    return {
        "kind": "look" if card is None else KINDS[card.effect],
        "card": id_of(card),
        "rival": seat if move.offset else None,
        "place": None if move.row == NO_ROW else place_json(seat, move.row, move.index),
        "refusal": refusal,
    }


def _is_within_reach(state: GameState, move: Move) -> bool:
    """Whether the move's card is ready to play and its target is there to be pointed at."""
    if move.card is not None and card_refusal(state, move.card) is not None:
        return False
    village = state.villages[state.seat_at(move.offset)]
    return move.row == NO_ROW or move.index < len(village.row(move.row))
