"""Checks users' data against a pydantic model, and words the first fault for a person."""

import re
import unicodedata
import zlib
from collections.abc import Mapping
from typing import Annotated, Any, ClassVar, TypeVar, get_args

from pydantic import BaseModel, ConfigDict, Field, ValidationError
from pydantic_core import ErrorDetails

from crenel.core.errors import CrenelError
from crenel.util.quoting import quote, unknown

COMPONENTS_FORMAT = 1
ID_LIMIT = 24

Model = TypeVar("Model", bound=BaseModel)
Name = Annotated[
    str, Field(min_length=1, max_length=40, pattern=r"^\S(?:[^\p{Cc}\p{Zl}\p{Zp}]*\S)?$")
]


class Part(BaseModel):
    """A table in a components file. Nothing is coerced, and no unknown key is passed over."""

    model_config = ConfigDict(extra="forbid", frozen=True, strict=True)

    # Of a row of cards or tiles: keys that are short for several,
    shorthands: ClassVar[Mapping[str, tuple[str, ...]]] = {}
    # and keys of which it has only one, each followed by those that go with it.
    alternatives: ClassVar[tuple[tuple[str, ...], ...]] = ()


class Components(Part):
    """Base of each game's components. Checks raise ValueError, with a message for the designer."""

    # The key of the list of cards or tiles, which is also the table that a spreadsheet holds.
    table_key: ClassVar[str]

    format: int
    game: str


def id_from(name: str) -> str:
    """Such as `stone_wall`. A name in another script gets a checksum, which keeps its id stable."""
    name = name[:80]
    letters = unicodedata.normalize("NFKD", name.casefold())
    letters = "".join(each for each in letters if not unicodedata.combining(each))
    words = "_".join(re.findall(r"[^\W_]+", re.sub(r"['’]", "", letters)))
    if words.isascii() and words[:1].isalpha():
        return words[:ID_LIMIT].rstrip("_")
    return f"card_{zlib.crc32(name.encode('utf-8', 'replace')):08x}"


def validated(model: type[Model], data: object, error: type[CrenelError], source: str) -> Model:
    try:
        return model.model_validate(data)
    except ValidationError as failure:
        faults = failure.errors(include_url=False)
        raise error(f"{source}: {_worded(faults, data, model)}") from None


def _worded(faults: list[ErrorDetails], data: object, model: object = None) -> str:
    # A misspelt key is both unknown and missing, and the first says more.
    fault = next((each for each in faults if each["type"] == "extra_forbidden"), faults[0])
    path = fault["loc"]
    if fault["type"] == "extra_forbidden":
        path, key = path[:-1], path[-1]
        missing = [f["loc"] for f in faults if f["type"] == "missing" and f["loc"][:-1] == path]
        cause = unknown("key", key, _keys_at(model, path) or [str(loc[-1]) for loc in missing])
    elif fault["type"] == "missing":
        path, cause = path[:-1], f"{path[-1]!r} is missing"
    elif fault["type"] == "value_error":
        cause = fault["msg"].removeprefix("Value error, ")
    elif fault["type"] == "literal_error" and model and isinstance(fault["input"], str):
        cause = unknown("value", fault["input"], re.findall(r"'(.*?)'", fault["ctx"]["expected"]))
    elif fault["type"] == "string_pattern_mismatch":
        cause = f"{quote(fault['input'])} has characters that are not allowed there"
    elif fault["type"] in ("model_type", "dict_type"):
        cause = f"should hold keys and values, not {quote(fault['input'])}"
    else:
        cause = fault["msg"].removeprefix("Input ")
        if fault["type"] not in ("too_long", "too_short"):
            cause += f", not {quote(fault['input'])}"
    return f"{_place(path, data)}: {cause}" if path else cause


def _keys_at(model: Any, path: tuple[int | str, ...]) -> list[str]:
    for step in path:
        if isinstance(step, int):
            model = next(iter(get_args(model)), None)
        else:
            model = getattr(getattr(model, "model_fields", {}).get(step), "annotation", None)
    return list(getattr(model, "model_fields", ()))


def _place(path: tuple[int | str, ...], data: object) -> str:
    """Such as `rooms 3 (Pantry), points`. Items count from 1, as the file's reader would."""
    place = ""
    for step in path:
        if isinstance(step, int):
            data = data[step] if isinstance(data, list) and step < len(data) else None
            name = data.get("name") if isinstance(data, Mapping) else None
            place += f" {step + 1}" + (f" ({quote(name)[1:-1]})" if isinstance(name, str) else "")
        else:
            data = data.get(step) if isinstance(data, Mapping) else None
            place += f", {quote(step)[1:-1]}"
    return place.lstrip(", ")
