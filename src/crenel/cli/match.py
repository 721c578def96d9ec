"""crenel match"""

import json
import sys
from contextlib import closing
from dataclasses import replace
from pathlib import Path
from typing import Annotated

import typer

from crenel.bots.matches.match import Match, Result
from crenel.bots.matches.standings import standing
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
from crenel.core.errors import BadSetup
from crenel.records.provenance import provenance
from crenel.util.json_data import JsonObject

MOST_GAMES = 1_000_000
MOST_JOBS = 256
INDEX = "games.jsonl"
BOTS_HELP = f"A bot a seat: {BOT_NAMES}."


def match(
    game: GameId,
    bots: Annotated[str, typer.Option(metavar="A,B[,C,D]", help=BOTS_HELP)],
    games: Annotated[
        int | None,
        typer.Option(metavar="N", min=1, max=MOST_GAMES, help="Games in all; else 50 a bot."),
    ] = None,
    seed: Annotated[int, typer.Option(metavar="S", help="The same seed plays alike.")] = 0,
    players: Players = None,
    options: Options = None,
    components: Components = None,
    encoding: Encoding = None,
    jobs: Annotated[
        int | None,
        typer.Option(metavar="N", min=1, max=MOST_JOBS, help="Processes; else one a core."),
    ] = None,
    records: Annotated[
        Path | None, typer.Option(metavar="DIR", help="Save every game in this new folder.")
    ] = None,
    as_json: Annotated[bool, typer.Option("--json", help="Print the results as JSON.")] = False,
) -> None:
    """Play bots against each other, and print their win shares with 95% intervals."""
    from rich.console import Console
    from rich.progress import track

    from crenel.util.processes import cores

    names = bot_names(bots)
    loaded = chosen_game(game, players_named(names, players), options, components, encoding)
    entrants = [entrant(name, loaded) for name in names]
    contest = Match(loaded, entrants, checked_seed(seed), keeps_records=records is not None)
    games = games or 50 * len(names)
    if records is not None:
        _make_folder(records)
    if games % len(names):
        note = f"{games} is no multiple of {len(names)}, so the last deal is not fully rotated."
        print(note, file=sys.stderr)
    results: list[Result] = []
    with closing(contest.results(games, jobs or cores())) as played:
        for result in track(played, "Playing", games, console=Console(stderr=True)):
            if records is not None:
                _save(records / f"{len(results) + 1:0{len(str(games))}}.json", result, names)
            results.append(replace(result, record=None))
    summary = _summary(contest, results)
    print(json.dumps(summary) if as_json else _table(summary))


def _make_folder(folder: Path) -> None:
    try:
        folder.mkdir(parents=True, exist_ok=True)
        in_use = any(folder.iterdir())
    except OSError as error:
        raise BadSetup(f"{folder}: {error.strerror or error}") from None
    if in_use:
        raise BadSetup(f"{folder} is not empty; records need a folder of their own")


def _save(file: Path, result: Result, names: list[str]) -> None:
    """The record, and a line in the index, since a record does not say who played."""
    by_seat = sorted(range(len(names)), key=result.seats.__getitem__)
    line = {
        "record": file.name,
        "deal": result.deal,
        "seats": [names[at] for at in by_seat],
        "scores": [result.scores[at] for at in by_seat],
        "winners": [seat for seat, at in enumerate(by_seat) if result.shares[at]],
    }
    try:
        file.write_text(result.record or "", encoding="utf-8", newline="\n")
        with file.with_name(INDEX).open("a", encoding="utf-8", newline="\n") as index:
            index.write(json.dumps(line) + "\n")
    except OSError as error:
        raise BadSetup(f"{file}: {error.strerror or error}") from None


def _summary(contest: Match, results: list[Result]) -> JsonObject:
    standings = [standing(results, at) for at in range(len(contest.entrants))]
    return {
        **provenance(contest.game, contest.seed),
        "games": len(results),
        "deals": results[-1].deal + 1,
        "cut_off": sum(result.cut_off for result in results),
        "bots": [
            {
                "name": bot.name,
                "win_share": each.win_share,
                "interval": list(each.interval),
                "mean_score": each.mean_score,
            }
            for bot, each in zip(contest.entrants, standings, strict=True)
        ],
    }


def _table(summary: JsonObject) -> str:
    width = max(3, *(len(bot["name"]) for bot in summary["bots"]))
    lines = [
        f"{summary['game']}: games {summary['games']:,}, deals {summary['deals']:,}"
        + (f", cut off by a turn limit {summary['cut_off']:,}" if summary["cut_off"] else ""),
        f"{'Bot':{width}}  Win share      95% interval  Mean score",
    ]
    for bot in summary["bots"]:
        interval = "{:.1%} to {:.1%}".format(*bot["interval"])
        figures = f"{bot['win_share']:9.1%}  {interval:>16}  {bot['mean_score']:10.1f}"
        lines.append(f"{bot['name']:{width}}  {figures}")
    return "\n".join(lines)
