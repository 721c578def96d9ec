"""Writes each game's rules page to docs/, so that players and readers get the same text."""

from pathlib import Path

import crenel
from crenel.games.rules_pages import rules_markdown

ROOT = Path(__file__).resolve().parents[1]


def copies() -> dict[Path, str]:
    """Each page in docs/games, and what it should hold."""
    pages = {}
    for source in sorted((ROOT / "src/crenel/assets/rules/en").glob("*.md")):
        origin = source.relative_to(ROOT).as_posix()
        pages[ROOT / "docs/games" / source.name] = (
            f"<!-- Made from {origin} by `make docs`. Edit that file. -->\n\n"
            f"{rules_markdown(crenel.load(source.stem), 'en', general=True)}\n"
            f"For programmers: [notation, data and components]({source.stem}-data.md).\n"
        )
    return pages


if __name__ == "__main__":
    for path, text in copies().items():
        path.write_text(text, encoding="utf-8", newline="\n")
