"""Reads and checks a game's components."""

import tomllib
from collections.abc import Mapping
from functools import cache
from os import PathLike
from pathlib import Path
from typing import Any

from crenel._files import read_text
from crenel.core.errors import BadComponents, quote
from crenel.core.json_data import JsonObject
from crenel.core.rules import Rules
from crenel.core.schema import COMPONENTS_FORMAT, validated

COMPONENTS_LIMIT = 256 * 1024


def checked_components(rules: type[Rules[Any]], source: object) -> JsonObject:
    """The components as plain data with nothing left to a default. None gives the game's own."""
    if source is None:
        return _own_components(rules)
    if isinstance(source, Mapping):
        return _checked(rules, dict(source), "components")
    if isinstance(source, str | PathLike):
        return _checked(rules, _read_toml(Path(source)), str(source))
    raise BadComponents(f"components are a path or a mapping, not {quote(source)}")


@cache
def _own_components(rules: type[Rules[Any]]) -> JsonObject:
    return checked_components(rules, Path(__file__).parent / rules.id / "components.toml")


def _read_toml(path: Path) -> JsonObject:
    text = read_text(path, COMPONENTS_LIMIT, BadComponents)
    try:
        return tomllib.loads(text)
    except RecursionError:
        raise BadComponents(f"{path}: nested too deeply") from None
    except ValueError as error:
        raise BadComponents(f"{path}: not valid TOML: {error}") from None


def _checked(rules: type[Rules[Any]], data: JsonObject, source: str) -> JsonObject:
    version = data.get("format", COMPONENTS_FORMAT)
    if isinstance(version, int) and version != COMPONENTS_FORMAT:
        raise BadComponents(
            f"{source}: format {quote(version)} is unknown or needs a newer Crenel; "
            f"this one reads format {COMPONENTS_FORMAT}"
        )
    if data.get("game", rules.id) != rules.id:
        raise BadComponents(f"{source}: made for {quote(data['game'])}, not {rules.id!r}")
    return validated(rules.components_model, data, BadComponents, source).model_dump(mode="json")
