"""A game's options: what each may be, and the check of what a user chose."""

import operator
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import Any, SupportsIndex, TypeAlias, cast

from crenel.core.errors import BadSetup
from crenel.util.quoting import quote, unknown

Options: TypeAlias = dict[str, Any]


def whole_number(value: object) -> int | None:
    """The value as an int if it is one, NumPy's included. True and 4.0 are not."""
    # Not by isinstance, which for a protocol takes longer than a move does.
    try:
        return None if isinstance(value, bool) else operator.index(cast(SupportsIndex, value))
    except TypeError:
        return None


@dataclass(frozen=True)
class Number:
    name: str
    default: int
    low: int
    high: int
    since: int = 1  # the first rules version that has it
    # Listed only when it is not the default, so that set-ups stored without it stay the same.
    implied: bool = False

    def checked(self, value: object) -> int:
        number = whole_number(value)
        if number is None or not self.low <= number <= self.high:
            raise BadSetup(
                f"{self.name} must be a whole number from {self.low} to {self.high}, "
                f"not {quote(value)}"
            )
        return number


@dataclass(frozen=True)
class Choice:
    name: str
    default: str
    choices: tuple[str, ...]
    since: int = 1

    def checked(self, value: object) -> str:
        if not isinstance(value, str) or value not in self.choices:
            raise BadSetup(unknown(f"{self.name} value", value, self.choices))
        return value


Option: TypeAlias = Number | Choice


def checked_options(
    offered: Sequence[Option], chosen: Mapping[str, object], version: int | None = None
) -> Options:
    """The value of every option that a rules version has: the chosen one, or else its default.

    An `implied` option is left out while it has its default.
    """
    if version is not None:
        for option in offered:
            if option.since > version and option.name in chosen:
                raise BadSetup(
                    f"the option {option.name!r} needs rules version {option.since}, not {version}"
                )
        offered = [option for option in offered if option.since <= version]
    names = [option.name for option in offered]
    for name in chosen:
        if name not in names:
            raise BadSetup(unknown("option", name, names))
    values = {each.name: each.checked(chosen.get(each.name, each.default)) for each in offered}
    for each in offered:
        if isinstance(each, Number) and each.implied and values[each.name] == each.default:
            del values[each.name]
    return values
