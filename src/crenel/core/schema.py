"""Checks users' data against a pydantic model, and words the first fault for a person."""

from collections.abc import Mapping
from typing import Annotated, TypeVar

from pydantic import BaseModel, ConfigDict, Field, ValidationError
from pydantic_core import ErrorDetails

from crenel.core.errors import CrenelError, quote, unknown

COMPONENTS_FORMAT = 1

Model = TypeVar("Model", bound=BaseModel)
Name = Annotated[
    str, Field(min_length=1, max_length=40, pattern=r"^\S(?:[^\p{Cc}\p{Zl}\p{Zp}]*\S)?$")
]


class Part(BaseModel):
    """A table in a components file. Nothing is coerced, and no unknown key is passed over."""

    model_config = ConfigDict(extra="forbid", frozen=True, strict=True)


class Components(Part):
    """Base of each game's components. Checks raise ValueError, with a message for the designer."""

    format: int
    game: str


def validated(model: type[Model], data: object, error: type[CrenelError], source: str) -> Model:
    try:
        return model.model_validate(data)
    except ValidationError as failure:
        faults = failure.errors(include_url=False)
        raise error(f"{source}: {_worded(faults, data)}") from None


def _worded(faults: list[ErrorDetails], data: object) -> str:
    # A misspelt key is both unknown and missing, and the first says more.
    fault = next((each for each in faults if each["type"] == "extra_forbidden"), faults[0])
    path = fault["loc"]
    if fault["type"] == "extra_forbidden":
        path, key = path[:-1], path[-1]
        missing = [f["loc"] for f in faults if f["type"] == "missing" and f["loc"][:-1] == path]
        cause = unknown("key", key, [str(loc[-1]) for loc in missing])
    elif fault["type"] == "missing":
        path, cause = path[:-1], f"{path[-1]!r} is missing"
    elif fault["type"] == "value_error":
        cause = fault["msg"].removeprefix("Value error, ")
    elif fault["type"] == "string_pattern_mismatch":
        cause = f"{quote(fault['input'])} has characters that are not allowed there"
    elif fault["type"] in ("model_type", "dict_type"):
        cause = f"should hold keys and values, not {quote(fault['input'])}"
    else:
        cause = fault["msg"].removeprefix("Input ")
        if fault["type"] not in ("too_long", "too_short"):
            cause += f", not {quote(fault['input'])}"
    return f"{_place(path, data)}: {cause}" if path else cause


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
