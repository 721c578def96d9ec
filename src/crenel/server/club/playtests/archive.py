"""A playtest as one archive: each ended game's record, and a spreadsheet with a row a seat."""

import csv
import io
import zipfile
from collections.abc import Mapping
from datetime import UTC, datetime

from crenel.components.spreadsheets.columns import text_cell
from crenel.server.answers.playtests import QUESTIONS, PlaytestTable

HEADINGS = (
    "table", "created_utc", "status", "players", "game_seconds", "moves", "seat", "kind", "name",
    "bot", "left", "seconds", "score", "place", *QUESTIONS, "comment",
)  # fmt: skip


def archive(tables: list[PlaytestTable], records: Mapping[str, str]) -> bytes:
    out = io.BytesIO()
    with zipfile.ZipFile(out, "w", zipfile.ZIP_DEFLATED) as zipped:
        # With a mark, or Excel reads it in the computer's old code page.
        zipped.writestr("games.csv", _spreadsheet(tables).encode("utf-8-sig"))
        for table_id, text in records.items():
            zipped.writestr(f"records/{table_id}.json", text)
    return out.getvalue()


def _spreadsheet(tables: list[PlaytestTable]) -> str:
    out = io.StringIO()
    writer = csv.DictWriter(out, HEADINGS, extrasaction="ignore")
    writer.writeheader()
    for table in reversed(tables):
        game = {
            "table": table["id"],
            "created_utc": f"{datetime.fromtimestamp(table['created_at'], UTC):%Y-%m-%d %H:%M:%S}",
            "status": table["status"],
            "players": len(table["seats"]),
            "game_seconds": table["seconds"],
            "moves": table["moves"],
        }
        for number, seat in enumerate(table["seats"], 1):
            row = {**game, **seat, "seat": number, **(seat["feedback"] or {})}
            writer.writerow({k: text_cell(v) if isinstance(v, str) else v for k, v in row.items()})
    return out.getvalue()
