"""`crenel lab`: playtests by the thousand."""

import logging
import sys
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from dataclasses import replace
from functools import cache
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from crenel.bots.turn import Bot
from crenel.cli.setup import (
    Components,
    Encoding,
    GameId,
    Options,
    bot_maker,
    components_in,
    read_options,
)
from crenel.core.errors import BadSetup
from crenel.core.game import Game
from crenel.games import engine_class
from crenel.lab.errors import extra
from crenel.lab.running.plan import USUAL_TRIALS, Plan, Variant
from crenel.util.json_data import JsonObject
from crenel.util.quoting import quote, unknown

if TYPE_CHECKING:
    from crenel.lab.running.runner import Progress, RunSettings

app = typer.Typer(help="Playtest with bots: measure, compare and tune.", no_args_is_help=True)

LOG_SECONDS = 10

Out = Annotated[Path, typer.Option(metavar="DIR", help="Where the results go, and resume from.")]
Counts = Annotated[
    str | None, typer.Option(metavar="N,N", help="Player counts; by default all from 2.")
]
BotName = Annotated[str, typer.Option(metavar="NAME", help="Who plays: a level or module:Class.")]
Games = Annotated[int, typer.Option(metavar="N", help="Games for each player count.")]
Seed = Annotated[int, typer.Option(metavar="S", help="The same seed gives the same results.")]
Trials = Annotated[
    int | None,
    typer.Option(
        metavar="N",
        help=f"How many of the games also test each card, room and tactic; up to {USUAL_TRIALS:,} "
        "by default.",
    ),
]
Margin = Annotated[
    float, typer.Option(metavar="POINTS", help="Points of win share that are too few to matter.")
]
Jobs = Annotated[
    int | None, typer.Option(metavar="N", min=1, max=1024, help="Processes; by default one a core.")
]
Scheduler = Annotated[
    str | None, typer.Option(metavar="ADDRESS", help="Play on this Dask cluster instead.")
]


@app.command()
def report(
    game: GameId,
    out: Out,
    players: Counts = None,
    bot: BotName = "easy",
    games: Games = 1000,
    seed: Seed = 0,
    trials: Trials = None,
    margin: Margin = 3.0,
    skill: Annotated[
        str | None,
        typer.Option(metavar="A,B", help="Whether skill pays: A among Bs; --bot among random."),
    ] = None,
    option: Options = None,
    components: Components = None,
    encoding: Encoding = None,
    jobs: Jobs = None,
    scheduler: Scheduler = None,
) -> None:
    """Measure seats, length, the lead, skill, choices, and what is too strong or useless."""
    with extra("lab"):
        from crenel.lab.reports.report import report as run
    plan = Plan(game, _counts(players), bot, games, seed, trials, margin, _pair(skill), any_bot)
    [variant] = _with_files_read(game, [_baseline(components, option)], encoding)
    with _settings(jobs, scheduler, out) as settings:
        summary = run(plan, variant, out, settings)
    _print(summary, out)


@app.command()
def compare(
    game: GameId,
    variants: Annotated[
        list[str],
        typer.Argument(
            metavar="VARIANT...",
            help="A components file, a preset or NAME=VALUE; or several, joined by commas.",
        ),
    ],
    out: Out,
    players: Counts = None,
    bot: BotName = "easy",
    games: Games = 1000,
    seed: Seed = 0,
    other_seeds: Annotated[
        bool, typer.Option("--other-seeds", help="Give each variant seeds of its own.")
    ] = False,
    option: Options = None,
    components: Components = None,
    encoding: Encoding = None,
    jobs: Jobs = None,
    scheduler: Scheduler = None,
) -> None:
    """Say how each variant really differs from the game that --components and --option set up."""
    with extra("lab"):
        from crenel.lab.reports.compare import compare as run
    plan = Plan(game, _counts(players), bot, games, seed, make_bot=any_bot)
    baseline = _baseline(components, option)
    chosen = [baseline]
    for text in variants:
        name = f"{text} again" if text == baseline.name else text
        chosen.append(_variant(game, name, text, baseline))
    chosen = _with_files_read(game, chosen, encoding)
    with _settings(jobs, scheduler, out) as settings:
        summary = run(plan, chosen, out, settings, same_deals=not other_seeds)
    _print(summary, out)


