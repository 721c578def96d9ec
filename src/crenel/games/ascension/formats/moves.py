"""What the mover is told of its moves: what each does, what it reveals and what is in the way."""

from typing import Literal

from crenel.core.history import entries
from crenel.games.ascension.formats import types
from crenel.games.ascension.formats.names import defence_effect, id_of, place_json
from crenel.games.ascension.model import steps
from crenel.games.ascension.model.cards import BARRICADE, NO_ROW, ROOF, ROWS, WIZARD, Card
from crenel.games.ascension.model.events import is_revealing
from crenel.games.ascension.model.moves import (
    BUILD,
    CHOOSE,
    DISCARD,
    LOOK,
    PLAY,
    REACT,
    RECOVER,
    Move,
)
from crenel.games.ascension.model.state import GameState
from crenel.games.ascension.model.village import Structure
from crenel.games.ascension.rules import attacking, legal_moves
from crenel.games.ascension.rules.targets import step_of, units_left
from crenel.games.ascension.rules.triggers import is_answerable

LAID: dict[int, types.PlayKind] = {ROOF: "roof", WIZARD: "wizard", BARRICADE: "barricade"}
AIMED: dict[int, types.PlayKind] = {
    steps.HIT: "hit",
    steps.SEIZE: "seize",
    steps.STEAL: "steal",
    steps.RAID: "raid",
}


def kind_of(state: GameState, card: Card, move: Move) -> types.PlayKind:
    """Of a move that plays a card, or chooses a target for it."""
    if move.card is not None and card.when == steps.ATTACKED:
        return "react"
    if move.card is None or card.aims_at_structure or card.aims_at_rival:
        step = card.steps[0] if move.card else step_of(state, card)
        return AIMED.get(step.verb, "action")
    return "action" if card.is_action else LAID.get(card.effect, "build")


def describe(state: GameState, number: int) -> types.Move:
    move = state.config.moves[number]
    card, seat = state.card_of(move), state.seat_at(move.offset)
    if card is None:
        if move.offset:
            return {"kind": "look", "card": None, "rival": seat, "place": None}
        return _abstention(state, move)
    if move.step == DISCARD:
        return {"kind": "discard", "card": card.id, "rival": None, "place": None}
    if move.step == RECOVER:
        return {"kind": "recover", "card": card.id, "rival": None, "place": None}
    match kind := kind_of(state, card, move):
        case "roof" | "wizard":
            return {"kind": kind, "card": card.id, "rival": None, "place": None}
        case "build":
            return _build(state, card)
        case "barricade":
            place = place_json(seat, move.row, move.index)
            target = state.villages[seat].row(move.row)[move.index].card.id
            return {"kind": kind, "card": card.id, "rival": None, "place": place, "target": target}
        case "react":
            copies = card.spent
            return {"kind": kind, "card": card.id, "rival": None, "place": None, "copies": copies}
        case "steal" | "raid":
            described: types.AttackMove = _robbery(kind, state, card, move)
        case "action":
            described = _step(state, card, move)
        case _:
            described = _strike(state, card, seat, move)
    if move.offset and is_answerable(state, card, seat):
        described["answerable"] = True
    return described


def _abstention(state: GameState, move: Move) -> types.PassMove:
    """It says what is given up, since a hint or a review tells of it away from its position."""
    kind: Literal["pass", "decline"] = "decline" if move.step == LOOK else "pass"
    described: types.PassMove = {"kind": kind, "card": None, "rival": None, "place": None}
    if state.step in (REACT, BUILD):
        described["step"] = "react" if state.step == REACT else "build"
    elif kind == "pass" and state.plays_made:
        described["plays_made"] = state.plays_made
    return described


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


def _copies(card: Card, move: Move) -> int:
    return card.spent if move.step == PLAY else 0


def _units(state: GameState, card: Card) -> int:
    """Those of the step that would fall on the chosen seat."""
    return 1 if step_of(state, card).target == steps.ANY_RIVALS else units_left(state, card)


def _robbery(
    kind: Literal["steal", "raid"], state: GameState, card: Card, move: Move
) -> types.RobMove:
    rival = state.seat_at(move.offset)
    return {
        "kind": kind,
        "card": card.id,
        "rival": rival,
        "place": None,
        "copies": _copies(card, move),
        "count": attacking.cards_affected(state, _units(state, card), rival),
    }


def _step(state: GameState, card: Card, move: Move) -> types.StepMove:
    return {
        "kind": "choose" if move.step == CHOOSE else "action",
        "card": card.id,
        "rival": state.seat_at(move.offset) if move.offset else None,
        "place": None,
        "copies": _copies(card, move),
        "verb": steps.VERBS[step_of(state, card).verb],
        "count": _units(state, card),
    }


def _strike(state: GameState, card: Card, rival: int, move: Move) -> types.AttackMove:
    village = state.villages[rival]
    target = village.row(move.row)[move.index]
    aimed: types.Aimed = {
        "card": card.id,
        "rival": rival,
        "place": place_json(rival, move.row, move.index),
        "copies": _copies(card, move),
        "target": target.card.id,
        "left": units_left(state, card) - 1,
    }
    if step_of(state, card).verb == steps.SEIZE:
        kept = attacking.goes_into_hand(state, target.card)
        height = village.without(move.row, move.index).height
        return {
            "kind": "seize",
            **aimed,
            "to": "hand" if kept else ROWS[move.row],
            "height": height,
        }
    if attacking.blocks_of(state, rival):
        height = village.height
        return {"kind": "hit", **aimed, "absorbed_by": "block", "lost": None, "height": height}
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
        if legal_moves.takes_cards(state) and state.hands.count(state.seat, card.number):
            refusal = legal_moves.card_refusal(state, card)
            if refusal := refusal or legal_moves.target_refusal(state, card):
                found.append(_obstacle(state, Move(PLAY, card), refusal.code))
    for move in state.config.moves:
        targeted = move.offset or move.row != NO_ROW or move.step == RECOVER
        if move.step == state.step and targeted and _is_within_reach(state, move):
            refusal = legal_moves.move_refusal(state, move)
            if refusal is not None:
                found.append(_obstacle(state, move, refusal.code))
    return found


def _obstacle(state: GameState, move: Move, refusal: str) -> types.Obstacle:
    card, seat = state.card_of(move), state.seat_at(move.offset)
    obstacle: types.Obstacle = {
        "kind": "look",
        "card": id_of(card),
        "rival": seat if move.offset else None,
        "place": None if move.row == NO_ROW else place_json(seat, move.row, move.index),
        "refusal": refusal,
    }
    if move.step == RECOVER:
        obstacle["kind"] = "recover"
    elif card is not None:
        kind = kind_of(state, card, move)
        obstacle["kind"] = "choose" if kind == "action" and move.step == CHOOSE else kind
    return obstacle


def _is_within_reach(state: GameState, move: Move) -> bool:
    """Whether the move's card is ready to play and its target is there to be pointed at."""
    card = move.card if move.step == PLAY else None
    if card is not None and legal_moves.card_refusal(state, card) is not None:
        return False
    if move.step == RECOVER:
        return move.card is not None and move.card.number in list(state.piles.discards)
    village = state.villages[state.seat_at(move.offset)]
    return move.row == NO_ROW or move.index < len(village.row(move.row))
