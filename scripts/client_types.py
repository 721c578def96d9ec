"""Writes the client's types from the Python ones, by way of OpenAPI and openapi-typescript."""

import argparse
import json
import runpy
import tempfile
from pathlib import Path
from typing import Any

from pydantic import TypeAdapter

from crenel.games import GAMES, engine_class

ROOT = Path(__file__).resolve().parents[1]
REFERENCE = "#/components/schemas/{model}"
PLAIN_NAMES = ["--root-types", "--root-types-no-schema-prefix", "--root-types-keep-casing"]


def game_description(game: str) -> dict[str, Any]:
    """`View`, `Move` and the rest, and all of them together under the game's own name."""
    engine = engine_class(game)
    data = engine.data_types._asdict() | {"components": engine.components_model}
    answers = {f"{name}_answer": answer for name, answer in data.pop("answers").items()}
    roots, definitions = TypeAdapter.json_schemas(
        [(key, "serialization", TypeAdapter(each)) for key, each in (data | answers).items()],
        ref_template=REFERENCE,
    )
    schemas = definitions["$defs"]
    for (key, _), schema in roots.items():
        if schema != _reference(key) and schemas.setdefault(_name(key), schema) is not schema:
            raise SystemExit(f"{game}: {_name(key)} names another type than its {key}")
    schemas[engine.__name__] = {
        "type": "object",
        "properties": {key: _reference(key) for key in data},
        "required": list(data),
    }
    info = {"title": game, "version": "1"}
    return {"openapi": "3.1.0", "info": info, "components": {"schemas": schemas}}


def _name(key: str) -> str:
    return key.title().replace("_", "")


def _reference(key: str) -> dict[str, str]:
    return {"$ref": REFERENCE.format(model=_name(key))}


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("only", nargs="?", choices=GAMES)
    parser.add_argument("--check", action="store_true", help="fail unless the files are current")
    arguments = parser.parse_args()
    npm = runpy.run_path(str(ROOT / "_build/node.py"))["npm"]
    with tempfile.TemporaryDirectory() as folder:
        for name in [arguments.only] if arguments.only else GAMES:
            source = Path(folder, f"{name}.json")
            source.write_text(json.dumps(game_description(name)), encoding="utf-8")
            output = ["--output", f"src/games/{name}/schema.d.ts", *["--check"] * arguments.check]
            npm("exec", "--", "openapi-typescript", str(source), *output, *PLAIN_NAMES)


if __name__ == "__main__":
    main()