@app.command()
def tune(
    game: GameId,
    out: Out,
    vary: Annotated[
        list[str],
        typer.Option(
            metavar="NAME=LOW..HIGH",
            help="An option, or a dotted path into the components with * for any text; "
            "may be repeated.",
        ),
    ],
    target: Annotated[
        list[str],
        typer.Option(
            metavar="NAME=LOW..HIGH",
            help="Or with <= or >=. For seat_edge, turns, worth, lead_changes, choices or cut_off; "
            "may be repeated.",
        ),
    ],
    candidates: Annotated[int, typer.Option(metavar="N", help="How many to try.")] = 40,
    search_games: Annotated[
        int, typer.Option(metavar="N", help="Games for each candidate and player count.")
    ] = 300,
    players: Counts = None,
    bot: BotName = "easy",
    games: Annotated[
        int, typer.Option(metavar="N", help="Fresh games of the winner, for each player count.")
    ] = 5000,
    seed: Seed = 0,
    trials: Trials = None,
    margin: Margin = 3.0,
    option: Options = None,
    components: Components = None,
    encoding: Encoding = None,
    jobs: Jobs = None,
    scheduler: Scheduler = None,
) -> None:
    """Search ranges for numbers that meet the targets, and confirm the winner on fresh seeds."""
    with extra("lab"):
        from crenel.lab.tuning.tuner import SearchSpace
        from crenel.lab.tuning.tuner import tune as run
    plan = Plan(game, _counts(players), bot, games, seed, trials, margin, make_bot=any_bot)
    search = SearchSpace(vary, target, candidates, search_games)
    [variant] = _with_files_read(game, [_baseline(components, option)], encoding)
    with _settings(jobs, scheduler, out) as settings:
        summary = run(plan, variant, search, out, settings)
    _print(summary, out)
    print(f"The winner is {out / 'components.toml'}")


def any_bot(name: str, game: Game, seed: int) -> Bot:
    return bot_maker(name)(game, seed)


def _counts(text: str | None) -> list[int]:
    try:
        return [] if text is None else [int(each) for each in text.split(",")]
    except ValueError:
        raise BadSetup(f"--players takes counts such as 2,3,4, not {quote(text)}") from None


def _pair(text: str | None) -> tuple[str, str] | None:
    if text is None:
        return None
    if text.count(",") != 1:
        raise BadSetup(f"--skill takes two bots, such as medium,easy, not {quote(text)}")
    strong, weak = text.split(",")
    return strong.strip(), weak.strip()


def _baseline(components: Path | None, options: list[str] | None) -> Variant:
    parts = [*([components.name] if components else []), *(options or [])]
    return Variant(",".join(parts) or "default", components, read_options(options))


def _variant(game: str, name: str, text: str, baseline: Variant) -> Variant:
    presets = engine_class(game).presets
    components, options = baseline.components, dict(baseline.options)
    for part in [text] if _is_file(text) else [each.strip() for each in text.split(",")]:
        if part == "default":
            components, options = None, {}
        elif part in presets:
            options |= presets[part]
        elif "=" in part and not _is_file(part):
            options |= read_options([part])
        elif "." in part or _is_file(part):
            components = Path(part)
        else:
            raise BadSetup(unknown("file or preset", part, ["default", *presets]))
    return Variant(name, components, options)


def _with_files_read(game: str, variants: list[Variant], encoding: str | None) -> list[Variant]:
    """So that a file is read, and its notes are told, once and not for every player count."""
    read: Callable[..., JsonObject | None] = cache(components_in)
    return [
        replace(v, components=read(game, v.components, encoding, v.options.get("rules_version")))
        for v in variants
    ]


def _is_file(text: str) -> bool:
    try:
        return Path(text).is_file()
    except OSError:
        return False


@contextmanager
def _settings(jobs: int | None, scheduler: str | None, out: Path) -> Iterator["RunSettings"]:
    """Shows progress on standard error: a bar on a terminal, or else a line now and then."""
    from rich import progress as rich
    from rich.console import Console

    from crenel.lab.running.runner import RunSettings

    if jobs and scheduler:
        raise BadSetup("give --jobs or --scheduler, not both")
    if scheduler:  # Dask logs tracebacks for what the lab reports in one line
        logging.disable(logging.ERROR)
    console = Console(stderr=True)
    columns = rich.BarColumn(), rich.TaskProgressColumn(), "{task.description}"
    bar = rich.Progress(
        *columns,
        rich.TimeRemainingColumn(),
        "left",
        console=console,
        transient=True,
        speed_estimate_period=120,
        disable=not console.is_terminal,
    )
    logged = time.monotonic()

    def show(progress: "Progress") -> None:
        nonlocal logged
        games = f"{progress.done:,} of {progress.total:,} games"
        if not bar.tasks:  # added late, so that games resumed do not count towards the pace
            bar.add_task(games, total=10**6, completed=int(progress.fraction * 10**6))
        task = bar.tasks[0]
        bar.update(task.id, description=games, completed=int(progress.fraction * 10**6))
        if not console.is_terminal and time.monotonic() > logged + LOG_SECONDS:
            logged = time.monotonic()
            left = f", about {task.time_remaining:,.0f} s left" if task.time_remaining else ""
            print(games + left, file=sys.stderr, flush=True)

    try:
        with bar:
            yield RunSettings(jobs, scheduler, show)
    except KeyboardInterrupt:
        print(f"Stopped. {out} keeps the games played; the same command resumes.", file=sys.stderr)
        raise typer.Exit(130) from None


def _print(summary: JsonObject, out: Path) -> None:
    from crenel.lab.reports.findings import caveat

    for finding in summary["findings"]:
        print(finding["headline"], *(f"  {detail}" for detail in finding["details"]), "", sep="\n")
    brackets = f"Brackets hold {summary['confidence']:.0%} confidence intervals."
    print(brackets, caveat(summary["bot"]))
    print(f"The report is {out / 'report.html'}")
