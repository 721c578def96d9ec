"""Reads users' text files, however their editor saved them."""

import json
from pathlib import Path
from typing import Any

from crenel.util.quoting import quote


def read_text(path: Path, limit: int, error: type[Exception]) -> str:
    """The file's text, if it has at most `limit` bytes."""
    return decoded(read_bytes(path, limit, error), limit, error, str(path))


def read_bytes(path: Path, limit: int, error: type[Exception]) -> bytes:
    """At most one byte more than `limit`, which is enough for `check_size` to refuse."""
    try:
        with path.open("rb") as file:
            return file.read(limit + 1)
    except (OSError, ValueError) as failure:
        raise error(f"{path}: {getattr(failure, 'strerror', None) or failure}") from None


def check_size(data: bytes | str, limit: int, error: type[Exception], source: str) -> None:
    if len(data) > limit:
        size = f"{limit // 2**20} MB" if limit >= 10 * 2**20 else f"{limit // 1024:,} kB"
        raise error(f"{source}: larger than the limit of {size}")


def decoded(data: bytes | str, limit: int, error: type[Exception], source: str) -> str:
    """JSON's text, in any Unicode form, with plain line ends."""
    check_size(data, limit, error, source)
    if isinstance(data, bytes):
        try:
            data = data.decode(json.detect_encoding(data))
        except UnicodeDecodeError as failure:
            line = failure.object.count(b"\n", 0, failure.start) + 1
            raise error(f"{source}: line {line} is not UTF-8 text; save it as UTF-8") from None
    return data.removeprefix("\ufeff").replace("\r\n", "\n").replace("\r", "\n")


def parsed_json(text: str, error: type[Exception], source: str) -> Any:
    try:
        return json.loads(text, object_pairs_hook=_without_repeats, parse_float=whole_if_exact)
    except RecursionError:
        raise error(f"{source}: nested too deeply") from None
    except ValueError as failure:
        raise error(f"{source}: not valid JSON: {failure}") from None


def _without_repeats(pairs: list[tuple[str, Any]]) -> dict[str, Any]:
    data: dict[str, Any] = {}
    for key, value in pairs:
        if key in data:
            raise ValueError(f"the key {quote(key)} is given twice")
        data[key] = value
    return data


def whole_if_exact(text: str) -> int | float:
    """Some tools write every number as 4.0."""
    number = float(text)
    return int(number) if number.is_integer() and abs(number) < 2**53 else number
