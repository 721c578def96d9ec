"""Reads and checks a game's components."""

import re
import tomllib
from collections.abc import Mapping
from functools import cache
from os import PathLike
from pathlib import Path, PurePath
from typing import Any

from crenel._files import check_size, decoded, read_bytes, whole_if_exact
from crenel.core.errors import BadComponents, quote
from crenel.core.json_data import JsonObject
from crenel.core.rules import Rules
from crenel.core.schema import COMPONENTS_FORMAT, validated
from crenel.games._spreadsheets.sheets import is_workbook
from crenel.games._spreadsheets.table import Table

COMPONENTS_LIMIT = 256 * 1024
TOML_START = re.compile(rb"""^[ \t]*["']?(?:format|game)["']?[ \t]*=""", re.MULTILINE)


def checked_components(
    rules: type[Rules[Any]], source: object, version: int | None = None
) -> JsonObject:
    """The components as plain data with nothing left to a default. None gives the game's own."""
    if source is None:
        return _own_components(rules, version)
    if isinstance(source, Mapping):
        return _checked(rules, dict(source), "components")
    if isinstance(source, str | PathLike):
        data = read_bytes(Path(source), COMPONENTS_LIMIT, BadComponents)
        return components_in(rules, data, str(source))
    raise BadComponents(f"components are a path or a mapping, not {quote(source)}")


def components_in(rules: type[Rules[Any]], data: bytes, name: str) -> JsonObject:
    """The components that a file holds: all of them as TOML, or their table as CSV or xlsx."""
    check_size(data, COMPONENTS_LIMIT, BadComponents, name)
    if _is_toml(data, PurePath(name).suffix.lower()):
        return _checked(rules, _parsed_toml(data, name), name)
    return table_of(rules).read(data, name)


@cache
def table_of(rules: type[Rules[Any]]) -> Table:
    return Table(rules.components_model, _own_components(rules))


@cache
def _own_components(rules: type[Rules[Any]], version: int | None = None) -> JsonObject:
    """An earlier rules version has a file of its own only if its components were other."""
    folder = Path(__file__).parent / rules.id
    earlier = folder / f"components-v{version}.toml"
    return checked_components(rules, earlier if earlier.exists() else folder / "components.toml")


def _is_toml(data: bytes, suffix: str) -> bool:
    if is_workbook(data) or suffix in (".csv", ".tsv"):
        return False
    return suffix == ".toml" or TOML_START.search(data.replace(b"\0", b"")) is not None


def _parsed_toml(data: bytes, name: str) -> JsonObject:
    text = decoded(data, COMPONENTS_LIMIT, BadComponents, name)
    try:
        return tomllib.loads(text, parse_float=whole_if_exact)
    except RecursionError:
        raise BadComponents(f"{name}: nested too deeply") from None
    except ValueError as error:
        raise BadComponents(f"{name}: not valid TOML: {error}") from None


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
