"""The arguments that set up a game, shared by every command that takes one."""

import re
import sys
from collections.abc import Callable, Iterable
from functools import partial
from pathlib import Path
from typing import Annotated

import typer

from crenel.bots.levels.registry import LEVELS, load_bot_class, make_bot
from crenel.bots.matches.match import Entrant
from crenel.bots.turn import Bot
from crenel.components.notes import Note
from crenel.core.errors import BadSetup
from crenel.core.game import Game
from crenel.games import GAMES, Reading, load_exactly, read_components
from crenel.util.quoting import quote

GAME_HELP = f"One of {', '.join(GAMES)}."
BOT_NAMES = f"{', '.join(LEVELS)}, hard:sims=500, hard:ms=50 or package.module:Class"

GameId = Annotated[str, typer.Argument(metavar="GAME", help=GAME_HELP)]
Players = Annotated[int | None, typer.Option(metavar="N", help="How many play.")]
Options = Annotated[
    list[str] | None,
    typer.Option("--option", metavar="NAME=VALUE", help="An option of the game; may be repeated."),
]
Components = Annotated[
    Path | None,
    typer.Option(metavar="FILE", help="A variant, as TOML, CSV, xlsx, xls, ods or a zip archive."),
]
Encoding = Annotated[
    str | None,
    typer.Option(metavar="NAME", help="The components file's, such as cp1252; else it is guessed."),
]


def chosen_game(
    game: str,
    players: int | None,
    options: Iterable[str] | None,
    components: Path | None,
    encoding: str | None,
) -> Game:
    """The game that the shared arguments ask for; for two unless they say otherwise."""
    chosen = read_options(options)
    whole = None
    if components:
        reading = reading_of(game, components, encoding, chosen.get("rules_version"))
        whole, chosen = reading.components, reading.options | chosen
    return load_exactly(game, 2 if players is None else players, chosen, whole)


def reading_of(game: str, file: Path, encoding: str | None, rules_version: object) -> Reading:
    """Tells on standard error what was guessed or passed over in the file."""
    reading = read_components(game, file, str(file), rules_version=rules_version, encoding=encoding)
    tell(reading.notes, file)
    return reading


def tell(notes: Iterable[Note], file: Path | None) -> None:
    for note in notes:
        flag = " (--encoding)" if note.code == "encoding" else ""
        message = note.message.replace("another encoding", f"another encoding{flag}", 1)
        print(f"crenel: {file}: {message}" if file else f"crenel: {message}", file=sys.stderr)


def read_options(assignments: Iterable[str] | None) -> dict[str, int | str]:
    options: dict[str, int | str] = {}
    for assignment in assignments or ():
        name, _, value = (part.strip() for part in assignment.partition("="))
        if not name or not value:
            raise BadSetup(f"--option takes NAME=VALUE, not {quote(assignment)}")
        if name in options:
            raise BadSetup(f"the option {quote(name)} is given twice")
        options[name] = int(value) if re.fullmatch(r"[+-]?[0-9]{1,30}", value) else value
    return options


def bot_maker(name: str) -> Callable[[Game, int], Bot]:
    """What builds a bot named like `easy` or `package.module:Class`. It may run that module."""
    level, colon, _ = name.partition(":")
    return load_bot_class(name) if colon and level not in LEVELS else partial(make_bot, name)


def any_bot(name: str, game: Game, seed: int) -> Bot:
    """Workers are sent a name, since a user's class need not pickle."""
    return bot_maker(name)(game, seed)


def bot_names(text: str) -> list[str]:
    names = [name.strip() for name in text.split(",")]
    if "" in names:
        raise BadSetup(f"--bots takes names with commas between, not {quote(text)}")
    return names


def players_named(names: list[str], players: int | None) -> int:
    """A bot a seat; `--players`, if given, must agree."""
    if players not in (None, len(names)):
        raise BadSetup(f"--players is {quote(players)}, but --bots names {len(names)}")
    return len(names)


def entrant(name: str, game: Game) -> Entrant:
    """A mistake in a name is found here, before any game."""
    maker = bot_maker(name)
    if name.partition(":")[0] in LEVELS or ":" not in name:
        maker(game, 0)
    return Entrant(name, partial(any_bot, name))
