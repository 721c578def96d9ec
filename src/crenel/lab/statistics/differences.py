"""Two variants' games, compared pair by pair."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass
from functools import partial
from math import inf

from crenel.core.game import Game
from crenel.lab.running.observing import GameResult, playtest_of
from crenel.lab.statistics.intervals import Sums, difference
from crenel.lab.statistics.results import Difference
from crenel.lab.words import Words, english

Pair = tuple[GameResult, GameResult]  # the baseline's game and the variant's


@dataclass(frozen=True)
class Measure:
    id: str
    of: Callable[[GameResult], float]
    is_share: bool = False


def measures(game: Game) -> list[Measure]:
    # The last of one or two seats says nothing that the others do not.
    seats = range(game.players if game.players > 2 else game.players - 1)
    endings = playtest_of(game).endings
    lead = [Measure("lead_changes", lambda game: game.lead_changes)] if seats else []
    return [
        *(Measure(f"seat_{n}", partial(GameResult.share, seat=n), True) for n in seats),
        Measure("turns", lambda game: game.turns_a_player),
        *(Measure(f"ending_{reason}", partial(_ends, reason), True) for reason in endings),
        *lead,
        Measure("choices", lambda game: game.choices / max(1, game.turns), True),
        Measure("top_score" if seats else "score", lambda game: max(game.scores)),
    ]


def measure_name(words: Words, measure: str) -> str:
    kind, _, which = measure.partition("_")
    if kind == "seat":
        return words("measure.seat", seat=words.seat(int(which)))
    if kind == "ending":
        return words("measure.ending", ending=words.of_game(f"ending.{which}"))
    return words(f"measure.{measure}")


def differences(game: Game, pairs: Iterable[Pair], tests: int) -> list[Difference]:
    sums = [(measure, Sums(), Sums()) for measure in measures(game)]
    for baseline, variant in pairs:
        for measure, before, change in sums:
            before.add(value := measure.of(baseline))
            change.add(measure.of(variant) - value)
    return [
        {
            "measure": measure.id,
            "name": measure_name(english(game.id), measure.id),
            "is_share": measure.is_share,
            "before": round(before.average, 6),
            "after": round(before.average + change.average, 6),
            "change": (found := difference(change, tests, 1 if measure.is_share else inf)),
            "real": not found["low"] <= 0 <= found["high"],
        }
        for measure, before, change in sums
    ]


def _ends(reason: str, game: GameResult) -> float:
    return game.reason == reason
