"""Parses a designer's TOML, within limits that keep the parser quick and small."""

import re
import tomllib
import unicodedata
from itertools import accumulate

from crenel.core.errors import BadComponents
from crenel.util.files import whole_if_exact
from crenel.util.json_data import JsonObject

# tomllib's time and memory grow with the square of a key's parts, and by 1 kB for each table.
DEPTH_LIMIT = 16
CONTAINER_LIMIT = 20_000
# A string that is never closed runs to its line's or the file's end, so that this is linear.
STRING_OR_COMMENT = re.compile(
    r"""
      \"{3} (?: [^"\\]++ | \\. | "(?!"") )*+ \"{0,5}
    | '{3} (?: [^']++ | '(?!'') )*+ '{0,5}
    | " (?: [^"\\\n]++ | \\. )*+ "?
    | ' [^'\n]*+ '?
    | \# [^\n]*+
    """,
    re.VERBOSE | re.DOTALL,
)


def parsed_toml(text: str, source: str) -> JsonObject:
    _check_shape(STRING_OR_COMMENT.sub("", text), source)
    try:
        return tomllib.loads(text, parse_float=whole_if_exact)
    except ValueError as error:
        raise BadComponents(f"{source}: not valid TOML: {error}{_lookalike(text, error)}") from None


def _lookalike(text: str, error: ValueError) -> str:
    """Names a pasted no-break space or curly quote, which looks right where the error points."""
    if place := re.search(r"line (\d+), column (\d+)\)$", str(error)):
        line, column = int(place[1]), int(place[2])
        found = text.split("\n")[line - 1][column - 1 : column]
        if not found.isascii():
            return f"; there is a {unicodedata.name(found, 'stray character').lower()} there"
    return ""


def _check_shape(bare: str, source: str) -> None:
    dots = max(key.count(".") for key in re.split(r"[\n,=]", bare))
    depths = accumulate(1 if each in "[{" else -1 for each in re.findall(r"[\[\]{}]", bare))
    if max(dots + 1, max(depths, default=0)) > DEPTH_LIMIT:
        raise BadComponents(
            f"{source}: nested too deeply; the limit is {DEPTH_LIMIT} parts in a key, "
            f"and {DEPTH_LIMIT} brackets within each other"
        )
    if sum(map(bare.count, ".[{")) > CONTAINER_LIMIT:
        raise BadComponents(
            f"{source}: more than the limit of {CONTAINER_LIMIT:,} tables and arrays"
        )
