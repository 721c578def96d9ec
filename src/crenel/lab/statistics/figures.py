"""The figures of recorded games: the same as for the bots' own."""

from collections.abc import Iterable

from crenel.lab.running.observing import observed
from crenel.lab.statistics.results import Figures
from crenel.lab.statistics.series import GameStats
from crenel.records.record import Record


def figures_of(records: Iterable[Record]) -> list[Figures]:
    """One item for each set-up that has a finished game, fewest players first.

    Unfinished games are passed over. Raises BadRecord for one that does not replay.
    """
    by_setup: dict[tuple[str, str], GameStats] = {}
    for number, record in enumerate(records):
        state, setup = record.replay(), (record.game.id, record.game._setup)
        if state.outcome is not None:
            stats = by_setup.setdefault(setup, GameStats(record.game))
            stats.add(observed(state).result(number, record.seed))
    all_stats = sorted(by_setup.values(), key=lambda stats: stats.players)
    counts = [stats.players for stats in all_stats]
    return [stats.figures(counts) for stats in all_stats]
