"""crenel score"""

import json
from pathlib import Path
from typing import Annotated

import typer

from crenel.cli.setup import Components, Encoding, chosen_game
from crenel.core.errors import CrenelError
from crenel.core.internals import engine_of
from crenel.util.files import parsed_json, read_text
from crenel.util.json_data import JsonObject


def score(
    file: Annotated[Path, typer.Argument(metavar="CASTLE.json", help="A castle file.")],
    as_json: Annotated[bool, typer.Option("--json", help="Print the answer as JSON.")] = False,
    components: Components = None,
    encoding: Encoding = None,
) -> None:
    """Score a castle of Mad King Ludwig, tile by tile. An illegal castle exits with status 1."""
    from crenel.games.ludwig.formats.castle_file import CASTLE_FILE_LIMIT, score_castle
    from crenel.games.ludwig.game import Ludwig

    data = parsed_json(read_text(file, CASTLE_FILE_LIMIT, CrenelError), CrenelError, str(file))
    engine = engine_of(chosen_game("ludwig", None, None, components, encoding))
    assert isinstance(engine, Ludwig)
    answer: JsonObject = dict(score_castle(engine.config, data, str(file)))
    tiles = answer.pop("castle")["tiles"]
    if as_json:
        print(json.dumps(answer))
    elif "illegal" in answer:
        name = " ".join(data["tiles"][answer["tile"]]["name"].split())
        print(f"Illegal: tile {answer['tile'] + 1} ({name}): {answer['reason']}.")
    else:
        print(_sheet(answer, tiles))
    if "illegal" in answer:
        raise typer.Exit(1)


def _sheet(answer: JsonObject, tiles: list[JsonObject]) -> str:
    rows = [(t["score"], t["name"] + (" (complete)" if t["complete"] else "")) for t in tiles]
    rows.append((answer["total"], "Total"))
    rows += [(card["points"], f"Bonus card {card['id']}") for card in answer["bonus_cards"]]
    if answer["money_points"]:
        rows.append((answer["money_points"], "Money"))
    if len(rows) > len(tiles) + 1:
        beside = answer["bonus_points"] + answer["money_points"]
        rows.append((answer["total"] + beside, "Total with Bonus cards and money"))
    return "\n".join(f"{points:4}  {label}" for points, label in rows)
