"""Plain JSON data: its type, and its one canonical spelling."""

import json
from collections.abc import Mapping
from typing import Any, TypeAlias

JsonObject: TypeAlias = dict[str, Any]
# What any TypedDict can be read as, by code that serves every game.
JsonData: TypeAlias = Mapping[str, Any]


def canonical_json(data: object) -> str:
    """Sorted keys, no spaces and only ASCII, so that equal data is equal text."""
    return json.dumps(data, sort_keys=True, separators=(",", ":"))
