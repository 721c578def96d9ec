"""The registry of games, and the way to load one."""

import json
from collections.abc import Mapping
from os import PathLike
from pathlib import Path
from pkgutil import resolve_name
from typing import TYPE_CHECKING, Any, TypeAlias

from crenel.components.notes import Reading as Reading
from crenel.core.engine import Engine, checked_version
from crenel.core.errors import BadSetup
from crenel.core.game import Game, settled_game
from crenel.core.options import checked_options, whole_number
from crenel.util.json_data import JsonObject
from crenel.util.quoting import quote, unknown

if TYPE_CHECKING:
    from crenel.components.spreadsheets.table_format import TableFormat

# By name, so that a game loads only when it is asked for.
ENGINES = {
    "ascension": "crenel.games.ascension.game:Ascension",
    "ludwig": "crenel.games.ludwig.game:Ludwig",
    "arkadia": "crenel.games.arkadia.game:Arkadia",
}
GAMES = tuple(ENGINES)

ComponentsSource: TypeAlias = str | PathLike[str] | Mapping[str, Any] | None


def load(
    game: str,
    players: int = 2,
    *,
    components: ComponentsSource = None,
    rules_version: int | None = None,
    encoding: str | None = None,
    **options: Any,
) -> Game:
    """Loads a game by its id. `components` is a mapping, or the path of TOML, CSV or a workbook.

    It may also be a variant's archive, whose options count unless they are given here.
    An earlier `rules_version` brings that version's default components too. A text file's
    `encoding` is guessed unless it is named. What was guessed or passed over in a file is told
    by a ComponentsWarning. Raises BadSetup or BadComponents.
    """
    return load_exactly(game, players, options, components, rules_version, encoding)


def load_exactly(
    game: str,
    players: int,
    options: Mapping[str, object],
    components: ComponentsSource,
    rules_version: int | None = None,
    encoding: str | None = None,
) -> Game:
    """As `load`, for options that come from outside and for games stored under older rules."""
    # pydantic is slow to import.
    from crenel.components.loading import checked_components, read_with_warnings

    engine = engine_class(game)
    counts = engine.player_counts
    if whole_number(players) not in counts:
        raise BadSetup(f"{game} is for {counts[0]} to {counts[-1]} players, not {quote(players)}")
    options = dict(options)
    # Among the options it reaches every command and route that takes those.
    asked = options.pop("rules_version", None) if rules_version is None else rules_version
    version = checked_version(engine, asked)
    if isinstance(components, str | PathLike):
        reading = read_with_warnings(engine, components, version, encoding)
        components, options = reading.components, reading.options | options
        archived = options.pop("rules_version", None)
        version = checked_version(engine, archived if asked is None else asked)
    chosen = checked_options(engine.offered_options, options, version)
    whole = checked_components(engine, components, version, encoding)
    return settled_game(engine, json.dumps([int(players), chosen, whole, version]))


def has_default_components(game: Game) -> bool:
    return game.components == load(game.id, rules_version=game.rules_version).components


def load_components(game: str, source: ComponentsSource = None) -> JsonObject:
    """Checked as far as they can be without a player count and options."""
    from crenel.components.loading import checked_components

    return checked_components(engine_class(game), source)


def expansions(game: str) -> tuple[str, ...]:
    """The names of the expansions that Crenel ships for a game."""
    return tuple(engine_class(game).expansions)


def load_expansion(game: str, name: str) -> JsonObject:
    """The default components with an expansion's cards added, to give to `load`."""
    from crenel.components.loading import with_expansion

    if name not in expansions(game):
        raise BadSetup(unknown("expansion", name, expansions(game)))
    return with_expansion(engine_class(game), name)


def read_components(
    game: str,
    content: bytes | Path,
    name: str,
    *,
    rules_version: object = None,
    encoding: str | None = None,
    base: JsonObject | None = None,
) -> Reading:
    """A file's components, with the notes that its designer should see.

    A table replaces the cards or tiles of `base`, or else of the version's default components.
    """
    from crenel.components.loading import file_bytes, read_file

    engine = engine_class(game)
    data = file_bytes(content) if isinstance(content, Path) else content
    return read_file(engine, data, name, checked_version(engine, rules_version), encoding, base)


def components_table(game: str) -> "TableFormat":
    from crenel.components.loading import table_of

    return table_of(engine_class(game))


def engine_class(game: str) -> type[Engine[Any]]:
    if game not in GAMES:
        raise BadSetup(unknown("game", game, GAMES))
    engine: type[Engine[Any]] = resolve_name(ENGINES[game])
    return engine


def printable_games() -> tuple[str, ...]:
    return tuple(game for game in GAMES if engine_class(game).printing)


def components_toml(game: str, components: ComponentsSource = None) -> str:
    """The components as a file's text, with the comments of the game's own file."""
    from crenel.components.toml_writing import written

    return written(engine_class(game), components)
