"""Writes a run's files. Each appears whole or not at all."""

import json
from collections.abc import Iterable
from itertools import islice
from pathlib import Path

import pyarrow as pa
import pyarrow.parquet as pq

from crenel.lab.reports.pages import page
from crenel.lab.running.playing import GameResult, Series
from crenel.lab.running.store import GameStore
from crenel.lab.statistics.series import SeriesStats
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


def write_games(folder: Path, store: GameStore, named: Iterable[tuple[str, Series]]) -> None:
    with atomic_write(folder / "games.parquet") as path, pq.ParquetWriter(path, COLUMNS) as writer:
        for name, series in named:
            games = store.games(series)
            while group := list(islice(games, ROW_GROUP)):
                columns = dict(zip(GameResult._fields, zip(*group, strict=True), strict=True))
                columns["variant"] = (name,) * len(group)
                columns["players"] = (series.game.players,) * len(group)
                writer.write_table(pa.table({n: columns[n] for n in COLUMNS.names}, COLUMNS))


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


def write_summary(folder: Path, summary: JsonObject) -> None:
    write_text(folder / "report.html", page(summary))
    write_text(folder / "summary.json", json.dumps(summary, indent=1, allow_nan=False) + "\n")


def write_text(target: Path, text: str) -> None:
    with atomic_write(target) as path:
        path.write_text(text, encoding="utf-8", newline="\n")
