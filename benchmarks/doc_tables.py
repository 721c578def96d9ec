"""Puts measured figures into the tables of the docs."""

from pathlib import Path

DOCS = Path(__file__).parents[1] / "docs"


def write_cell(row: str, column: str, text: str, page: Path = DOCS / "bots.md") -> None:
    """Fills the cell whose row begins with `row`, under the heading `column`."""
    lines = page.read_text(encoding="utf-8").split("\n")
    headings: list[str] = []
    for number, line in enumerate(lines):
        cells = [cell.strip() for cell in line.split("|")[1:-1]]
        headings = (headings or cells) if cells else []
        if cells[:1] == [row] and column in headings:
            cells[headings.index(column)] = text
            lines[number] = f"| {' | '.join(cells)} |"
            page.write_text("\n".join(lines), encoding="utf-8", newline="\n")
            return
    raise SystemExit(f"{page} has no row {row!r} under {column!r}")
