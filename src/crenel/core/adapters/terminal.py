"""Text boards: a seat's view, events and choices in 80 columns.

Each game has `TEXT_BOARD` in its text.py. It is shown only what a seat may know, never a state.
"""

import io
from abc import ABC, abstractmethod
from collections.abc import Iterable, Sequence
from importlib import import_module
from typing import IO, ClassVar, NamedTuple

from rich.console import Console, RenderableType
from rich.table import Table
from rich.text import Text

from crenel.core.game import Game
from crenel.core.state import State
from crenel.util.json_data import JsonObject

WIDTH = 80
# Mid tones, which can be read on both dark and light terminals.
SEAT_COLOURS = ("color(33)", "color(166)", "color(35)", "color(134)")
ACCENT = "color(172)"
FAINT = "color(244)"


class Choice(NamedTuple):
    """A legal move, with its notation and what `describe` says of it."""

    move: int
    text: str
    data: JsonObject


class Menu(NamedTuple):
    """The choices worth a line each, and a few lines that sum up the others."""

    listed: list[Choice]
    others: Sequence[str] = ()


class TextBoard(ABC):
    """For one viewer: a seat, or None for a spectator. `labels` say who plays each seat."""

    title: ClassVar[str]
    notation: ClassVar[tuple[tuple[str, str], ...]]  # an example, and what it does

    def __init__(self, game: Game, seat: int | None, labels: Sequence[str] = ()) -> None:
        self.game = game
        self.seat = seat
        self.labels = labels

    @abstractmethod
    def draw(self, view: JsonObject) -> RenderableType: ...

    @abstractmethod
    def question(self, view: JsonObject) -> str:
        """What the viewer, who is to move, must decide."""

    @abstractmethod
    def note(self, data: JsonObject) -> str:
        """What a described move would do, in a few words."""

    @abstractmethod
    def tell(self, event: JsonObject) -> str:
        """An event as a sentence; empty if the board says it better."""

    def menu(self, choices: list[Choice]) -> Menu:
        return Menu(choices)

    def draw_seat(self, view: JsonObject, seat: int) -> RenderableType:
        """One seat in full, where `draw` has no room for it."""
        return self.draw(view)

    def preview(self, view: JsonObject, data: JsonObject) -> RenderableType | None:
        """The board with a described move sketched on it, if that would help."""
        return None

    def who(self, seat: int) -> str:
        """A sentence's subject. Sentences are in the past tense, so that their verbs fit both."""
        return "You" if seat == self.seat else f"Seat {seat}"

    def whom(self, seat: int) -> str:
        return self.who(seat).lower()

    def whose(self, seat: int) -> str:
        return "your" if seat == self.seat else f"seat {seat}'s"

    def badge(self, seat: int, to_move: int | None = None) -> Text:
        label = "you" if seat == self.seat else self.labels[seat] if self.labels else ""
        pointer = "▸ " if seat == to_move else ""
        name = f"{pointer}Seat {seat} {label}".rstrip()
        return Text(name, f"bold {SEAT_COLOURS[seat]}", no_wrap=True, overflow="ellipsis")

    def heading(self, *facts: str) -> Text:
        line = Text.assemble((f"━━ {self.title} ", f"bold {ACCENT}"), " · ".join(facts), " ")
        return line.append("━" * (WIDTH - line.cell_len), ACCENT)


def text_board(game: Game, seat: int | None, labels: Sequence[str] = ()) -> TextBoard:
    board: TextBoard = import_module(f"crenel.games.{game.id}.text").TEXT_BOARD(game, seat, labels)
    return board


def new_console(file: IO[str] | None = None) -> Console:
    """Names from the components stay text: nothing printed is read as markup."""
    return Console(file=file, width=WIDTH, markup=False, emoji=False, highlight=False)


def plain(renderable: RenderableType) -> str:
    lines = new_console(io.StringIO()).render_lines(renderable, pad=False)
    return "".join("".join(part.text for part in line).rstrip() + "\n" for line in lines)


def plain_board(state: State, seat: int | None) -> str:
    return plain(text_board(state.game, seat).draw(state.view(seat)))


def columns(*headers: str) -> Table:
    """A table without lines. A header that starts with `>` is of a column set to the right."""
    shown = any(header.lstrip(">") for header in headers)
    table = Table(box=None, pad_edge=False, show_header=shown, header_style=FAINT)
    for header in headers:
        table.add_column(header.lstrip(">"), justify="right" if header[:1] == ">" else "left")
    return table


def fact(name: str, value: str | Text) -> Text:
    return Text.assemble((f"{name} ", FAINT), value)


def counted(count: int, noun: str, plural: str = "") -> str:
    return f"{count} {noun if abs(count) == 1 else plural or noun + 's'}"


def joined(words: Iterable[str], empty: str = "nothing") -> str:
    *others, last = list(words) or [empty]
    return f"{', '.join(others)} and {last}" if others else last
