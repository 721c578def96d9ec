"""Writes components as TOML, in the layout and with the comments of the game's own file."""

import re
import tomllib
from typing import Any

import tomlkit
from tomlkit.items import AoT, InlineTable

from crenel.components.loading import checked_components
from crenel.core.engine import Engine
from crenel.core.errors import BadComponents
from crenel.util.json_data import JsonObject

HEADER = r"^(\[.*\]\n)"
COMMENTS = r"^((?:#.*\n)+)"
# The keys that tell which of the game's own rows a row is, in the order that they are tried.
IDENTITIES = ("id", "name", "players", "square_feet")


def written(engine: type[Engine[Any]], source: object) -> str:
    wanted = checked_components(engine, source)
    own = engine.components_files[engine.latest_version].read_text(encoding="utf-8")
    brief = _rewritten(own, checked_components(engine, None), wanted)
    try:
        if checked_components(engine, tomllib.loads(brief)) == wanted:
            return brief
    except BadComponents:
        pass
    # A key left out took another default, which can depend on the keys that changed.
    return _rewritten(own, None, wanted)


def _rewritten(text: str, usual: JsonObject | None, wanted: JsonObject) -> str:
    # tomlkit gives a comment to the table before it, so each waits under its header meanwhile.
    sunk = re.sub(COMMENTS + HEADER, r"\2#^\n\1#$\n", text, flags=re.MULTILINE)
    document = tomlkit.parse(sunk)
    _merge_table(document, usual, wanted)
    risen = re.sub(
        HEADER + r"#\^\n((?:#.*\n)+?)#\$\n", r"\2\1", document.as_string(), flags=re.MULTILINE
    )
    return re.sub(r"\n{3,}", "\n\n", re.sub(r"(?m)^([^#\n].*\n)(?=\[)", r"\1\n", risen))


def _merge_table(table: Any, usual: JsonObject | None, wanted: JsonObject) -> None:
    """`usual` is the table with its defaults filled in; those that still hold stay unwritten."""
    for key in [key for key in table if wanted.get(key) is None]:
        del table[key]
    for key, value in wanted.items():
        before = (usual or {}).get(key)
        if value is None or (usual is not None and before == value):
            continue
        if key in table and isinstance(value, dict):
            _merge_table(table[key], before, value)
        elif key in table and _is_rows(value) and _is_rows(table[key]):
            _merge_rows(table, key, before, value)
        elif key not in table or table[key] != value:
            tall = key in table and "\n" in table.item(key).as_string()
            table[key] = _inline(value).multiline(True) if tall else _inline(value)


def _merge_rows(table: Any, key: str, usual: list[Any] | None, wanted: list[JsonObject]) -> None:
    rows = table[key]
    spare = dict(enumerate(rows))
    merged: list[Any] = []
    order = []
    for row in wanted:
        number = _namesake(row, spare)
        order.append(number)
        if number is None:
            merged.append(tomlkit.table() if isinstance(rows, AoT) else tomlkit.inline_table())
            _merge_table(merged[-1], None, row)
        else:
            merged.append(spare.pop(number))
            _merge_table(merged[-1], usual[number] if usual else None, row)
    if order == list(range(len(rows))):
        return
    if isinstance(rows, AoT):
        table[key] = AoT(merged, parsed=True)
    else:
        array = tomlkit.array()
        array.extend(merged)
        table[key] = array.multiline(True)


def _namesake(row: JsonObject, candidates: dict[int, Any]) -> int | None:
    key = next((key for key in IDENTITIES if key in row), None)
    alike = (n for n, each in candidates.items() if key is None or each.get(key) == row[key])
    return next(alike, None)


def _is_rows(value: object) -> bool:
    return isinstance(value, list) and bool(value) and isinstance(value[0], dict | InlineTable)


def _inline(value: object) -> Any:
    if isinstance(value, dict):
        table = tomlkit.inline_table()
        _merge_table(table, None, value)
        return table
    if isinstance(value, list):
        array = tomlkit.array()
        array.extend([_inline(each) for each in value])
        return array
    return value
