"""The expansions that Crenel ships. Each file holds only the cards that it adds."""

import tomllib
from functools import cache
from pathlib import Path

from crenel.games.ascension.components.schema import CardRow

EXPANSIONS = {"siege": Path(__file__).with_name("siege.toml")}


def is_ours(row: CardRow) -> bool:
    """Whether it is one of their cards, in any number of copies."""
    return _identity(row) in _ours()


def _identity(row: CardRow) -> tuple[object, ...]:
    return row.id, row.name, row.does, row.when, row.needs


@cache
def _ours() -> set[tuple[object, ...]]:
    files = [tomllib.loads(path.read_text(encoding="utf-8")) for path in EXPANSIONS.values()]
    return {_identity(CardRow.model_validate(row)) for file in files for row in file["cards"]}
