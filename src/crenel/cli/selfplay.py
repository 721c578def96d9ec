"""crenel selfplay"""

from pathlib import Path
from typing import Annotated

import typer

from crenel.cli.running import Jobs, Scheduler, run_settings
from crenel.cli.setup import (
    BOT_NAMES,
    Components,
    Encoding,
    GameId,
    Options,
    Players,
    bot_names,
    chosen_game,
    entrant,
    players_named,
)
from crenel.core.chance import checked_seed
from crenel.lab.errors import extra
from crenel.lab.running.plan import GAMES_LIMIT, check_count

BOTS_HELP = f"One bot for every seat, or one a seat: {BOT_NAMES}."


def selfplay(
    game: GameId,
    out: Annotated[
        Path, typer.Option(metavar="DIR", help="Where the dataset goes, and resumes from.")
    ],
    bots: Annotated[str, typer.Option(metavar="A[,B,C,D]", help=BOTS_HELP)] = "hard:sims=100",
    games: Annotated[
        int, typer.Option(metavar="N", help="Games in all; more extends a dataset.")
    ] = 100,
    seed: Annotated[int, typer.Option(metavar="S", help="The same seed gives the same rows.")] = 0,
    players: Players = None,
    options: Options = None,
    components: Components = None,
    encoding: Encoding = None,
    jobs: Jobs = None,
    scheduler: Scheduler = None,
) -> None:
    """Play games for training, and write a row of Parquet for each decision."""
    with extra("envs"):
        import pyarrow  # noqa: F401 - a missing extra is named here, in one line

        from crenel.lab.selfplay.playing import SelfPlay
        from crenel.lab.selfplay.run import selfplay as run

    check_count("games", games, 1, GAMES_LIMIT)
    names = bot_names(bots)
    if len(names) > 1:
        players = players_named(names, players)
    loaded = chosen_game(game, players, options, components, encoding)
    seated = [entrant(name, loaded) for name in names] * (loaded.players // len(names))
    series = SelfPlay(loaded, seated, games, checked_seed(seed))
    with run_settings(jobs, scheduler, out) as settings:
        dataset = run(series, out, settings)
    print(f"{out}: games {dataset.games:,}, rows {len(dataset):,}")
