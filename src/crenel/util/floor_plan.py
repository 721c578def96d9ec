"""Draws shapes on a grid of cells as line art. A cell is two rows high, and a few columns wide.

Points are in half cells, so that a door can be in the middle of a wall and a corner can be cut.
"""

from collections import defaultdict
from collections.abc import Callable, Collection, Iterable, Iterator, Sequence
from itertools import groupby
from textwrap import wrap
from typing import TypeAlias

from rich.cells import cell_len
from rich.text import Text

from crenel.util.text import FAINT, WIDTH

Point: TypeAlias = tuple[int, int]

NORTH, EAST, SOUTH, WEST = 1, 2, 4, 8
# By the directions in which a wall leaves a point.
WALLS = " ╵╶└╷│┌├╴┘─┴┐┤┬┼"
ROUNDED = str.maketrans("└┌┘┐", "╰╭╯╮")
MARGIN = 4  # for the rows' names


def halves_of(cells: Iterable[Sequence[int]]) -> set[Point]:
    return {(2 * x + dx, 2 * y + dy) for x, y in cells for dx in (0, 1) for dy in (0, 1)}


class FloorPlan:
    """`xs` and `ys` are the cells shown."""

    def __init__(self, xs: range, ys: range, cell_width: int) -> None:
        self.xs = xs
        self.ys = ys
        self.cell_width = cell_width
        self._walls: defaultdict[Point, int] = defaultdict(int)
        self._marks: dict[Point, tuple[str, str]] = {}

    def enclose(
        self, halves: Collection[Point], fill: str, words: Sequence[str] = (), rounded: bool = False
    ) -> None:
        """Walls in the half cells, fills them, and writes as many of the words as fit."""
        walls: defaultdict[Point, int] = defaultdict(int)
        floor: set[Point] = set()
        for x, y in halves:
            (left, top), (right, bottom) = self._at(x, y), self._at(x + 1, y + 1)
            floor.update((c, r) for c in range(left, right + 1) for r in (top, bottom))
            for column, beside in ((left, x - 1), (right, x + 1)):
                if (beside, y) not in halves:
                    walls[column, top] |= SOUTH
                    walls[column, bottom] |= NORTH
            for row, beside in ((top, y - 1), (bottom, y + 1)):
                if (x, beside) not in halves:
                    for column in range(left, right):
                        walls[column, row] |= EAST
                        walls[column + 1, row] |= WEST
        floor -= walls.keys()
        self._marks.update(dict.fromkeys(floor, (" ", fill)))
        for point, directions in walls.items():
            self._walls[point] |= directions
            wall = WALLS[self._walls[point]]
            self._marks[point] = wall.translate(ROUNDED) if rounded else wall, ""
        self._label(floor, words, fill)

    def mark(self, x: int, y: int, sign: str, style: str = "") -> None:
        """Puts a sign on a point, over any wall."""
        self._marks[self._at(x, y)] = sign, style

    def write(self, x: int, y: int, text: str, style: str = "") -> None:
        """Writes inside a whole cell."""
        column, row = self._at(2 * x, 2 * y + 1)
        self._write(column + 1, row, text.ljust(self.cell_width - 1)[: self.cell_width - 1], style)

    def lines(self) -> list[Text]:
        """The plan alone."""
        return [self._line(row, 0, len(self.xs)) for row in range(2 * len(self.ys) + 1)]

    def with_names(self, of_x: Callable[[int], str], of_y: Callable[[int], str]) -> Text:
        """The plan with its columns and rows named. One too wide for the page comes in strips."""
        across = (WIDTH - MARGIN - 1) // self.cell_width
        strips = [
            line
            for first in range(0, len(self.xs), across)
            for line in self._strip(first, min(first + across, len(self.xs)), of_x, of_y)
        ]
        return Text("\n", no_wrap=True).join(strips)

    def _strip(
        self, first: int, end: int, of_x: Callable[[int], str], of_y: Callable[[int], str]
    ) -> Iterator[Text]:
        names = ""
        crowded = max(len(of_x(x)) for x in self.xs) >= self.cell_width
        for at, x in enumerate(self.xs[first:end]):
            if not (crowded and x % 2):
                last = MARGIN + at * self.cell_width + self.cell_width // 2
                names += of_x(x).rjust(last + 1 - len(names))
        yield Text(names, FAINT)
        for row in range(2 * len(self.ys) + 1):
            name = of_y(self.ys[row // 2]) if row % 2 else ""
            yield Text.assemble((f"{name} ".rjust(MARGIN), FAINT), self._line(row, first, end))

    def _at(self, x: int, y: int) -> Point:
        return (x - 2 * self.xs.start) * self.cell_width // 2, y - 2 * self.ys.start

    def _line(self, row: int, first: int, end: int) -> Text:
        span = range(first * self.cell_width, end * self.cell_width + 1)
        marks = (self._marks.get((column, row), (" ", "")) for column in span)
        runs = groupby(marks, key=lambda mark: mark[1])
        return Text.assemble(*(("".join(sign for sign, _ in run), style) for style, run in runs))

    def _write(self, column: int, row: int, text: str, style: str) -> None:
        for at, sign in enumerate(text, column):
            # A character of any other width would push the walls out of line.
            self._marks[at, row] = sign if cell_len(sign) == 1 else "·", style

    def _label(self, floor: set[Point], words: Sequence[str], style: str) -> None:
        """Centres the words on the floor's widest rows."""
        runs = []
        for row in sorted({row for _, row in floor}):
            inside = enumerate(sorted(column for column, each in floor if each == row))
            unbroken = [list(run) for _, run in groupby(inside, key=lambda at: at[1] - at[0])]
            longest = max(unbroken, key=len)
            runs.append((row, longest[0][1], len(longest)))
        widest = max((length for _, _, length in runs), default=0)
        runs = [run for run in runs if run[2] >= 0.7 * widest]
        width = min((length for _, _, length in runs), default=1)
        if words and width < 4 and len(words[0]) <= len(runs):
            words = [*words[0], *(word for word in words[1:] if len(word) <= width)]  # downwards
        lines = [
            line[:width] for each in words for line in wrap(each, width, break_long_words=False)
        ]
        for (row, left, length), line in zip(
            runs[max(0, (len(runs) - len(lines)) // 2) :], lines, strict=False
        ):
            self._write(left + (length - len(line)) // 2, row, line, style)


def side_by_side(pictures: Iterable[Sequence[Text]], gap: int = 3) -> Text:
    """Pictures in rows, as many to a row as fit the page."""
    rows: list[list[tuple[Sequence[Text], int]]] = [[]]
    for picture in pictures:
        width = max(line.cell_len for line in picture)
        if sum(each + gap for _, each in rows[-1]) + width > WIDTH:
            rows.append([])
        rows[-1].append((picture, width))
    lines = []
    for row in rows:
        for at in range(max((len(picture) for picture, _ in row), default=0)):
            parts = [(picture[at] if at < len(picture) else Text(), w) for picture, w in row]
            padded = (Text.assemble(part, " " * (w - part.cell_len)) for part, w in parts)
            lines.append(Text(" " * gap).join(padded))
    return Text("\n", no_wrap=True).join(lines)
