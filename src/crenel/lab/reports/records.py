"""`crenel lab report --records`: how games that were already played went."""

import os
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
from crenel.lab.reports.report import heading, variant_json
from crenel.lab.running.observing import observed
from crenel.lab.running.runner import Progress, folder_errors
from crenel.lab.statistics.series import GameStats
from crenel.lab.words import Words, readable
from crenel.records.record import RECORD_LIMIT, Record
from crenel.util.files import read_bytes
from crenel.util.json_data import JsonObject, canonical_json

FILES_LIMIT = 200_000
# What `crenel match` writes beside its records.
MATCH_INDEX = "games.jsonl"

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
    """Sums up every record under `records`, and names the other files. `folder` gets the report."""
    engine_class(game)
    words = Words(game, language)
    if folder is not None:
        check_records_folder(folder)
    reader = RecordReader(game, players, records if records.is_dir() else records.parent)
    files = reader.files(records, folder)
    for done, path in enumerate(files, 1):
        reader.read(path)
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
    def __init__(self, game: str, players: Sequence[int], root: Path) -> None:
        self._game, self._players, self._root = game, players, root
        self.groups: dict[str, Group] = {}
        self.skipped: list[Skipped] = []
        self.deals: Counter[tuple[int, int, int]] = Counter()  # of finished games
        self._groups: dict[str, Group] = {}  # by set-up, so that a variant is told apart only once
        self._first: dict[tuple[int, int, str], str] = {}

    def files(self, records: Path, out: Path | None) -> list[Path]:
        """In order of their names, without the lab's own results."""
        if not records.is_dir():
            if not records.exists():
                raise LabError(f"{records}: there is no such folder")
            return [records]
        ours = {"report.html", "summary.json", "games.parquet"}
        found: list[Path] = []
        for place, folders, names in os.walk(records, onerror=self._closed_folder):
            here = Path(place)
            passed = {MATCH_INDEX} | (ours if out and here.resolve() == out.resolve() else set())
            links = [name for name in folders if (here / name).is_symlink()]
            found += [here / name for name in (*names, *links) if name not in passed]
            if len(found) > FILES_LIMIT:
                raise LabError(f"{records} has more than the limit of {FILES_LIMIT:,} files")
        return sorted(found)

    def _closed_folder(self, error: OSError) -> None:
        self._skip(self._name(Path(error.filename)), "unreadable", error.strerror or "")

    def read(self, path: Path) -> None:
        name = self._name(path)
        try:
            if not os.path.isfile(path):  # noqa: PTH113 (Path's raises where a folder is closed)
                raise BadRecord("not a plain file")  # reading a pipe would wait for ever
            record = Record.from_json(read_bytes(path, RECORD_LIMIT, BadRecord))
            if record.game.id != self._game:
                self._skip(name, "other_game", record.game.id)
            elif self._players and record.game.players not in self._players:
                self._skip(name, "other_players", str(record.game.players))
            else:
                self._add(name, record)
        except BadRecord as error:
            cause = str(error).removeprefix("record: ").removeprefix(f"{path}: ")
            self._skip(name, "unreadable", cause)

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

    def _name(self, path: Path) -> str:
        name = readable(path.relative_to(self._root).as_posix())
        return "".join(each if each.isprintable() or each == "\u3000" else "?" for each in name)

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
