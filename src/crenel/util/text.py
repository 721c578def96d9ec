"""Text for a terminal of 80 columns."""

import io
from collections.abc import Iterable
from typing import IO

from rich.console import Console, RenderableType
from rich.table import Table
from rich.text import Text

WIDTH = 80
# Mid tones, which can be read on both dark and light terminals.
ACCENT = "color(172)"
FAINT = "color(244)"


def new_console(file: IO[str] | None = None) -> Console:
    """Names from the components stay text: nothing printed is read as markup."""
    return Console(file=file, width=WIDTH, markup=False, emoji=False, highlight=False)


def plain(renderable: RenderableType) -> str:
    lines = new_console(io.StringIO()).render_lines(renderable, pad=False)
    return "".join("".join(part.text for part in line).rstrip() + "\n" for line in lines)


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
