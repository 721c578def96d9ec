# crenel: compile
"""How each kind of event is packed into the history. formats/events.py unpacks it."""

from typing import Final

from mypy_extensions import i64

from crenel.core.history import EVERYONE, Entry
from crenel.core.position import NOBODY
from crenel.games.ascension.model.cards import Card
from crenel.games.ascension.model.state import GameState

DEALT: Final = 0
TURN_BEGAN: Final = 1
PASSED: Final = 2
BUILT: Final = 3
ROOFED: Final = 4
SUMMONED: Final = 5
BARRICADED: Final = 6
ACTED: Final = 7
HIT: Final = 8
SEIZED: Final = 9
FIZZLED: Final = 10
STOLE: Final = 11
RAIDED: Final = 12
LOOKED: Final = 13
DECLINED: Final = 14
RESHUFFLED: Final = 15
DREW: Final = 16
DISCARDED: Final = 17
ENDED: Final = 18

NO_CARD: Final = -1


def is_revealing(entry: Entry) -> bool:
    return entry.kind in (STOLE, RAIDED, LOOKED, ENDED) or (entry.kind == DREW and entry.a > 0)


def record_deal(state: GameState, seat: i64, cards: tuple[int, ...]) -> None:
    state.confide(1 << seat, cards, DEALT, seat, len(cards))


def record_turn(state: GameState) -> None:
    state.announce(TURN_BEGAN, state.seat, state.turn)


def record_pass(state: GameState) -> None:
    state.announce(PASSED, state.seat)


def record_build(state: GameState, card: Card, index: i64, height: i64) -> None:
    state.announce(BUILT, state.seat, card.number, index, height)


def record_roof(state: GameState, card: Card) -> None:
    state.announce(ROOFED, state.seat, card.number)


def record_wizard(state: GameState, card: Card) -> None:
    state.announce(SUMMONED, state.seat, card.number)


def record_barricade(state: GameState, card: Card, row: i64, index: i64, target: Card) -> None:
    state.confide(EVERYONE, target.alone, BARRICADED, state.seat, card.number, row, index)


def record_action(state: GameState, card: Card, rival: i64) -> None:
    state.announce(ACTED, state.seat, card.number, rival)


def record_hit(
    state: GameState,
    card: Card,
    rival: i64,
    row: i64,
    index: i64,
    target: Card,
    defence: Card | None,
    lost: Card | None,
) -> None:
    height = state.villages[rival].height
    detail = (card.number, target.number, _number(defence), _number(lost), height)
    state.confide(EVERYONE, detail, HIT, state.seat, rival, row, index)


def record_seize(
    state: GameState, card: Card, rival: i64, index: i64, target: Card, into_hand: bool
) -> None:
    detail = (card.number, target.number, int(into_hand), state.villages[rival].height)
    state.confide(EVERYONE, detail, SEIZED, state.seat, rival, target.row, index)


def record_fizzle(state: GameState, card: Card, hits: i64) -> None:
    state.announce(FIZZLED, state.seat, card.number, hits)


def record_steal(state: GameState, card: Card, rival: i64, cards: tuple[int, ...]) -> None:
    witnesses = 1 << state.seat | 1 << rival
    state.confide(witnesses, cards, STOLE, state.seat, card.number, rival, len(cards))


def record_raid(state: GameState, card: Card, rival: i64, cards: tuple[int, ...]) -> None:
    state.confide(EVERYONE, cards, RAIDED, state.seat, card.number, rival, len(cards))


def record_look(state: GameState, rival: i64, cards: tuple[int, ...]) -> None:
    state.confide(1 << state.seat, cards, LOOKED, state.seat, rival, len(cards))


def record_decline(state: GameState) -> None:
    state.announce(DECLINED, state.seat)


def record_reshuffle(state: GameState) -> None:
    state.announce(RESHUFFLED, NOBODY, len(state.piles.pile))


def record_draw(state: GameState, cards: tuple[int, ...]) -> None:
    count: i64 = len(cards)
    state.confide(1 << state.seat if count else EVERYONE, cards, DREW, state.seat, count)


def record_discard(state: GameState, card: Card) -> None:
    state.announce(DISCARDED, state.seat, card.number)


def record_end(state: GameState, winners: list[int]) -> None:
    state.confide(EVERYONE, tuple(winners), ENDED, NOBODY, state.ending)


def _number(card: Card | None) -> i64:
    return NO_CARD if card is None else card.number
