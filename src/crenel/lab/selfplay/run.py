"""Makes a dataset, or goes on with one."""

from collections.abc import Iterator
from contextlib import closing, contextmanager
from dataclasses import replace
from pathlib import Path

from filelock import FileLock, Timeout

from crenel.envs.datasets import Dataset, load
from crenel.envs.datasets._manifest import FORMAT, MANIFEST, Manifest
from crenel.envs.datasets._parts import RECORDS
from crenel.lab.errors import LabError
from crenel.lab.running.observing import playtest_of
from crenel.lab.running.runner import Runner, RunSettings, folder_errors
from crenel.lab.running.store import check_same_run
from crenel.lab.running.workers import start_workers
from crenel.lab.selfplay.playing import SelfPlay
from crenel.lab.selfplay.store import DatasetStore
from crenel.records.provenance import provenance
from crenel.util.atomic import remove_drafts
from crenel.util.json_data import JsonObject
from crenel.util.quoting import quote

LOCK = ".crenel.lock"
# Games in a file, where they are short and where they are long. A reader holds one file at a time.
SHORT_GAMES, LONG_GAMES = 1000, 100


def selfplay(series: SelfPlay, folder: Path, settings: RunSettings) -> Dataset:
    """Returns once the folder holds the series' games, and any more that it had."""
    with folder_errors(folder), _claimed(folder, _manifest(series)) as manifest:
        store = DatasetStore(folder, manifest)
        series = replace(series, games=max(series.games, manifest.games))
        with closing(start_workers(settings.jobs, settings.scheduler)) as workers:
            runner = Runner(store, workers, settings)
            runner.expect([series])
            try:
                runner.play([series])
            finally:
                store.save()
        return load(folder)


def _manifest(series: SelfPlay) -> Manifest:
    game = series.game
    return Manifest(
        **provenance(game, series.seed),
        format=FORMAT,
        players=game.players,
        bots=[bot.name for bot in series.bots],
        games_per_file=SHORT_GAMES if playtest_of(game).is_quick else LONG_GAMES,
        games=0,
        components=game.components,
    )


@contextmanager
def _claimed(folder: Path, fresh: Manifest) -> Iterator[Manifest]:
    """The folder's manifest, while no other run can write there."""
    folder.mkdir(parents=True, exist_ok=True)
    _manifest_for(folder, fresh)  # so that not even a lock is left in a folder that is refused
    try:
        lock = FileLock(folder / LOCK, timeout=0).acquire()
    except Timeout:
        raise LabError(f"another run is using {folder}") from None
    with lock:
        manifest = _manifest_for(folder, fresh)
        if manifest is fresh:
            fresh.write(folder)
        remove_drafts(folder)
        remove_drafts(folder / RECORDS)
        yield manifest


def _manifest_for(folder: Path, fresh: Manifest) -> Manifest:
    names = sorted(path.name for path in folder.iterdir() if not path.name.startswith("."))
    if MANIFEST not in names:
        if names:
            raise LabError(
                f"{folder} holds {quote(names[0])} and no dataset; choose a new or empty folder"
            )
        return fresh
    earlier = Manifest.read(folder)
    if names == [MANIFEST] and not earlier.games:  # as when a bot failed in its first game
        return fresh
    check_same_run(folder, _command(earlier), _command(fresh))
    return earlier


def _command(manifest: Manifest) -> JsonObject:
    """What decides the games, in the words that a refusal uses."""
    return {
        "game": manifest.game,
        "players": manifest.players,
        "rules version": manifest.rules_version,
        "bots": ",".join(manifest.bots if len(set(manifest.bots)) > 1 else manifest.bots[:1]),
        "seed": manifest.seed,
        **{f"option {name}": value for name, value in manifest.options.items()},
        "options": manifest.options,
        "components": manifest.components,
        "Crenel version": manifest.version,
    }
