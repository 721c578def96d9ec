"""Moves as text, such as `play barrel 2 castle 0`."""

import re

from crenel.core.errors import UnreadableMove
from crenel.core.refusal import Refusal
from crenel.games.ascension.model.cards import BARRICADE, CASTLE, NO_ROW, ROWS, Card
from crenel.games.ascension.model.moves import AIM, PASS, STEPS, Numbering
from crenel.games.ascension.model.state import GameState
from crenel.games.ascension.model.steps import ME
from crenel.games.ascension.rules import legal_moves, refusals
from crenel.util.quoting import quote, unknown

VERBS = ("pass", "play", "aim", "look", "decline", "discard")
DESIGNED_VERBS = ("choose", "react", "recover")
PLAYS = ("play", "react")
WORDS = {"SEAT": "[0-9]{1,9}", "INDEX": "[0-9]{1,9}", "castle|yard": "castle|yard", "CARD": r"\S+"}
OWN_PLACE = ["castle|yard", "INDEX"]
RIVAL_PLACE = ["SEAT", *OWN_PLACE]


def move_text(state: GameState, number: int) -> str:
    move = state.config.moves[number]
    if number in (PASS, state.config.numbering.decline):
        return "pass" if number == PASS else "decline"
    words: list[str] = [STEPS[move.step]]
    if move.card is not None:
        words.append(move.card.id)
    if move.offset or move.step == AIM:
        words.append(str(state.seat_at(move.offset)))
    if move.row != NO_ROW:
        words += [ROWS[move.row], str(move.index)]
    return " ".join(words)


def parse_move(state: GameState, text: str) -> int:
    config = state.config
    cards = {card.id: card for card in config.cards}
    verbs = VERBS + DESIGNED_VERBS if config.is_extended else VERBS
    verb, *words = text.lower().split(" ")
    if verb not in verbs:
        if verb not in cards:
            raise UnreadableMove(unknown("move", verb, [*verbs, *cards]))
        verb, words = "play", [verb, *words]

    card = None
    if verb in (*PLAYS, "discard", "recover"):
        _expect(text, verb, words[:1], ["CARD"])
        if words[0] not in cards:
            raise UnreadableMove(unknown("card", words[0], cards))
        card = cards[words.pop(0)]
    form = _targets(verb, card)
    _expect(text, verb if card is None else f"{verb} {card.id}", words, form)

    # A target that has no number is refused here, and the graver faults must come first.
    if refusal := _refusal(state, verb, card):
        raise refusal.error(quote(text))
    task = state.task
    if verb == "aim" and task and task.step.target == ME and int(words[0]) == state.seat:
        return config.numbering.first_own_aim + _target_number(state, text, words, OWN_PLACE)
    return _first_move(config.numbering, verb, card) + _target_number(state, text, words, form)


def _refusal(state: GameState, verb: str, card: Card | None) -> Refusal | None:
    if card is not None and verb == "play" and legal_moves.takes_cards(state):
        return legal_moves.card_refusal(state, card)
    if verb == "decline" and legal_moves.may_decline(state):
        return None
    if STEPS[state.step] != ("play" if verb == "pass" else verb):
        return legal_moves.step_refusal(state)
    return legal_moves.card_refusal(state, card) if card and verb == "react" else None


def _targets(verb: str, card: Card | None) -> list[str]:
    """The words that must follow."""
    if card is None or verb != "play":
        return {"aim": RIVAL_PLACE, "look": ["SEAT"], "choose": ["SEAT"]}.get(verb, [])
    if card.aims_at_structure:
        return RIVAL_PLACE
    if card.aims_at_rival:
        return ["SEAT"]
    return OWN_PLACE if card.effect == BARRICADE else []


def _expect(text: str, start: str, words: list[str], form: list[str]) -> None:
    if len(words) != len(form) or not all(
        re.fullmatch(WORDS[part], word) for part, word in zip(form, words, strict=True)
    ):
        raise UnreadableMove(f"cannot read {quote(text)}; write {' '.join([start, *form])!r}")


def _first_move(numbers: Numbering, verb: str, card: Card | None) -> int:
    if card is None:
        return {
            "pass": PASS,
            "aim": numbers.first_aim,
            "decline": numbers.decline,
            "look": numbers.decline + 1,
            "choose": numbers.first_choice,
        }[verb]
    if verb in PLAYS:
        return numbers.first_play[card.number]
    return (numbers.first_discard if verb == "discard" else numbers.first_recover) + card.number


def _target_number(state: GameState, text: str, words: list[str], form: list[str]) -> int:
    config = state.config
    offset = 0
    if "SEAT" in form:
        seat = int(words[0])
        if seat == state.seat or seat >= config.players:
            raise refusals.NOT_A_RIVAL.error(quote(text))
        offset = (seat - state.seat) % config.players
    if "INDEX" not in form:
        return max(offset - 1, 0)
    row, index = ROWS.index(words[-2]), int(words[-1])
    if index >= (config.castle_height if row == CASTLE else config.yard_size):
        raise refusals.NO_STRUCTURE.error(quote(text))
    return config.numbering.place_number(offset, row, index)
