"""What the mover is told of its moves: what each does, what it reveals and what is in the way."""

from crenel.core.history import entries
from crenel.core.refusal import Refusal
from crenel.games.ascension import refusals
from crenel.games.ascension.actions import cards_affected, goes_into_hand
from crenel.games.ascension.box import AIM, DISCARD, LOOK, PLAY, Move
from crenel.games.ascension.cards import BARRICADE, GIANT, NO_ROW, ROWS, Card
from crenel.games.ascension.happenings import DREW, ENDED, LOOKED, RAIDED, STOLE
from crenel.games.ascension.legality import add_plays, card_refusal, move_refusal
from crenel.games.ascension.table import Table
from crenel.games.ascension.village import Structure
from crenel.games.ascension.words import effect_of, id_of, place_json
from crenel.util.json_data import JsonObject

# The kind of move that plays each effect, in the order of their numbers.
KINDS = (
    *("build", "roof", "build", "build", "build", "wizard", "barricade"),
    *("steal", "raid", "hit", "hit", "seize"),
)


def describe(table: Table, number: int) -> JsonObject:
    move = table.box.moves[number]
    described = _pointed_at(table, move)
    card = _card_of(table, move)
    if card is None or move.step == DISCARD:
        return described
    seat = table.box.seat_after(table.seat, move.offset)
    if card.row != NO_ROW:
        described |= _building(table, card)
    elif card.aims_at_hand:
        described |= {"copies": card.spent, "count": cards_affected(table, card, seat)}
    elif card.aims_at_structure:
        described |= _attack(table, card, seat, move)
    elif card.effect == BARRICADE:
        described["target"] = table.villages[seat].row(move.row)[move.index].card.id
    return described


def reveals(table: Table, number: int) -> bool:
    """Found by trying the move: what follows it, up to the first reveal, is public."""
    after = table.copy()
    after.apply(number)
    return any(
        entry.kind in (STOLE, RAIDED, LOOKED, ENDED) or (entry.kind == DREW and entry.a > 0)
        for entry in entries(after.history, table.history)
    )


def obstacles(table: Table) -> list[JsonObject]:
    box = table.box
    found: list[JsonObject] = []
    if table.step == PLAY:
        for card in box.cards:
            refusal = _unplayable(table, card)
            if refusal is not None and refusal is not refusals.NOT_IN_HAND:
                pointed_at = {"card": card.id, "rival": None, "place": None}
                found.append({"kind": KINDS[card.effect], **pointed_at, "refusal": refusal.code})
    for move in box.moves:
        targeted = move.step == table.step and (move.offset or move.row != NO_ROW)
        if targeted and _is_within_reach(table, move):
            refusal = move_refusal(table, move)
            if refusal is not None:
                found.append({**_pointed_at(table, move), "refusal": refusal.code})
    return found


def _card_of(table: Table, move: Move) -> Card | None:
    return table.attack if move.step == AIM else move.card


def _pointed_at(table: Table, move: Move) -> JsonObject:
    card = _card_of(table, move)
    seat = table.box.seat_after(table.seat, move.offset)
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


def _building(table: Table, card: Card) -> JsonObject:
    village = table.villages[table.seat]
    built = village.with_structure(Structure(card, 0, None))
    starts = None
    if built.granaries != village.granaries:
        starts = "granaries"
    elif built.watchtowers != village.watchtowers:
        starts = "watchtowers"
    place = place_json(table.seat, card.row, len(village.row(card.row)))
    return {"place": place, "height": built.height, "starts": starts}


def _attack(table: Table, card: Card, rival: int, move: Move) -> JsonObject:
    village = table.villages[rival]
    target = village.row(move.row)[move.index]
    described = {
        "copies": card.spent if move.step == PLAY else 0,
        "target": target.card.id,
        "left": (card.strength if move.step == PLAY else table.hits_left) - 1,
    }
    if card.effect == GIANT:
        to = "hand" if goes_into_hand(table, target.card) else ROWS[move.row]
        return described | {"to": to, "height": village.without(move.row, move.index).height}
    defender = village.defender(target)
    return described | {
        "absorbed_by": None if defender is None else effect_of(defender.card),
        "lost": id_of(village.casualty(target)),
        "height": village.after_hit(move.row, move.index).height,
    }


def _unplayable(table: Table, card: Card) -> Refusal | None:
    """Why no move plays this card."""
    refusal = card_refusal(table, card)
    if refusal is not None:
        return refusal
    plays: list[int] = []
    add_plays(plays, table, card)
    if plays:
        return None
    if card.effect == BARRICADE:
        return refusals.NOTHING_TO_BARRICADE
    if card.aims_at_hand:
        return refusals.NO_CARDS_TO_TAKE
    rivals = [village for seat, village in enumerate(table.villages) if seat != table.seat]
    standing = any(village.castle or village.yard for village in rivals)
    return refusals.ALL_PROTECTED if standing else refusals.NO_TARGET


def _is_within_reach(table: Table, move: Move) -> bool:
    """Whether the move's card is ready to play and its target is there to be pointed at."""
    if move.card is not None and card_refusal(table, move.card) is not None:
        return False
    village = table.villages[table.box.seat_after(table.seat, move.offset)]
    return move.row == NO_ROW or move.index < len(village.row(move.row))
