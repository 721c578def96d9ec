"""A seat's view, events and choices as text. It is shown only what the seat may know."""

from abc import ABC, abstractmethod
from collections.abc import Sequence
from typing import Any, ClassVar, Generic, NamedTuple, TypeAlias, TypeVar

from rich.console import RenderableType
from rich.text import Text

from crenel.core.engine import Engine
from crenel.util.text import ACCENT, WIDTH

View = TypeVar("View")
Move = TypeVar("Move")
Event = TypeVar("Event")

SEAT_COLOURS = ("color(33)", "color(166)", "color(35)", "color(134)")


class Choice(NamedTuple, Generic[Move]):
    """A legal move, with its notation and what `describe` says of it."""

    move: int
    text: str
    data: Move


class Menu(NamedTuple, Generic[Move]):
    """The choices worth a line each, and a few lines that sum up the others."""

    listed: list[Choice[Move]]
    others: Sequence[str] = ()


class TerminalAdapter(ABC, Generic[View, Move, Event]):
    """For one viewer: a seat, or None for a spectator. `labels` say who plays each seat."""

    title: ClassVar[str]
    notation: ClassVar[tuple[tuple[str, str], ...]]  # an example, and what it does

    def __init__(self, engine: Engine[Any], seat: int | None, labels: Sequence[str] = ()) -> None:
        self.engine = engine
        self.seat = seat
        self.labels = labels

    @abstractmethod
    def draw(self, view: View) -> RenderableType: ...

    @abstractmethod
    def question(self, view: View) -> str:
        """What the viewer, who is to move, must decide."""

    @abstractmethod
    def note(self, data: Move) -> str:
        """What a described move would do, in a few words."""

    @abstractmethod
    def tell(self, event: Event) -> str:
        """An event as a sentence; empty if the board says it better."""

    def menu(self, choices: list[Choice[Move]]) -> Menu[Move]:
        return Menu(choices)

    def draw_seat(self, view: View, seat: int) -> RenderableType:
        """One seat in full, where `draw` has no room for it."""
        return self.draw(view)

    def preview(self, view: View, data: Move) -> RenderableType | None:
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


AnyTerminal: TypeAlias = TerminalAdapter[Any, Any, Any]
