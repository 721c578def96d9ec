"""Moves as text."""

import re
from collections.abc import Sequence
from typing import Literal, TypeAlias

from crenel.core.errors import UnreadableMove
from crenel.core.refusal import Refusal
from crenel.games.arkadia.formats.names import FAMILY_NAMES, Names
from crenel.games.arkadia.geometry.outlines import TURN_NAMES
from crenel.games.arkadia.geometry.square_names import named_cell
from crenel.games.arkadia.model import phases
from crenel.games.arkadia.model.constants import card_of
from crenel.games.arkadia.model.moves import Numbering
from crenel.games.arkadia.model.state import GameState
from crenel.games.arkadia.rules import refusals
from crenel.util.quoting import quote, unknown

Kind: TypeAlias = Literal[
    "pass", "done", "end", "banner", "draw",
    "card", "take", "turn", "lay", "worker", "neutral", "castle", "sell",
]  # fmt: skip
# Both are in the order of the moves' numbers.
PLAIN_MOVES: tuple[Kind, ...] = ("pass", "done", "end", "banner", "draw")
EXAMPLES: dict[Kind, str] = {
    "card": "card cloth tavern",
    "take": "take cloth tavern",
    "turn": "turn 90 flipped",
    "lay": "lay e4",
    "worker": "worker f5",
    "neutral": "neutral f5",
    "castle": "castle cloth g5",
    "sell": "sell 7 cloth",
}
COUNT = re.compile(r"[1-9][0-9]*")


def kind_of(numbering: Numbering, move: int) -> tuple[Kind, int]:
    """The move's kind, and its place in the run of that kind's numbers."""
    if move < len(PLAIN_MOVES):
        return PLAIN_MOVES[move], 0
    kind = next(kind for kind in reversed(EXAMPLES) if move >= getattr(numbering, kind))
    return kind, move - getattr(numbering, kind)


def move_text(names: Names, state: GameState, move: int) -> str:
    numbering = names.config.numbering
    kind, index = kind_of(numbering, move)
    match kind:
        case "card" | "take":
            return f"{kind} {names.card_names[index]}"
        case "turn":
            return f"turn {names.orientations(state.card)[index].names[0]}"
        case "lay" | "worker" | "neutral":
            return f"{kind} {names.square_names[index]}"
        case "castle":
            square = names.square_names[state.rim_square(numbering.piece_spot(move))]
            return f"castle {FAMILY_NAMES[numbering.piece_family(move)]} {square}"
        case "sell":
            return f"sell {numbering.sale_count(move)} {FAMILY_NAMES[numbering.sale_family(move)]}"
    return kind


def parse_move(names: Names, state: GameState, text: str) -> int:
    return _Parser(names, state, text).move()


class _Parser:
    def __init__(self, names: Names, state: GameState, text: str) -> None:
        self.names = names
        self.state = state
        self.text = text

    def move(self) -> int:
        numbering = self.names.config.numbering
        words = self.text.lower().split(" ")
        match words:
            case [word] if word in PLAIN_MOVES:
                return PLAIN_MOVES.index(word)
            case ["card", family, building]:
                return numbering.card + self.card(family, building)
            case ["take", family, building]:
                return numbering.take + self.card(family, building)
            case ["turn", *turn] if turn:
                return numbering.turn + self.orientation(" ".join(turn))
            case ["lay", square]:
                return numbering.lay + self.square(square, refusals.OFF_BOARD, phases.LAY)
            case ["worker" | "neutral" as kind, square]:
                first = numbering.worker if kind == "worker" else numbering.neutral
                return first + self.square(square, refusals.OFF_BOARD, phases.ACTION, phases.DEPLOY)
            case ["castle", family, square]:
                return numbering.piece(self.family(family), self.spot(square))
            case ["sell", count, family] if COUNT.fullmatch(count):
                return numbering.sale(self.family(family), self.count(int(count)))
        if words[0] in EXAMPLES or words[0] in PLAIN_MOVES:
            raise self.unreadable(f"write it like {EXAMPLES.get(words[0], words[0])!r}")
        raise self.unreadable(unknown("move", words[0], [*EXAMPLES, *PLAIN_MOVES]))

    def unreadable(self, cause: str) -> UnreadableMove:
        return UnreadableMove(f"cannot read {quote(self.text)}: {cause}")

    def refused(self, refusal: Refusal, *allowed: int) -> Exception:
        """The error for text that names no number. As for any move, a wrong phase goes first."""
        reason = refusal if self.state.phase in allowed else refusals.WRONG_PHASE
        return reason.error(quote(self.text))

    def index(self, kind: str, word: str, names: Sequence[str]) -> int:
        if word not in names:
            raise self.unreadable(unknown(kind, word, names))
        return names.index(word)

    def family(self, word: str) -> int:
        return self.index("family", word, FAMILY_NAMES)

    def card(self, family: str, building: str) -> int:
        number = self.family(family)
        return card_of(self.index("building", building, self.names.building_ids), number)

    def orientation(self, name: str) -> int:
        self.index("turn", name, TURN_NAMES)
        if self.state.phase != phases.ORIENT:
            raise refusals.WRONG_PHASE.error(quote(self.text))
        orientations = self.names.orientations(self.state.card)
        return next(index for index, each in enumerate(orientations) if name in each.names)

    def square(self, name: str, off_board: Refusal, *allowed: int) -> int:
        cell, grid = named_cell(name), self.names.config.grid
        if cell is None:
            raise self.unreadable(f"{quote(name)} is not a square, such as 'e4'")
        x, y = cell
        if not (x < grid.width and 0 <= y < grid.height):
            raise self.refused(off_board, *allowed)
        return y * grid.width + x

    def spot(self, name: str) -> int:
        square = self.square(name, refusals.NOT_ON_RIM, phases.CASTLE)
        rim = [self.state.rim_square(spot) for spot in range(len(self.state.config.rim))]
        if square not in rim:
            raise self.refused(refusals.NOT_ON_RIM, phases.CASTLE)
        return rim.index(square)

    def count(self, count: int) -> int:
        if count > self.names.config.numbering.most_seals:
            raise self.refused(refusals.TOO_FEW_SEALS, phases.SELL)
        return count
