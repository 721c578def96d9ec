"""Writes the client's types from the server's OpenAPI description, by openapi-typescript."""

import argparse
import json
import runpy
import tempfile
from pathlib import Path

from crenel.games import GAMES
from crenel.server.routes.description import describe
from crenel.util.json_data import JsonObject

ROOT = Path(__file__).resolve().parents[1]
OUTPUTS = {"api": "src/api/schema.d.ts"} | {game: f"src/games/{game}/schema.d.ts" for game in GAMES}
GAME_PARTS = ("View", "Choice", "Obstacle", "Event", "Consequence", "Components")
FLAGS = [
    "--root-types",
    "--root-types-no-schema-prefix",
    "--root-types-keep-casing",
    "--default-non-nullable=false",  # a request may leave out what has a default
]


def api_schemas(schemas: JsonObject) -> JsonObject:
    """A game's own data is `unknown` here, since only that game's folder may read it."""
    prefixes = tuple(game.title() for game in GAMES)
    shared = {name: each for name, each in schemas.items() if not name.startswith(prefixes)}
    return shared | {f"Game{part}": {} for part in GAME_PARTS}


def game_schemas(schemas: JsonObject, prefix: str) -> JsonObject:
    """`LudwigView` becomes `View`, and `Ludwig` holds the game's six types together."""
    own = {
        name.removeprefix(prefix): each
        for name, each in schemas.items()
        if name.startswith(prefix) and name != f"{prefix}Choice"
    }
    parts = ["view", "move", "obstacle", "event", "consequence", "components"]
    properties = {part: {"$ref": f"#/components/schemas/{part.title()}"} for part in parts}
    renamed: JsonObject = json.loads(json.dumps(own).replace(f"/schemas/{prefix}", "/schemas/"))
    return renamed | {prefix: {"type": "object", "properties": properties, "required": parts}}


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("only", nargs="?", choices=OUTPUTS)
    parser.add_argument("--check", action="store_true", help="fail unless the files are current")
    arguments = parser.parse_args()
    flags = [*FLAGS, "--check"] if arguments.check else FLAGS
    npm = runpy.run_path(str(ROOT / "_build/node.py"))["npm"]
    description = describe()
    schemas = description["components"]["schemas"]
    with tempfile.TemporaryDirectory() as folder:
        for name in [arguments.only] if arguments.only else OUTPUTS:
            own = api_schemas(schemas) if name == "api" else game_schemas(schemas, name.title())
            source = Path(folder, f"{name}.json")
            part = description | {"paths": {}, "components": {"schemas": own}}
            source.write_text(json.dumps(part), encoding="utf-8")
            npm("exec", "--", "openapi-typescript", str(source), "--output", OUTPUTS[name], *flags)


if __name__ == "__main__":
    main()
