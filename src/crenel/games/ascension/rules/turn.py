# crenel: compile
"""A turn, in the rulebook's order: play, village effects, draw, discard."""

from typing import TYPE_CHECKING, Final

from librt.vecs import vec
from mypy_extensions import i64

from crenel.core.history import EVERYONE
from crenel.core.position import NOBODY
from crenel.games.ascension.model import events
from crenel.games.ascension.model.cards import BARREL, BARRICADE, GIANT, ROOF, THIEF, WIZARD, Card
from crenel.games.ascension.model.config import AIM, DISCARD, LOOK, PLAY, Move
from crenel.games.ascension.model.memory import Look
from crenel.games.ascension.model.village import Defence, Structure, Village
from crenel.games.ascension.rules.attacking import hit, raid, seize, steal
from crenel.games.ascension.rules.legal_moves import add_aims, add_hands

if TYPE_CHECKING:
    from crenel.games.ascension.model.state import GameState

UNFINISHED: Final = -1
ROOF_PLAYED: Final = 0
STALEMATE: Final = 1
TURN_LIMIT: Final = 2
ENDINGS: Final = ["roof", "stalemate", "turn_limit"]


def make_move(state: "GameState", move: Move) -> None:
    card = move.card
    if move.step == AIM:
        _strike(state, move)
    elif move.step == LOOK:
        _look(state, move)
    elif card is None:
        _pass(state)
    elif move.step == PLAY:
        _play(state, card, move)
    else:
        state.discard(state.seat, card.number)
        state.announce(events.DISCARDED, state.seat, card.number)
        _discard_down(state)


def _pass(state: "GameState") -> None:
    # Nothing has moved yet, so the piles are as the turn found them.
    state.idle_turns = state.idle_turns + 1 if state.piles.are_empty() else 0
    state.announce(events.PASSED, state.seat)
    _village_effects(state)


def _play(state: "GameState", card: Card, move: Move) -> None:
    state.idle_turns = 0
    if card.aims_at_hand or card.aims_at_structure:
        _act(state, card, move)
        return
    state.lose_openly(state.seat, card.number)
    state.villages[state.seat] = _lay(state, card, move)
    if card.effect == ROOF:
        _end(state, ROOF_PLAYED)
    else:
        _village_effects(state)


def _lay(state: "GameState", card: Card, move: Move) -> Village:
    """The mover's village with a structure or a defence added."""
    seat = state.seat
    village = state.villages[seat]
    if card.effect == ROOF:
        state.announce(events.ROOFED, seat, card.number)
        return village.with_roof(card)
    if card.effect == WIZARD:
        state.announce(events.SUMMONED, seat, card.number)
        return village.with_wizard(Defence(card, card.strength))
    if card.effect == BARRICADE:
        row, index = move.row, move.index
        target = village.row(row)[index].card.alone
        state.confide(EVERYONE, target, events.BARRICADED, seat, card.number, row, index)
        return village.with_barricade(row, index, Defence(card, card.strength))
    built = village.with_structure(Structure(card, state.turn, None))
    state.announce(events.BUILT, seat, card.number, len(village.row(card.row)), built.height)
    return built


def _act(state: "GameState", card: Card, move: Move) -> None:
    rival = state.config.seat_after(state.seat, move.offset)
    for _ in range(card.spent):
        state.discard(state.seat, card.number)
    state.announce(events.ACTED, state.seat, card.number, rival)
    if card.aims_at_structure:
        state.attack = card
        state.hits_left = card.strength
        state.victim = NOBODY if card.effect == BARREL else rival
        _strike(state, move)
        return
    if card.effect == THIEF:
        steal(state, card, rival)
    else:
        raid(state, card, rival)
    _village_effects(state)


def _strike(state: "GameState", move: Move) -> None:
    """One hit of an attack. The next must be used if it has a target, and is lost if not."""
    attack = state.attack
    assert attack is not None
    rival = state.config.seat_after(state.seat, move.offset)
    if attack.effect == GIANT:
        seize(state, attack, rival, move.row, move.index)
    else:
        hit(state, attack, rival, move.row, move.index)
    state.hits_left -= 1
    if state.hits_left:
        targets: list[int] = []
        add_aims(targets, state)
        if targets:
            state.step = AIM
            return
        state.announce(events.FIZZLED, state.seat, attack.number, state.hits_left)
    state.attack = None
    state.hits_left = 0
    state.victim = NOBODY
    _village_effects(state)


def _village_effects(state: "GameState") -> None:
    if state.villages[state.seat].watchtowers:
        hands: list[int] = []
        add_hands(hands, state, 0)
        if hands:
            state.step = LOOK
            return
    _draw(state)


def _look(state: "GameState", move: Move) -> None:
    seat = state.seat
    if move.offset:
        rival = state.config.seat_after(seat, move.offset)
        cards = tuple(state.hands.cards(rival))
        state.memories[seat].saw_hand(rival, state.hands, Look(state.turn, cards))
        state.confide(1 << seat, cards, events.LOOKED, seat, rival, len(cards))
    else:
        state.announce(events.DECLINED, seat)
    _draw(state)


def _draw(state: "GameState") -> None:
    state.draw(state.seat, state.draws(state.seat))
    _discard_down(state)


def _discard_down(state: "GameState") -> None:
    if state.excess():
        state.step = DISCARD
    elif state.idle_turns >= state.config.players:
        _end(state, STALEMATE)
    elif state.turn >= state.config.turn_limit:
        _end(state, TURN_LIMIT)
    else:
        state.turn += 1
        state.seat = state.config.seat_after(state.seat, 1)
        state.step = PLAY
        state.announce(events.TURN_BEGAN, state.seat, state.turn)


def _end(state: "GameState", ending: i64) -> None:
    state.ending = ending
    state.seat = NOBODY
    state.step = PLAY
    state.confide(EVERYONE, tuple(winners(state.villages)), events.ENDED, NOBODY, ending)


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
