"""The numbers that tuning may turn: options, and whole numbers in the components."""

import re
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from fnmatch import fnmatchcase
from typing import Any, TypeAlias

from crenel.core.errors import BadSetup
from crenel.core.game import Game
from crenel.core.internals import engine_of
from crenel.core.options import Number
from crenel.lab.reports.changes import ROW_NAMES
from crenel.lab.running.plan import Variant
from crenel.util.quoting import quote, unknown

Place: TypeAlias = tuple[str | int, ...]

RANGE = re.compile(r"(.+)=\s*(-?\d{1,9})\s*\.\.\s*(-?\d{1,9})\s*(?::\s*(\d{1,9}))?\s*", re.ASCII)


@dataclass(frozen=True)
class Parameter:
    name: str
    low: int
    high: int
    step: int
    places: tuple[Place, ...]  # in the components; none for an option
    before: tuple[int, ...]  # the number at each

    @property
    def values(self) -> range:
        return range(self.low, self.high + 1, self.step)

    @property
    def start(self) -> int:
        """The allowed value nearest to the present one."""
        steps = round((self.before[0] - self.low) / self.step)
        return min(self.high, self.low + max(0, steps) * self.step)


def read_parameters(texts: Sequence[str], game: Game) -> list[Parameter]:
    parameters = [_parameter(text, game) for text in texts]
    if not parameters:
        raise BadSetup("tuning needs something to vary")
    owners: dict[object, str] = {}
    for parameter in parameters:
        for place in parameter.places or [parameter.name]:
            if place in owners:
                raise BadSetup(
                    f"{quote(owners[place])} and {quote(parameter.name)} vary one number"
                )
            owners[place] = parameter.name
    return parameters


def _parameter(text: str, game: Game) -> Parameter:
    found = RANGE.fullmatch(text)
    if found is None:
        raise BadSetup(f"a range is NAME=LOW..HIGH or NAME=LOW..HIGH:STEP, not {quote(text)}")
    name, low, high, step = found[1].strip(), int(found[2]), int(found[3]), int(found[4] or 1)
    if not 0 < step <= high - low:
        raise BadSetup(f"the range {quote(text)} must hold at least two values, lowest first")
    high -= (high - low) % step
    options = {
        each.name: each for each in engine_of(game).offered_options if isinstance(each, Number)
    }
    if option := options.get(name):
        ends = option.checked(low), option.checked(high)
        return Parameter(name, *ends, step, (), (int(game.options.get(name, option.default)),))
    numbers = {
        path: (place, value)
        for path, place, value in _numbers(game.components, (), ())
        if place != ("format",)
    }
    pattern = name.casefold().replace("[", "[[]")
    matched = dict(each for path, each in numbers.items() if fnmatchcase(path.casefold(), pattern))
    if not matched:
        raise BadSetup(unknown("number", name, [*options, *numbers]))
    return Parameter(name, low, high, step, tuple(matched), tuple(matched.values()))


def _numbers(data: Any, path: tuple[str, ...], place: Place) -> Iterator[tuple[str, Place, int]]:
    """Every whole number, under each dotted path that leads to it."""
    if isinstance(data, dict):
        for key, value in data.items():
            yield from _numbers(value, (*path, key), (*place, key))
    elif isinstance(data, list):
        for index, item in enumerate(data):
            names = [item[key] for key in ROW_NAMES if isinstance(item, dict) and key in item]
            for name in names or [index + 1]:
                yield from _numbers(item, (*path, str(name)), (*place, index))
    elif type(data) is int:
        yield ".".join(path), place, data


def with_values(game: Game, parameters: Sequence[Parameter], values: Mapping[str, int]) -> Variant:
    """The game's set-up with these values. A parameter that has none stays as it is."""
    components, options = game.components, dict(game.options)
    for parameter in parameters:
        if parameter.name not in values:
            continue
        if not parameter.places:
            options[parameter.name] = values[parameter.name]
        for *steps, last in parameter.places:
            holder: Any = components
            for step in steps:
                holder = holder[step]
            holder[last] = values[parameter.name]
    return Variant("tuned", components, options)
