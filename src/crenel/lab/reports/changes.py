"""What sets one variant apart from another, in the words of its files."""

import json
from collections.abc import Iterator
from typing import Any, Literal, TypedDict

from crenel.components.art import ART
from crenel.core.game import Game
from crenel.core.internals import engine_of
from crenel.games import load
from crenel.lab.words import Words
from crenel.util.json_data import JsonObject

# The keys that name a row. One that has none goes by its place, from 1.
ROW_NAMES = ("id", "name", "players", "square_feet")
VALUE_LIMIT = 60


class FieldChange(TypedDict):
    field: str
    before: Any  # None where there is no such field
    after: Any


class Change(TypedDict):
    """Of a card or room; or else, with no name, of the options or of the other components."""

    kind: Literal["added", "removed", "changed", "options", "components"]
    id: str
    name: str
    fields: list[FieldChange]


def changes(before: Game, after: Game) -> list[Change]:
    table = engine_of(before).components_model.table_key
    old, new = before.components, after.components
    old_rows, new_rows = _by_id(old.pop(table)), _by_id(new.pop(table))
    found: list[Change] = []
    for key, row in (old_rows | new_rows).items():
        name = row["name"]
        if key not in new_rows:
            found.append({"kind": "removed", "id": key, "name": name, "fields": []})
        elif key not in old_rows:
            given = {k: v for k, v in row.items() if v and k not in ("id", "name", ART)}
            found.append({"kind": "added", "id": key, "name": name, "fields": _fields({}, given)})
        elif fields := _fields(old_rows[key], row):
            found.append({"kind": "changed", "id": key, "name": name, "fields": fields})
    rest = _fields(old, new)
    order = [
        [key for key in rows if key in old_rows and key in new_rows]
        for rows in (old_rows, new_rows)
    ]
    if order[0] != order[1]:  # the same seed then deals other cards
        rest.append({"field": table, "before": order[0], "after": order[1]})
    if rest:
        found.append({"kind": "components", "id": "", "name": "", "fields": rest})
    if options := _fields(_options(before), _options(after)):
        found.append({"kind": "options", "id": "", "name": "", "fields": options})
    return found


def changes_from_default(game: Game) -> list[Change]:
    """Earlier rules count as one change, with the default components that they bring."""
    found = changes(load(game.id, game.players, rules_version=game.rules_version), game)
    latest = engine_of(game).latest_version
    if game.rules_version != latest:
        fields = _fields({"rules_version": latest}, {"rules_version": game.rules_version})
        found.insert(0, {"kind": "options", "id": "", "name": "", "fields": fields})
    return found


def worded_change(words: Words, change: Change) -> str:
    def field(each: FieldChange) -> str:
        after = _value(words, each["after"])
        if change["kind"] == "added":
            return f"{each['field']} {after}"
        before = _value(words, each["before"])
        return words("changes.field", field=each["field"], before=before, after=after)

    fields = words.listed(map(field, change["fields"]))
    return words(f"changes.{change['kind']}", name=words.name(change["name"]), fields=fields)


def _value(words: Words, value: object) -> str:
    if value is None:
        return words("changes.nothing")
    text = json.dumps(value, ensure_ascii=False)
    return text if len(text) <= VALUE_LIMIT else text[: VALUE_LIMIT - 1] + "…"


def _by_id(rows: list[JsonObject]) -> dict[str, JsonObject]:
    return {row.get("id") or row["name"]: row for row in rows}


def _options(game: Game) -> JsonObject:
    defaults = {
        option.name: option.default
        for option in engine_of(game).offered_options
        if option.since <= game.rules_version
    }
    return {**defaults, **game.options, "rules_version": game.rules_version}


def _fields(before: JsonObject, after: JsonObject) -> list[FieldChange]:
    old, new = dict(_leaves(before, ())), dict(_leaves(after, ()))
    return [
        {"field": path, "before": old.get(path), "after": new.get(path)}
        for path in old | new
        if old.get(path) != new.get(path)
    ]


def _leaves(data: Any, path: tuple[str, ...]) -> Iterator[tuple[str, Any]]:
    if isinstance(data, dict):
        for key, value in data.items():
            yield from _leaves(value, (*path, key))
    elif isinstance(data, list) and data and isinstance(data[0], dict):
        names = [next((str(row[key]) for key in ROW_NAMES if key in row), "") for row in data]
        for place, (name, row) in enumerate(zip(names, data, strict=True), 1):
            yield from _leaves(
                row, (*path, name if name and names.count(name) == 1 else str(place))
            )
    else:
        yield ".".join(path), data
