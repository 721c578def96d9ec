"""`crenel lab report --records`: how games that were already played went."""

from collections import Counter
from collections.abc import Callable, Sequence
from dataclasses import dataclass, field
from pathlib import Path
from typing import Literal, TypedDict

from crenel.core.errors import BadRecord
from crenel.core.game import Game
from crenel.games import engine_class
from crenel.lab.errors import LabError
from crenel.lab.reports.changes import changes_from_default
from crenel.lab.reports.findings.summary import with_findings
from crenel.lab.reports.outputs import RecordedRow, check_records_folder, write_rows, write_summary
from crenel.lab.reports.record_files import RecordFile, record_files
from crenel.lab.reports.report import heading, variant_json
from crenel.lab.running.observing import observed
from crenel.lab.running.runner import Progress, folder_errors
from crenel.lab.statistics.series import GameStats
from crenel.lab.words import Words, readable
from crenel.records.record import Record
from crenel.util.json_data import JsonObject, canonical_json

Why = Literal["unreadable", "other_game", "other_players", "repeated"]


class Skipped(TypedDict):
    file: str
    why: Why
    detail: str  # the fault, the other game, its players or the first such file


class Unfinished(TypedDict):
    file: str
    players: int
    turns: int


@dataclass
class Group:
    """The games of one variant."""

    game: Game
    stats: dict[int, GameStats] = field(default_factory=dict)  # by player count
    rows: list[RecordedRow] = field(default_factory=list)
    unfinished: list[Unfinished] = field(default_factory=list)


def report_records(
    game: str,
    records: Path,
    folder: Path | None = None,
    players: Sequence[int] = (),
    language: str = "en",
    progress: Callable[[Progress], object] = lambda progress: None,
) -> JsonObject:
    """Sums up the records in a folder or zip, and names the other files. `folder` gets a report."""
    engine_class(game)
    words = Words(game, language)
    if folder is not None:
        check_records_folder(folder)
    reader = RecordReader(game, players)
    with record_files(records, folder) as files:
        for done, file in enumerate(files, 1):
            reader.read(file)
            progress(Progress(done, len(files), done / len(files)))
    if not reader.groups:
        raise LabError(_why_nothing(game, records, reader.skipped))
    groups = sorted(
        reader.groups.values(), key=lambda each: (-len(each.rows), -len(each.unfinished))
    )
    variants, others = [], 0
    for group in groups:
        listed = changes_from_default(group.game)
        others += bool(listed)
        counts = sorted(group.stats)
        variants.append(
            {
                **variant_json(f"variant {others}" if listed else "default", group.game),
                "changes": listed,
                "games": len(group.rows),
                "tables": [group.stats[count].figures(counts) for count in counts],
                "unfinished": group.unfinished,
            }
        )
    summary = {
        **heading("records", game, sorted({count for each in groups for count in each.stats})),
        "games": sum(len(group.rows) for group in groups),
        "shared_deals": sum(n for n in reader.deals.values() if n > 1),
        "variants": variants,
        "skipped": sorted(reader.skipped, key=lambda each: each["file"]),
    }
    if folder is None:
        return with_findings(summary, words)
    with folder_errors(folder):
        folder.mkdir(parents=True, exist_ok=True)
        write_rows(folder, [(v["name"], g.rows) for v, g in zip(variants, groups, strict=True)])
        return write_summary(folder, summary, words)


class RecordReader:
    def __init__(self, game: str, players: Sequence[int]) -> None:
        self._game, self._players = game, players
        self.groups: dict[str, Group] = {}
        self.skipped: list[Skipped] = []
        self.deals: Counter[tuple[int, int, int]] = Counter()  # of finished games
        self._groups: dict[str, Group] = {}  # by set-up, so that a variant is told apart only once
        self._first: dict[tuple[int, int, str], str] = {}

    def read(self, file: RecordFile) -> None:
        name = file.name
        try:
            record = Record.from_json(file.read())
            if record.game.id != self._game:
                self._skip(name, "other_game", record.game.id)
            elif self._players and record.game.players not in self._players:
                self._skip(name, "other_players", str(record.game.players))
            else:
                self._add(name, record)
        except BadRecord as error:
            self._skip(name, "unreadable", str(error).removeprefix("record: "))

    def _add(self, name: str, record: Record) -> None:
        game, state = record.game, record.replay()
        group = self._group_of(game)
        identity = id(group), hash(record.moves), record.digest
        if identity in self._first:
            self._skip(name, "repeated", self._first[identity])
            return
        self._first[identity] = name
        observer = observed(state)
        if state.outcome is None:
            group.unfinished.append(
                {"file": name, "players": game.players, "turns": observer.turns}
            )
            return
        result = observer.result(len(group.rows), record.seed)
        if game.players not in group.stats:
            group.stats[game.players] = GameStats(game)
        group.stats[game.players].add(result)
        group.rows.append((name, result._replace(funnel=None, moves=None)))
        self.deals[id(group), game.players, record.seed] += 1

    def _group_of(self, game: Game) -> Group:
        if game._setup not in self._groups:
            variant = canonical_json([dict(game.options), game.components, game.rules_version])
            self._groups[game._setup] = self.groups.setdefault(variant, Group(game))
        return self._groups[game._setup]

    def _skip(self, name: str, why: Why, detail: str) -> None:
        self.skipped.append({"file": name, "why": why, "detail": readable(detail)})


def _why_nothing(game: str, records: Path, skipped: list[Skipped]) -> str:
    causes = {
        "unreadable": "{}",
        "other_game": "a record of {}",
        "other_players": "a game for {}",
    }
    named = [
        f"{each['file']}: {causes[each['why']].format(each['detail'])}" for each in skipped[:3]
    ]
    if len(skipped) > len(named):
        named.append(f"and {len(skipped) - len(named):,} more")
    return f"{records} has no record of {game} to read" + (
        f" ({'; '.join(named)})" if named else ""
    )
