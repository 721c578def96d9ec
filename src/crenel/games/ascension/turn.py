# crenel: compile
"""A turn, in the rulebook's order: play, village effects, draw, discard."""

from typing import TYPE_CHECKING, Final

from librt.vecs import vec
from mypy_extensions import i64

from crenel.core.history import EVERYONE
from crenel.core.position import NOBODY
from crenel.games.ascension import happenings
from crenel.games.ascension.actions import hit, raid, seize, steal
from crenel.games.ascension.box import AIM, DISCARD, LOOK, PLAY, Move
from crenel.games.ascension.cards import BARREL, BARRICADE, GIANT, ROOF, THIEF, WIZARD, Card
from crenel.games.ascension.legality import add_aims, add_hands
from crenel.games.ascension.memory import Look
from crenel.games.ascension.village import Defence, Structure, Village

if TYPE_CHECKING:
    from crenel.games.ascension.table import Table

UNFINISHED: Final = -1
ROOF_PLAYED: Final = 0
STALEMATE: Final = 1
TURN_LIMIT: Final = 2
ENDINGS: Final = ["roof", "stalemate", "turn_limit"]


def make_move(table: "Table", move: Move) -> None:
    card = move.card
    if move.step == AIM:
        _strike(table, move)
    elif move.step == LOOK:
        _look(table, move)
    elif card is None:
        _pass(table)
    elif move.step == PLAY:
        _play(table, card, move)
    else:
        table.discard(table.seat, card.number)
        table.announce(happenings.DISCARDED, table.seat, card.number)
        _discard_down(table)


def _pass(table: "Table") -> None:
    # Nothing has moved yet, so the piles are as the turn found them.
    table.idle_turns = table.idle_turns + 1 if table.piles.are_empty() else 0
    table.announce(happenings.PASSED, table.seat)
    _village_effects(table)


def _play(table: "Table", card: Card, move: Move) -> None:
    table.idle_turns = 0
    if card.aims_at_hand or card.aims_at_structure:
        _act(table, card, move)
        return
    table.lose_openly(table.seat, card.number)
    table.villages[table.seat] = _lay(table, card, move)
    if card.effect == ROOF:
        _end(table, ROOF_PLAYED)
    else:
        _village_effects(table)


def _lay(table: "Table", card: Card, move: Move) -> Village:
    """The mover's village with a structure or a defence added."""
    seat = table.seat
    village = table.villages[seat]
    if card.effect == ROOF:
        table.announce(happenings.ROOFED, seat, card.number)
        return village.with_roof(card)
    if card.effect == WIZARD:
        table.announce(happenings.SUMMONED, seat, card.number)
        return village.with_wizard(Defence(card, card.strength))
    if card.effect == BARRICADE:
        row, index = move.row, move.index
        target = village.row(row)[index].card.alone
        table.confide(EVERYONE, target, happenings.BARRICADED, seat, card.number, row, index)
        return village.with_barricade(row, index, Defence(card, card.strength))
    built = village.with_structure(Structure(card, table.turn, None))
    table.announce(happenings.BUILT, seat, card.number, len(village.row(card.row)), built.height)
    return built


def _act(table: "Table", card: Card, move: Move) -> None:
    rival = table.box.seat_after(table.seat, move.offset)
    for _ in range(card.spent):
        table.discard(table.seat, card.number)
    table.announce(happenings.ACTED, table.seat, card.number, rival)
    if card.aims_at_structure:
        table.attack = card
        table.hits_left = card.strength
        table.victim = NOBODY if card.effect == BARREL else rival
        _strike(table, move)
        return
    if card.effect == THIEF:
        steal(table, card, rival)
    else:
        raid(table, card, rival)
    _village_effects(table)


def _strike(table: "Table", move: Move) -> None:
    """One hit of an attack. The next must be used if it has a target, and is lost if not."""
    attack = table.attack
    assert attack is not None
    rival = table.box.seat_after(table.seat, move.offset)
    if attack.effect == GIANT:
        seize(table, attack, rival, move.row, move.index)
    else:
        hit(table, attack, rival, move.row, move.index)
    table.hits_left -= 1
    if table.hits_left:
        targets: list[int] = []
        add_aims(targets, table)
        if targets:
            table.step = AIM
            return
        table.announce(happenings.FIZZLED, table.seat, attack.number, table.hits_left)
    table.attack = None
    table.hits_left = 0
    table.victim = NOBODY
    _village_effects(table)


def _village_effects(table: "Table") -> None:
    if table.villages[table.seat].watchtowers:
        hands: list[int] = []
        add_hands(hands, table, 0)
        if hands:
            table.step = LOOK
            return
    _draw(table)


def _look(table: "Table", move: Move) -> None:
    seat = table.seat
    if move.offset:
        rival = table.box.seat_after(seat, move.offset)
        cards = tuple(table.hands.cards(rival))
        table.memories[seat].saw_hand(rival, table.hands, Look(table.turn, cards))
        table.confide(1 << seat, cards, happenings.LOOKED, seat, rival, len(cards))
    else:
        table.announce(happenings.DECLINED, seat)
    _draw(table)


def _draw(table: "Table") -> None:
    table.draw(table.seat, table.draws(table.seat))
    _discard_down(table)


def _discard_down(table: "Table") -> None:
    if table.excess():
        table.step = DISCARD
    elif table.idle_turns >= table.box.players:
        _end(table, STALEMATE)
    elif table.turn >= table.box.turn_limit:
        _end(table, TURN_LIMIT)
    else:
        table.turn += 1
        table.seat = table.box.seat_after(table.seat, 1)
        table.step = PLAY
        table.announce(happenings.TURN_BEGAN, table.seat, table.turn)


def _end(table: "Table", ending: i64) -> None:
    table.ending = ending
    table.seat = NOBODY
    table.step = PLAY
    table.confide(EVERYONE, tuple(winners(table.villages)), happenings.ENDED, NOBODY, ending)


def winners(villages: vec[Village]) -> list[int]:
    """Whoever played the Roof; or else the tallest castles."""
    roofed = [seat for seat, village in enumerate(villages) if village.roof is not None]
    if roofed:
        return roofed
    tallest = max([village.height for village in villages])
    return [seat for seat, village in enumerate(villages) if village.height == tallest]


def roof_points(villages: vec[Village], seat: i64) -> i64:
    """The Roof's points, raised if a variant's castles would let a rival score as much."""
    village = villages[seat]
    if village.roof is None:
        return 0
    tallest: i64 = max([rival.height for rival in villages if rival is not village])
    return max(village.roof.strength, tallest + 1 - village.height)
