"""The lab's messages, numbers and lists, as a reader of one language would say them."""

import re
from collections.abc import Iterable, Mapping
from functools import cache
from typing import Any, get_args

from icu4py.messageformat import MessageFormat

from crenel.core.adapters.playtest import TACTIC, Element
from crenel.core.errors import BadSetup
from crenel.core.print_order import Language
from crenel.util.assets import ASSETS, messages
from crenel.util.quoting import unknown

LANGUAGES: tuple[Language, ...] = get_args(Language)
# The keys of what a summary calls by its English name. Any other name is a designer's own.
NAMES = re.compile(r".*\.(card\.\w+\.name|(ours|room|building|tactic|report\.seat)\.\w+)")

Interval = Mapping[str, Any]  # with a `value`, a `low` and a `high`


class Words:
    def __init__(self, game: str, language: str) -> None:
        if language not in LANGUAGES:
            raise BadSetup(unknown("language", language, LANGUAGES))
        self.game, self.language = game, language
        self._messages = _messages(game, language)
        self._names = {
            _plain(name): self._messages[key]
            for key, name in _messages(game, "en").items()
            if language != "en" and NAMES.fullmatch(key)
        }

    def __call__(self, key: str, /, **values: int | str) -> str:
        return self._format(f"lab.report.{key}", values)

    def of_game(self, key: str) -> str:
        return self._messages[f"{self.game}.report.{key}"]

    def of_table(self, key: str) -> str:
        """One of the words that the game's own pages use."""
        return self._messages[f"{self.game}.{key}"]

    def _format(self, key: str, values: dict[str, int | str]) -> str:
        safe = {name: readable(v) if isinstance(v, str) else v for name, v in values.items()}
        return MessageFormat(self._messages[key], self.language).format(dict(safe))

    def name(self, name: str) -> str:
        return self._names.get(_plain(name), name)

    def variant(self, name: str) -> str:
        return self("default") if name == "default" else name

    def element(self, element: Element) -> str:
        if element.kind == TACTIC:
            return self.of_game(f"tactic.{element.id}")
        return self.name(element.name)

    def seat(self, seat: int) -> str:
        return self(f"seat.{seat}")

    def percent(self, value: float) -> str:
        # Rounding must not turn "hardly ever" into "never".
        if 0 < value < 0.0005:
            return self("hardly_ever")
        return self("nearly_always") if 0.9995 < value < 1 else f"{number(100 * value)}%"

    def span(self, low: str, high: str) -> str:
        return low if low == high else self("span", low=low, high=high)

    def numbers(self, found: Interval) -> str:
        if found["low"] == found["high"]:
            return number(found["value"])
        return self._interval(*(number(each) for each in _ends(found)))

    def percents(self, found: Interval) -> str:
        if found["low"] == found["high"]:
            return self.percent(found["value"])
        low, high = number(100 * found["low"]), number(100 * found["high"])
        return self._interval(self.percent(found["value"]), low, high)

    def change(self, found: Interval, is_share: bool = True) -> str:
        """A difference of shares is given in points."""
        value, low, high = (
            _signed(100 * v, 1) if is_share else _signed(v, 2) for v in _ends(found)
        )
        return self._interval(self("points", value=value) if is_share else value, low, high)

    def worth(self, found: Interval, players: int) -> str:
        if players > 1:
            return self.change(found)
        value, low, high = (_signed(each, 1) for each in _ends(found))
        return self._interval(self("score_points", value=value), low, high)

    def _interval(self, value: str, low: str, high: str) -> str:
        return self("interval", value=value, low=low, high=high)

    def listed(self, items: Iterable[object], most: int = 8) -> str:
        words = [str(item) for item in items]
        if len(words) > most:
            words[most - 1 :] = [self("more", count=len(words) - most + 1)]
        if len(words) < 2:
            return "".join(words)
        return self("list", first=self("comma").join(words[:-1]), last=words[-1])

    def clauses(self, clauses: Iterable[str]) -> str:
        return self("semicolon").join(clauses)

    def sentences(self, sentences: Iterable[str]) -> str:
        return ("" if self.language == "ja" else " ").join(filter(None, sentences))

    def players(self, counts: Iterable[int]) -> str:
        """Such as "2 and 3 players"."""
        counts = list(counts)
        return self("players", counts=self.listed(counts), most=max(counts))

    def by_count(self, players: int, text: str) -> str:
        return self("by_count", players=self.players([players]), text=text)


@cache
def english(game: str) -> Words:
    return Words(game, "en")


def number(value: float) -> str:
    return f"{round(value, 1) + 0.0:,.1f}".removesuffix(".0").replace("-", "−")


def capitalized(text: str) -> str:
    return text[:1].upper() + text[1:]


def readable(text: str) -> str:
    """A file's name may hold bytes that are no text."""
    return text.encode("utf-8", "replace").decode()


def _signed(value: float, places: int) -> str:
    return f"{round(value, places) + 0.0:+,.{places}f}".replace("-", "−")


def _ends(found: Interval) -> tuple[float, float, float]:
    return found["value"], found["low"], found["high"]


def _plain(name: str) -> str:
    return name.replace("’", "'")


def _messages(game: str, language: str) -> dict[str, str]:
    own = sorted(file.stem for file in (ASSETS / "messages" / language).glob(f"{game}*.json"))
    catalogues = [messages(language, name) for name in ("report", "lobby", *own)]
    return {key: text for catalogue in catalogues for key, text in catalogue.items()}
