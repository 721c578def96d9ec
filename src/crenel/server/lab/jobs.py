"""What workers do for designers."""

from contextlib import suppress
from pathlib import Path
from typing import TYPE_CHECKING, NamedTuple

from crenel import games
from crenel.core.errors import BadComponents, BadSetup
from crenel.core.options import checked_options
from crenel.server import answers
from crenel.server.tables.replay import Setup
from crenel.server.workers.jobs import GameSpec
from crenel.util.json_data import JsonObject

if TYPE_CHECKING:
    from crenel.lab.running.runner import Progress

PROGRESS_FILE, STOP_FILE, OUT = "progress", "stop", "out"


class Playtest(NamedTuple):
    kind: str
    name: str
    setup: GameSpec
    bot: str
    games: int
    seed: int
    trials: bool


def check(game: str, options: JsonObject, components: JsonObject) -> answers.CheckedVariant:
    """The variant in full, and why any player count cannot play it. Raises if none can."""
    counts = games.engine_class(game).player_counts
    errors = {}
    for players in counts:
        try:
            loaded = games.load_exactly(game, players, options, components)
        except (BadComponents, BadSetup) as error:
            errors[players] = error
    if len(errors) == len(counts):
        raise errors[counts[0]]
    return {
        "options": {**loaded.options, **_version_in(options)},
        "components": loaded.components,
        "faults": [{"players": count, "message": str(error)} for count, error in errors.items()],
        "fault": None,
    }


def export(game: str, options: JsonObject, components: JsonObject, form: str) -> answers.Exported:
    whole = games.load_components(game, components)
    table, offered = games.components_table(game), games.engine_class(game).offered_options
    version = _version_in(options)
    chosen = checked_options(offered, {key: options[key] for key in options.keys() - version})
    changed = [each.name for each in offered if chosen.get(each.name, each.default) != each.default]
    changed, chosen = [*changed, *version], chosen | version
    if form == "csv":
        return {"text": table.to_csv(whole), "left_out": table.left_out(whole) + changed}
    flags = "".join(f" --option {name}={chosen[name]}" for name in changed)
    text = (f"# Play this variant with{flags}\n\n" if flags else "") + games.components_toml(
        game, whole
    )
    return {"text": text, "left_out": changed}


def _version_in(options: JsonObject) -> JsonObject:
    """A variant is for the latest rules, unless it names others."""
    return {name: options[name] for name in options.keys() & {"rules_version"}}


def playtest(asked: Playtest, folder: Path) -> JsonObject | None:
    """The findings, or None if it was stopped. It tells its progress in a file."""
    from crenel.lab.errors import Cancelled
    from crenel.lab.reports.compare import compare
    from crenel.lab.reports.outputs import write_translation
    from crenel.lab.reports.report import report
    from crenel.lab.running.plan import Plan, Variant
    from crenel.lab.running.runner import RunSettings
    from crenel.lab.words import LANGUAGES

    def tell(progress: "Progress") -> None:
        with (folder / PROGRESS_FILE).open("a", encoding="utf-8") as file:
            file.write(f"{progress.fraction:.4f}\n")

    setup, out = asked.setup, folder / OUT
    trials = None if asked.trials else 0
    plan = Plan(setup.game, [setup.players], asked.bot, asked.games, asked.seed, trials)
    name = "default (changed)" if asked.name == "default" else asked.name
    variant = Variant(name, setup.components, setup.options)
    settings = RunSettings(jobs=1, progress=tell, cancelled=(folder / STOP_FILE).exists)
    try:
        if asked.kind == "compare":
            summary = compare(plan, [Variant(), variant], out, settings)
        else:
            summary = report(plan, variant, out, settings)
    except Cancelled:
        return None
    # In every language, so that the page's can change once the run is over.
    others = [language for language in LANGUAGES if language != summary["language"]]
    translations = {each: write_translation(out, summary, each)["findings"] for each in others}
    played = Setup.of(setup.load()).digest  # by which a playtest link finds this run
    return {"findings": summary["findings"], "translations": translations, "setup": played}


def progress_in(folder: Path) -> float:
    with suppress(OSError, ValueError, IndexError):
        return float((folder / PROGRESS_FILE).read_bytes().split()[-1])
    return 0


def files_made(folder: Path) -> dict[str, bytes]:
    paths = filter(Path.is_file, (folder / OUT).rglob("*"))
    return {path.relative_to(folder / OUT).as_posix(): path.read_bytes() for path in paths}
