"""Points and tie-breaks."""

from collections import defaultdict
from collections.abc import Iterable, Sequence
from statistics import fmean
from typing import NamedTuple


class Match(NamedTuple):
    """One table of one round. A match of one is a bye."""

    players: Sequence[str]  # in seat order
    places: Sequence[int] | None = None  # 1 is first; none without a result


class Standing(NamedTuple):
    id: str
    rank: int
    points: float
    rival_points: float
    wins: int
    played: int


def points_for(places: Sequence[int], table_size: int) -> list[float]:
    """A point for each rival beaten and half for a tie, scaled so that any win is worth as much."""
    win, rivals = float(table_size - 1), len(places) - 1
    if not rivals:
        return [win]
    beaten = (sum(p > own for p in places) + (places.count(own) - 1) / 2 for own in places)
    return [win * each / rivals for each in beaten]


def standings(entrants: Sequence[str], matches: Iterable[Match], table_size: int) -> list[Standing]:
    """By points, then the average points of one's rivals, then wins. The rest share a rank."""
    points: defaultdict[str, float] = defaultdict(float)
    places: defaultdict[str, list[int]] = defaultdict(list)
    rivals: defaultdict[str, list[str]] = defaultdict(list)
    for match in matches:
        if match.places is None:
            continue
        earned = points_for(match.places, table_size)
        for player, place, gain in zip(match.players, match.places, earned, strict=True):
            points[player] += gain
            if len(match.players) > 1:
                places[player].append(place)
                rivals[player] += [other for other in match.players if other != player]

    def merit(player: str) -> tuple[float, float, int]:
        # Rounded as it is shown, so that no rank turns on a difference that nobody can see.
        average = round(fmean([points[rival] for rival in rivals[player]] or [0]), 2)
        return points[player], average, places[player].count(1)

    merits = {player: merit(player) for player in entrants}
    ranks: dict[tuple[float, float, int], int] = {}
    return [
        Standing(each, ranks.setdefault(merits[each], position), *merits[each], len(places[each]))
        for position, each in enumerate(sorted(merits, key=merits.__getitem__, reverse=True), 1)
    ]
