"""crenel play"""

import secrets
from pathlib import Path
from typing import Annotated

import typer

from crenel.cli.replay import read_record
from crenel.cli.setup import (
    GAME_HELP,
    Components,
    Encoding,
    Options,
    Players,
    bot_maker,
    chosen_game,
)
from crenel.core.chance import seeded
from crenel.core.errors import BadSetup
from crenel.games import GAMES
from crenel.records.record import Record
from crenel.util.quoting import quote

PERSON = "me"
USUAL_RIVAL = "easy"


def play(
    game: Annotated[str | None, typer.Argument(metavar="GAME", help=GAME_HELP)] = None,
    seats: Annotated[
        str | None,
        typer.Option(
            metavar="me,easy",
            help="Who plays each seat: me, a bot's name or package.module:Class.",
        ),
    ] = None,
    players: Players = None,
    option: Options = None,
    components: Components = None,
    encoding: Encoding = None,
    seed: Annotated[int | None, typer.Option(metavar="S", help="Repeat a deal.")] = None,
    save: Annotated[
        Path | None, typer.Option(metavar="RECORD.json", help="Where to save, also at the end.")
    ] = None,
    resume: Annotated[
        Path | None, typer.Option(metavar="RECORD.json", help="Go on with a saved game.")
    ] = None,
) -> None:
    """Play in the terminal, against bots or people at the same keyboard."""
    from crenel.cli.terminal.saving import SaveFile  # Rich's tables are slow to import
    from crenel.cli.terminal.session import Session

    names = None if seats is None else _read_seats(seats)
    if resume is not None:
        settled: dict[str, object] = {
            "option": option or None,
            "components": components,
            "encoding": encoding,
            "seed": seed,
        }
        record = _resumed(resume, game, players, settled)
        state, seed, file = record.replay(), record.seed, SaveFile(save or resume, record)
    elif game is not None:
        seed = secrets.randbits(128) if seed is None else seed
        count = len(names) if names and players is None else players
        state = chosen_game(game, count, option, components, encoding).new(seed)
        file = SaveFile(save)
    else:
        raise BadSetup(f"name a game ({', '.join(GAMES)}), or --resume a saved one")
    names = names or [PERSON] + [USUAL_RIVAL] * (state.game.players - 1)
    if len(names) != state.game.players:
        raise BadSetup(f"--seats names {len(names)}, but the game has {state.game.players} players")
    if save is not None:
        file.check(state)
    # A bot's seed must not give the deal away.
    seeds = seeded(seed, b"seats")
    bots = {
        seat: bot_maker(name)(state.game, seeds.seed())
        for seat, name in enumerate(names)
        if name != PERSON
    }
    raise typer.Exit(Session(state, names, bots, file).run())


def _read_seats(text: str) -> list[str]:
    names = [name.strip() for name in text.split(",")]
    if not all(names):
        raise BadSetup(f"--seats takes a name for each seat, such as me,easy; not {quote(text)}")
    return [PERSON if name.lower() == PERSON else name for name in names]


def _resumed(
    path: Path, game: str | None, players: int | None, settled: dict[str, object]
) -> Record:
    for flag, value in settled.items():
        if value is not None:
            raise BadSetup(f"--{flag} cannot change a saved game")
    record = read_record(path)
    if game not in (None, record.game.id):
        raise BadSetup(f"{path} is a game of {record.game.id}, not {quote(game)}")
    if players not in (None, record.game.players):
        raise BadSetup(f"{path} is a game for {record.game.players}, not {quote(players)}")
    return record
