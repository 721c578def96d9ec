"""What tuning aims for, and how far a candidate falls short."""

import re
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from math import ceil, inf
from statistics import fmean
from typing import TypedDict

from crenel.core.adapters.playtest import TACTIC, Element
from crenel.core.errors import BadSetup
from crenel.core.game import Game
from crenel.core.internals import engine_of
from crenel.lab.reports.trials import Evidence
from crenel.lab.running.observing import playtest_of
from crenel.lab.statistics.intervals import estimate, mean, median, share
from crenel.lab.statistics.results import Estimate
from crenel.lab.statistics.worth import Worth
from crenel.lab.words import english
from crenel.util.quoting import quote, unknown

NUMBER = r"\s*(-?[0-9]{1,9}(?:\.[0-9]{1,9})?)\s*"
TARGET = re.compile(rf"\s*(\w+)(?:\.(.+?))?\s*(?:<={NUMBER}|>={NUMBER}|={NUMBER}\.\.{NUMBER})")
FUNNEL_METRICS = ("playable", "played", "took_effect")
NOTHING = estimate(0, 0, 0)


@dataclass(frozen=True)
class Metric:
    """`read` gives a target's estimates by name, for a family of so many tests."""

    read: Callable[["Target", Evidence, int], Mapping[str, Estimate]]
    unit: float  # a miss of this much counts as 1
    needs_rivals: bool = False


def _points(found: Estimate) -> Estimate:
    return estimate(100 * found["value"], 100 * found["low"], 100 * found["high"])


def _worth_points(worth: Worth, tests: int) -> Estimate:
    found = worth.estimate(tests)
    return _points(found) if worth.scale.is_share else found


def _seat_edges(target: "Target", evidence: Evidence, tests: int) -> dict[str, Estimate]:
    edges, stats = {}, evidence.stats
    for seat, found in enumerate(stats.seats(tests)):
        fair = 1 / stats.players
        below, above = fair - found["low"], found["high"] - fair
        edge = estimate(abs(found["value"] - fair), max(0, -below, -above), max(below, above))
        edges[english(stats.game.id).seat(seat)] = _points(edge)
    return edges


def _worths(target: "Target", evidence: Evidence, tests: int) -> dict[str, Estimate]:
    game = evidence.stats.game
    return {
        english(game.id).element(element): _worth_points(evidence.worths[element.key], tests)
        for element in target.elements(game)
    }


def _funnel_rates(target: "Target", evidence: Evidence, tests: int) -> dict[str, Estimate]:
    ids = {element.id for element in target.elements(evidence.stats.game)}
    funnels = [each for each in evidence.stats.funnel.funnels(tests) if each["id"] in ids]
    return {each["name"]: _points(each["rates"][target.metric]) for each in funnels}


METRICS = {
    "seat_edge": Metric(_seat_edges, 2, needs_rivals=True),
    "turns": Metric(lambda _, e, n: {"": median(e.stats.lengths, n)}, 1),
    "worth": Metric(_worths, 4),
    "lead_changes": Metric(lambda _, e, n: {"": mean(e.stats.lead_changes, n)}, 0.25, True),
    "choices": Metric(lambda _, e, n: {"": _points(mean(e.stats.choices, n, 1))}, 3),
    "cut_off": Metric(lambda _, e, n: {"": _points(share(e.stats.cut_off, e.stats.games, n))}, 1),
    "score": Metric(lambda _, e, n: {"": mean(e.stats.top_score, n, least=-inf)}, 2),
    **dict.fromkeys(FUNNEL_METRICS, Metric(_funnel_rates, 5)),
}


class Check(TypedDict):
    players: int
    of: str
    found: Estimate
    verdict: str  # met, missed or unclear


class TargetResult(TypedDict):
    target: str
    metric: str
    words: str
    verdict: str
    checks: list[Check]
    # How many times the games would settle what is unclear, if the figures stay as they are.
    times_to_settle: int | None


