"""Reads and checks a game's components."""

import re
import sys
import warnings
from collections.abc import Mapping
from dataclasses import replace
from functools import cache
from os import PathLike
from pathlib import Path, PurePath
from typing import Any

from crenel.components.archives import Archive, is_archive
from crenel.components.decoding import text_in
from crenel.components.notes import Notes, Reading
from crenel.components.schema import COMPONENTS_FORMAT, validated
from crenel.components.spreadsheets.blocks import name_key
from crenel.components.spreadsheets.table_format import TableFormat
from crenel.components.spreadsheets.workbooks import WORKBOOK_LIMIT, is_workbook, sheets_in
from crenel.components.toml_reading import parsed_toml
from crenel.core.engine import Engine, checked_version
from crenel.core.errors import BadComponents, BadSetup, ComponentsWarning
from crenel.core.options import checked_options
from crenel.util.files import check_size, read_bytes
from crenel.util.json_data import JsonObject
from crenel.util.quoting import quote

COMPONENTS_LIMIT = 256 * 1024  # of text; a workbook has its own
VALUE_LIMIT = 30_000
TOML_START = re.compile(r"""^[ \t]*["']?(?:format|game)["']?[ \t]*=""", re.MULTILINE)
PACKAGE = Path(__file__).parents[1]


def checked_components(
    engine: type[Engine[Any]],
    source: object,
    version: int | None = None,
    encoding: str | None = None,
) -> JsonObject:
    """The components as plain data with nothing left to a default. None gives the game's own."""
    if source is None:
        return _own_components(engine, version)
    if isinstance(source, Mapping):
        return _checked(engine, dict(source), "components")
    if not isinstance(source, str | PathLike):
        raise BadComponents(f"components are a path or a mapping, not {quote(source)}")
    return read_with_warnings(engine, source, version, encoding).components


def read_with_warnings(
    engine: type[Engine[Any]], file: str | PathLike[str], version: int | None, encoding: str | None
) -> Reading:
    reading = read_file(engine, file_bytes(Path(file)), str(file), version, encoding)
    for note in reading.notes:
        warnings.warn(f"{file}: {note.message}", ComponentsWarning, stacklevel=_callers_level())
    return reading


def with_expansion(engine: type[Engine[Any]], name: str) -> JsonObject:
    path, key = engine.expansions[name], engine.components_model.table_key
    own, added = _own_components(engine), parsed_toml(path.read_text(encoding="utf-8"), str(path))
    return _checked(engine, {**own, key: own[key] + added[key]}, str(path))


def file_bytes(path: Path) -> bytes:
    return read_bytes(path, WORKBOOK_LIMIT, BadComponents)


def read_file(
    engine: type[Engine[Any]],
    data: bytes,
    name: str,
    version: int | None = None,
    encoding: str | None = None,
    base: JsonObject | None = None,
) -> Reading:
    """A TOML file holds everything. A table takes the rest from `base`, or from the default."""
    if not is_archive(data, name):
        return _read_components(engine, data, name, version, encoding, base)
    archive = Archive(data, name)
    manifest = archive.manifest(engine.id)
    try:
        chosen = dict(manifest.options)
        rules = checked_version(engine, chosen.pop("rules_version", None))
        checked_options(engine.offered_options, chosen, rules)
    except BadSetup as error:
        raise BadComponents(f"{name}: {error}") from None
    reading = _read_components(engine, *archive.components_file(), version, encoding, base)
    return replace(reading, name=manifest.name, options=manifest.options)


def _read_components(
    engine: type[Engine[Any]],
    data: bytes,
    name: str,
    version: int | None,
    encoding: str | None,
    base: JsonObject | None,
) -> Reading:
    table, notes = table_of(engine, version), Notes()
    rest = _own_components(engine, version) if base is None else _checked(engine, base, "base")
    check_size(data, WORKBOOK_LIMIT if is_workbook(data) else COMPONENTS_LIMIT, BadComponents, name)
    if is_workbook(data):
        components, encoding = table.read(sheets_in(data, name), rest, notes, name), None
    else:
        text, encoding = text_in(data, encoding, name)
        try:
            if _is_toml(text, PurePath(name).suffix.lower()):
                components = _checked(engine, parsed_toml(text, name), name)
            else:
                components = table.read([table.sheet_of(text)], rest, notes, name)
        except BadComponents as error:
            said = "" if _is_unicode(encoding) else f" (the file was read as {encoding})"
            raise BadComponents(f"{error}{said}") from None
    rows = components[table.key]
    names = [row["name"] for row in rows]
    if not _is_unicode(encoding):
        wordings = [row["text"] for row in rows if not row.get("text", "").isascii()]
        notes.add("encoding", sorted(names + wordings, key=str.isascii))
    if base is not None:
        kept = {row.get("id", row["name"]) for row in rows}
        gone = (row for row in rest[table.key] if row.get("id", row["name"]) not in kept)
        notes.add("left_out", (row["name"] for row in gone))
    return Reading(components, encoding, names, notes.listed(encoding))


@cache
def table_of(engine: type[Engine[Any]], version: int | None = None) -> TableFormat:
    return TableFormat(engine.components_model, _own_components(engine, version))


@cache
def _own_components(engine: type[Engine[Any]], version: int | None = None) -> JsonObject:
    path = engine.components_files[version or engine.latest_version]
    return _checked(engine, parsed_toml(path.read_text(encoding="utf-8"), str(path)), str(path))


def _is_unicode(encoding: str | None) -> bool:
    return encoding is None or encoding.startswith("utf")


def _is_toml(text: str, suffix: str) -> bool:
    if suffix in (".csv", ".tsv"):
        return False
    return suffix == ".toml" or TOML_START.search(text) is not None


def _callers_level() -> int:
    """So that a warning points at the user's own line, by whichever way the file was loaded."""
    level = 1
    while (frame := sys._getframe(level)).f_back and str(PACKAGE) in frame.f_code.co_filename:
        level += 1
    return level


def _check_value_count(data: JsonObject, source: str) -> None:
    """pydantic words every fault that it finds, at 1 kB each."""
    values: list[object] = [data]
    for value in values:  # grows as it goes
        if isinstance(value, dict | list):
            if len(values) + len(value) > VALUE_LIMIT:
                raise BadComponents(f"{source}: more than the limit of {VALUE_LIMIT:,} values")
            values += value.values() if isinstance(value, dict) else value


def _checked(engine: type[Engine[Any]], data: JsonObject, source: str) -> JsonObject:
    _check_value_count(data, source)
    version = data.get("format", COMPONENTS_FORMAT)
    if isinstance(version, int) and version != COMPONENTS_FORMAT:
        raise BadComponents(
            f"{source}: format {quote(version)} is unknown or needs a newer Crenel; "
            f"this one reads format {COMPONENTS_FORMAT}"
        )
    if "game" in data:
        if not isinstance(data["game"], str) or name_key(data["game"]) != engine.id:
            raise BadComponents(f"{source}: made for {quote(data['game'])}, not {engine.id!r}")
        data = {**data, "game": engine.id}
    return validated(engine.components_model, data, BadComponents, source).model_dump(mode="json")
