"""Writes a run's files. Each appears whole or not at all."""

import json
from collections.abc import Iterable
from contextlib import suppress
from itertools import islice
from pathlib import Path

import pyarrow as pa
import pyarrow.parquet as pq

from crenel.lab.errors import LabError
from crenel.lab.reports.findings.summary import with_findings
from crenel.lab.reports.pages import page
from crenel.lab.running.observing import GameResult
from crenel.lab.running.playing import Series
from crenel.lab.running.runner import folder_errors
from crenel.lab.running.store import NAME, RESULTS, GameStore
from crenel.lab.statistics.series import SeriesStats
from crenel.lab.words import Words, readable
from crenel.records.record import Record
from crenel.util.atomic import atomic_write
from crenel.util.json_data import JsonObject

ROW_GROUP = 10_000
COLUMNS = pa.schema(
    {
        "variant": pa.string(),
        "players": pa.int8(),
        "number": pa.int64(),
        "seed": pa.int64(),
        "reason": pa.string(),
        "cut_off": pa.bool_(),
        "winners": pa.list_(pa.int8()),
        "scores": pa.list_(pa.int32()),
        "turns": pa.int32(),
        "decisions": pa.int32(),
        "choices": pa.int32(),
        "idle": pa.int32(),
        "lead_changes": pa.int32(),
        "halfway_leader": pa.int8(),
    }
)
# A record's seed may have 128 bits, and is in its file.
RECORDED_COLUMNS = COLUMNS.remove(COLUMNS.get_field_index("seed")).append(
    pa.field("file", pa.string())
)

RecordedRow = tuple[str, GameResult]  # with its file's name


def write_games(folder: Path, store: GameStore, named: Iterable[tuple[str, Series]]) -> None:
    with atomic_write(folder / "games.parquet") as path, pq.ParquetWriter(path, COLUMNS) as writer:
        for name, series in named:
            games = store.games(series)
            while group := list(islice(games, ROW_GROUP)):
                columns = dict(zip(GameResult._fields, zip(*group, strict=True), strict=True))
                columns["variant"] = (readable(name),) * len(group)
                columns["players"] = (series.game.players,) * len(group)
                writer.write_table(pa.table({n: columns[n] for n in COLUMNS.names}, COLUMNS))


def write_rows(folder: Path, named: Iterable[tuple[str, list[RecordedRow]]]) -> None:
    rows = [
        {**game._asdict(), "variant": name, "players": len(game.scores), "file": file}
        for name, games in named
        for file, game in games
    ]
    with atomic_write(folder / "games.parquet") as path:
        pq.write_table(pa.Table.from_pylist(rows, RECORDED_COLUMNS), path)


def check_records_folder(folder: Path) -> None:
    """A report on records may replace an earlier one, and nothing else."""
    with folder_errors(folder):
        if folder.is_file():
            raise FileExistsError(0, "", str(folder))
        with suppress(FileNotFoundError, ValueError, LookupError, TypeError):
            if json.loads((folder / "summary.json").read_bytes())["kind"] == "records":
                return
        for name in (*RESULTS, NAME):
            if name != "components.toml" and (folder / name).exists():
                raise LabError(f"{folder} already has a {name}; choose another folder")


def write_records(folder: Path, stats: SeriesStats, prefix: str = "") -> list[dict[str, str | int]]:
    """Saves the odd games, and lists them."""
    (folder / "records").mkdir(exist_ok=True)
    listed: list[dict[str, str | int]] = []
    for why, game in stats.odd_games():
        state = stats.series.game.new(game.seed)
        assert game.moves is not None, "the oddest of a series is the oddest of its batch"
        for move in game.moves:
            state.play(move)
        name = f"records/{prefix}{stats.players}p-{game.number}.json"
        write_text(folder / name, Record.of(state).to_json())
        listed.append({"why": why, "number": game.number, "turns": game.turns, "record": name})
    return listed


def write_summary(folder: Path, figures: JsonObject, words: Words) -> JsonObject:
    """Gives the summary as it was written, with its findings."""
    summary = with_findings(figures, words)
    write_text(folder / "report.html", page(summary))
    write_text(folder / "summary.json", json.dumps(summary, indent=1, allow_nan=False) + "\n")
    return summary


def write_translation(folder: Path, summary: JsonObject, language: str) -> JsonObject:
    """Writes `report.LANGUAGE.html` beside the report, and gives the summary in that language."""
    translated = with_findings(summary, Words(summary["game"], language))
    write_text(folder / f"report.{language}.html", page(translated))
    return translated


def write_text(target: Path, text: str) -> None:
    with atomic_write(target) as path:
        path.write_text(text, encoding="utf-8", newline="\n")
