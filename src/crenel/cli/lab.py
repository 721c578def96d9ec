"""`crenel lab`: playtests by the thousand."""

from collections.abc import Callable
from dataclasses import replace
from functools import cache
from pathlib import Path
from typing import Annotated

import typer

from crenel.cli.lab_progress import progress_shown
from crenel.cli.running import Jobs, Scheduler, run_settings
from crenel.cli.setup import (
    Components,
    Encoding,
    GameId,
    Options,
    any_bot,
    read_options,
    reading_of,
)
from crenel.components.notes import Reading
from crenel.core.errors import BadSetup
from crenel.core.print_order import Language
from crenel.games import engine_class
from crenel.lab.errors import extra
from crenel.lab.running.plan import USUAL_TRIALS, Plan, Variant
from crenel.util.json_data import JsonObject
from crenel.util.quoting import quote, unknown

app = typer.Typer(help="Playtest with bots: measure, compare and tune.", no_args_is_help=True)

FOR_RECORDS = ("game", "out", "records", "players", "language", "jobs")

Out = Annotated[Path, typer.Option(metavar="DIR", help="Where the results go, and resume from.")]
Counts = Annotated[
    str | None,
    typer.Option(metavar="N,N", help="Player counts; by default all from 2. Ludwig also takes 1."),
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
MaxTrials = Annotated[
    int | None,
    typer.Option(
        metavar="N",
        help="Trials double, up to this many, for whatever is still unclear. By default 32 times "
        "--trials for Ascension's quick bots, and otherwise twice.",
    ),
]
ReportLanguage = Annotated[
    Language, typer.Option(case_sensitive=False, help="Of findings and report.")
]
Margin = Annotated[
    float, typer.Option(metavar="POINTS", help="Points of win share that are too few to matter.")
]


@app.command()
def report(
    context: typer.Context,
    game: GameId,
    out: Annotated[
        Path | None,
        typer.Option(
            metavar="DIR", help="Where the results go, and resume from. Bots' games need it."
        ),
    ] = None,
    records: Annotated[
        Path | None,
        typer.Option(
            metavar="DIR", help="Report on the records in this folder or zip, and play nothing."
        ),
    ] = None,
    players: Counts = None,
    bot: BotName = "easy",
    games: Games = 1000,
    seed: Seed = 0,
    trials: Trials = None,
    max_trials: MaxTrials = None,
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
    language: ReportLanguage = "en",
) -> None:
    """Measure seats, length, the lead, skill, choices, and what is too strong or useless."""
    if records is not None:
        _report_records(context, game, records, out, _counts(players), language)
        return
    if out is None:
        raise BadSetup(
            "give --out DIR for the results, or --records DIR to read games already played"
        )
    with extra("lab"):
        from crenel.lab.reports.report import report as run
    plan = Plan(
        game, _counts(players), bot, games, seed, trials, margin, _pair(skill), any_bot, max_trials
    )
    [variant] = _with_files_read(game, [_baseline(components, option)], encoding)
    with run_settings(jobs, scheduler, out) as settings:
        summary = run(plan, variant, out, settings, language)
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
    trials: Trials = None,
    max_trials: MaxTrials = None,
    margin: Margin = 3.0,
    other_seeds: Annotated[
        bool, typer.Option("--other-seeds", help="Give each variant seeds of its own.")
    ] = False,
    option: Options = None,
    components: Components = None,
    encoding: Encoding = None,
    jobs: Jobs = None,
    scheduler: Scheduler = None,
    language: ReportLanguage = "en",
) -> None:
    """Say how each variant really differs from the game that --components and --option set up."""
    with extra("lab"):
        from crenel.lab.reports.compare import compare as run
    plan = Plan(game, _counts(players), bot, games, seed, trials, margin, None, any_bot, max_trials)
    baseline = _baseline(components, option)
    chosen = [baseline]
    for text in variants:
        name = f"{text} again" if text == baseline.name else text
        chosen.append(_variant(game, name, text, baseline))
    chosen = _with_files_read(game, chosen, encoding)
    with run_settings(jobs, scheduler, out) as settings:
        summary = run(plan, chosen, out, settings, not other_seeds, language)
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
            help="Or with <= or >=. For seat_edge, turns, lead_changes, choices, cut_off or score; "
            "or for worth, playable, played or took_effect, of all cards or of one, as in "
            "worth.thief>=3. May be repeated.",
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
    max_trials: MaxTrials = None,
    margin: Margin = 3.0,
    option: Options = None,
    components: Components = None,
    encoding: Encoding = None,
    jobs: Jobs = None,
    scheduler: Scheduler = None,
    language: ReportLanguage = "en",
) -> None:
    """Search ranges for numbers that meet the targets, and confirm the winner on fresh seeds."""
    with extra("lab"):
        from crenel.lab.tuning.tuner import SearchSpace
        from crenel.lab.tuning.tuner import tune as run
    plan = Plan(game, _counts(players), bot, games, seed, trials, margin, None, any_bot, max_trials)
    search = SearchSpace(vary, target, candidates, search_games)
    [variant] = _with_files_read(game, [_baseline(components, option)], encoding)
    with run_settings(jobs, scheduler, out) as settings:
        summary = run(plan, variant, search, out, settings, language)
    _print(summary, out)


def _report_records(
    context: typer.Context,
    game: str,
    records: Path,
    out: Path | None,
    counts: list[int],
    language: str,
) -> None:
    for option in context.command.params:
        name = option.name or ""
        if name not in FOR_RECORDS and context.params[name] not in (option.default, (), []):
            raise BadSetup(f"{option.opts[0]} is for bots' games, and does not go with --records")
    with extra("lab"):
        from crenel.lab.reports.records import report_records
    with progress_shown("files") as show:
        summary = report_records(game, records, out, counts, language, show)
    _print(summary, out)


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
    read: Callable[..., Reading] = cache(reading_of)

    def whole(variant: Variant) -> Variant:
        reading = read(game, variant.components, encoding, variant.options.get("rules_version"))
        options = {**reading.options, **variant.options}
        return replace(variant, components=reading.components, options=options)

    return [whole(variant) if variant.components else variant for variant in variants]


def _is_file(text: str) -> bool:
    try:
        return Path(text).is_file()
    except OSError:
        return False


def _print(summary: JsonObject, out: Path | None) -> None:
    from crenel.lab.reports.findings.records import variant_name
    from crenel.lab.reports.findings.summary import caveat
    from crenel.lab.words import Words

    words, variants, shown = (
        Words(summary["game"], summary["language"]),
        summary.get("variants", []),
        None,
    )
    is_mixed = len(variants) > (1 if summary["kind"] == "records" else 2)
    for finding in summary["findings"]:
        if is_mixed and finding.get("variant") != shown:
            variant = variants[shown := finding["variant"]]
            name = variant_name(words, variant) if summary["kind"] == "records" else variant["name"]
            print(f"== {name} ==", end="\n\n")
        print(finding["headline"], *(f"  {detail}" for detail in finding["details"]), "", sep="\n")
    brackets = words("brackets", confidence=words.percent(summary["confidence"]))
    print(words.sentences([brackets, caveat(words, summary)]))
    print(
        words("cli.no_out") if out is None else words("cli.report", file=str(out / "report.html"))
    )
    if out is not None and summary["kind"] == "tune":
        print(words("cli.winner", file=str(out / "components.toml")))