@dataclass(frozen=True)
class Target:
    text: str
    metric: str
    low: float
    high: float
    subject: Element | None = None  # the one card, room or tactic that it is about

    def elements(self, game: Game) -> list[Element]:
        """Those of the game that it covers."""
        playtest = playtest_of(game)
        known = playtest.elements if self.metric == "worth" else playtest.cards
        if self.subject is None:
            return [element for element in known if element.kind != TACTIC]
        return [element for element in known if element.key == self.subject.key]

    def miss(self, value: float) -> float:
        """How far outside the range; negative inside it."""
        return max(self.low - value, value - self.high)

    def shortfall(self, all_evidence: Sequence[Evidence]) -> float:
        """The mean squared miss, in the metric's units, over all that the target covers."""
        unit = METRICS[self.metric].unit
        return fmean(
            [(max(0, self.miss(v)) / unit) ** 2 for v in self._values(all_evidence)] or [0]
        )

    def worst(self, all_evidence: Sequence[Evidence]) -> float | None:
        return max(self._values(all_evidence), key=self.miss, default=None)

    def assessed(self, all_evidence: Sequence[Evidence]) -> TargetResult:
        tests = len(self._values(all_evidence))
        checks: list[Check] = [
            {
                "players": each.stats.players,
                "of": name,
                "found": found,
                "verdict": self._verdict(found),
            }
            for each in all_evidence
            for name, found in self._read(each, tests).items()
        ]
        checks.sort(key=lambda check: -self.miss(check["found"]["value"]))
        verdicts = {check["verdict"] for check in checks}
        return {
            "target": self.text,
            "metric": self.metric,
            "words": english(all_evidence[0].stats.game.id)(f"metric.{self.metric}"),
            "verdict": next((each for each in ("missed", "unclear") if each in verdicts), "met"),
            "checks": checks,
            "times_to_settle": self._times(
                [c["found"] for c in checks if c["verdict"] == "unclear"]
            ),
        }

    def hangs_on(self, worth: Worth, games: Sequence[Game]) -> bool:
        """Whether further trials of an element are needed to call this target."""
        covered = [self.elements(game) for game in games] if self.metric == "worth" else []
        if not any(worth.element in elements for elements in covered):
            return False
        tests = sum(max(len(elements), self.subject is not None) for elements in covered)
        return self._verdict(_worth_points(worth, tests)) == "unclear"

    def _read(self, evidence: Evidence, tests: int) -> Mapping[str, Estimate]:
        metric, game = METRICS[self.metric], evidence.stats.game
        if metric.needs_rivals and game.players == 1:
            return {}
        if self.subject is not None and not self.elements(game):
            # Otherwise a search would meet any target for a card by taking it out of the deck.
            return {english(game.id).element(self.subject): NOTHING}
        return metric.read(self, evidence, tests)

    def _values(self, all_evidence: Sequence[Evidence]) -> list[float]:
        return [found["value"] for each in all_evidence for found in self._read(each, 1).values()]

    def _verdict(self, found: Estimate) -> str:
        if self.low <= found["low"] and found["high"] <= self.high:
            return "met"
        return "missed" if found["high"] < self.low or self.high < found["low"] else "unclear"

    def _times(self, unclear: list[Estimate]) -> int | None:
        """An interval shrinks as the root of the games. No number settles a value on the line."""
        gaps = [
            (max(e["high"] - e["value"], e["value"] - e["low"]), self.miss(e["value"]))
            for e in unclear
        ]
        if not gaps or not all(gap for _, gap in gaps):
            return None
        return max(2, *(ceil((reach / gap) ** 2) for reach, gap in gaps))


def read_targets(texts: Sequence[str], games: Sequence[Game] = ()) -> list[Target]:
    """`games` are the starting point's, one for each player count."""
    if not texts:
        raise BadSetup("tuning needs a target")
    return [_target(text, games) for text in texts]


def _target(text: str, games: Sequence[Game]) -> Target:
    found = TARGET.fullmatch(text[:300])
    if found is None:
        raise BadSetup(f"a target is NAME<=MOST, NAME>=LEAST or NAME=LOW..HIGH, not {quote(text)}")
    name, card, most, least, low, high = found.groups()
    if name not in METRICS:
        raise BadSetup(unknown("target", name, METRICS))
    if METRICS[name].needs_rivals and [game.players for game in games] == [1]:
        raise BadSetup(f"the target {name} needs at least 2 players")
    if card and name not in ("worth", *FUNNEL_METRICS):
        raise BadSetup(f"the target {name} is for the whole game, and not for {quote(card)}")
    start = f"{name}.{card.strip()}" if card else name
    bounds = "".join(text[found.end(2 if card else 1) :].split())
    subject = _subject(name, card.strip(), games) if card else None
    target = Target(
        start + bounds, name, float(least or low or -inf), float(most or high or inf), subject
    )
    if target.low > target.high:
        raise BadSetup(f"the target {quote(text)} must have its lowest value first")
    return target


def _subject(metric: str, typed: str, games: Sequence[Game]) -> Element:
    """By its id or name. A card with no copies counts, since the search may give it some."""
    playtests = [playtest_of(game) for game in games]
    rows = games[0].components[engine_of(games[0]).components_model.table_key]
    kind = playtests[0].cards[0].kind
    cards = [Element(kind, row.get("id") or row["name"], row["name"]) for row in rows]
    tactics = [e for each in playtests for e in each.elements if e.kind == TACTIC]
    known = {
        name: element
        for element in (*(tactics if metric == "worth" else []), *cards)
        for name in (element.name, element.id)
        if name
    }
    folded = {name.casefold().replace("’", "'"): element for name, element in known.items()}
    if (element := folded.get(typed.casefold().replace("’", "'"))) is None:
        raise BadSetup(unknown(kind, typed, known))
    if metric == "worth" and any(element.name in each.essentials for each in playtests):
        raise BadSetup(f"{quote(element.name)} has no worth to measure: winning depends on it")
    return element
