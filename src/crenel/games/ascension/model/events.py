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
REACTED: Final = 19
DID_NOT_REACT: Final = 20
TRIGGERED: Final = 21
OVER_LIMIT: Final = 22
SPIED: Final = 23
SUPPLIED: Final = 24
FORFEITED: Final = 25
RECOVERED: Final = 26
PLAYS_GRANTED: Final = 27
SKIPS_IMPOSED: Final = 28
BLOCKS_RAISED: Final = 29
TURN_SKIPPED: Final = 30
DID_NOT_BUILD: Final = 31

NO_CARD: Final = -1
BLOCKED: Final = -2  # in place of the defence that took a hit


def is_revealing(entry: Entry) -> bool:
    drew = entry.kind == DREW and entry.a > 0
    return drew or entry.kind in (STOLE, RAIDED, LOOKED, ENDED, SPIED, SUPPLIED)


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


def record_blocked_hit(state: GameState, card: Card, rival: i64, index: i64, target: Card) -> None:
    detail = (card.number, target.number, BLOCKED, NO_CARD, state.villages[rival].height)
    state.confide(EVERYONE, detail, HIT, state.seat, rival, target.row, index)


def record_seize(
    state: GameState, card: Card, rival: i64, index: i64, target: Card, into_hand: bool
) -> None:
    detail = (card.number, target.number, int(into_hand), state.villages[rival].height)
    state.confide(EVERYONE, detail, SEIZED, state.seat, rival, target.row, index)


def record_fizzle(state: GameState, card: Card, verb: i64, count: i64) -> None:
    state.announce(FIZZLED, state.seat, card.number, count, verb if card.is_designed else 0)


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


# Only designed cards cause the rest. `seat` is the card's owner, and `victim` whom it falls on.


def record_reaction(state: GameState, card: Card, attacker: i64) -> None:
    state.announce(REACTED, state.seat, card.number, attacker)


def record_no_reaction(state: GameState, attack: Card, attacker: i64) -> None:
    state.announce(DID_NOT_REACT, state.seat, attack.number, attacker)


def record_trigger(state: GameState, seat: i64, card: Card, attacker: i64) -> None:
    state.announce(TRIGGERED, seat, card.number, attacker)


def record_over_limit(state: GameState, seat: i64, card: Card) -> None:
    state.announce(OVER_LIMIT, seat, card.number)


def record_spying(state: GameState, card: Card, victim: i64, cards: tuple[int, ...]) -> None:
    state.confide(1 << state.seat, cards, SPIED, state.seat, card.number, victim, len(cards))


def record_supply(state: GameState, card: Card, victim: i64, cards: tuple[int, ...]) -> None:
    state.confide(1 << victim, cards, SUPPLIED, state.seat, card.number, victim, len(cards))


def record_forfeit(state: GameState, seat: i64, card: Card, lost: Card) -> None:
    state.confide(EVERYONE, lost.alone, FORFEITED, seat, card.number, state.seat, 1)


def record_recovery(state: GameState, seat: i64, card: Card, found: Card) -> None:
    state.confide(EVERYONE, found.alone, RECOVERED, seat, card.number, state.seat, 1)


def record_plays(state: GameState, card: Card, victim: i64, count: i64) -> None:
    state.announce(PLAYS_GRANTED, state.seat, card.number, victim, count)


def record_skips(state: GameState, card: Card, victim: i64, count: i64) -> None:
    state.announce(SKIPS_IMPOSED, state.seat, card.number, victim, count)


def record_blocks(state: GameState, card: Card, count: i64) -> None:
    state.announce(BLOCKS_RAISED, state.seat, card.number, state.seat, count)


def record_skipped_turn(state: GameState) -> None:
    state.announce(TURN_SKIPPED, state.seat)


def record_no_build(state: GameState, card: Card) -> None:
    state.announce(DID_NOT_BUILD, state.seat, card.number)


def _number(card: Card | None) -> i64:
    return NO_CARD if card is None else card.number
