"""A tournament's standings as CSV, with each entrant's rounds."""

import csv
import io

from crenel.components.spreadsheets.columns import text_cell
from crenel.server.answers.tournaments import TournamentState
from crenel.server.swiss.standings import points_for

TOTALS = ("rank", "name", "points", "rival_points", "wins", "played", "status")
OF_A_ROUND = ("table", "seat", "place", "score", "points")


def standings_csv(tournament: TournamentState) -> str:
    rows: dict[str, dict[str, object]] = {
        each["id"]: {**each, "name": text_cell(each["name"] or "")}
        for each in tournament["standings"]
    }
    headings = list(TOTALS)
    for played in tournament["rounds"]:
        table, seat, place, score, points = (f"round_{played['number']}_{k}" for k in OF_A_ROUND)
        headings += [table, seat, place, score, points]
        for player in played["byes"]:
            rows[player] |= {table: "bye", points: points_for([1], tournament["table_size"])[0]}
        for each in played["tables"]:
            result = {place: each["places"], score: each["scores"], points: each["points"]}
            for number, player in enumerate(each["players"]):
                rows[player] |= {table: each["number"], seat: number + 1}
                rows[player] |= {key: values[number] for key, values in result.items() if values}
    out = io.StringIO()
    out.write("\ufeff")  # or Excel reads it in the computer's old code page
    writer = csv.DictWriter(out, headings, extrasaction="ignore", lineterminator="\n")
    writer.writeheader()
    writer.writerows(rows.values())
    return out.getvalue()
