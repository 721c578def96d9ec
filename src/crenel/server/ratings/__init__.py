"""Ratings, on Elo's scale: a lead of 400 wins ten games in eleven."""

import tomllib
from collections.abc import Mapping, Sequence
from functools import cache
from importlib.resources import files
from math import log
from typing import NamedTuple

from openskill.models import BradleyTerryFull

# The lead that multiplies the odds of winning by e.
SCALE = 400 / log(10)
# Each pair at a table counts as a game, so one scale serves 2 to 4. The constants come from
# `benchmarks/rating_recovery.py --tune`: `beta` sets the scale, `sigma` the first steps and `tau`
# the later ones. With the library's own `gamma` the steps stay too large for dozens of games.
MODEL = BradleyTerryFull(mu=1500, sigma=175, beta=112, tau=8, gamma=lambda *_: 1.0)
BOT_DEVIATION = 30
PROVISIONAL_GAMES = 10


class Rating(NamedTuple):
    mean: float = MODEL.mu
    deviation: float = MODEL.sigma


def rated(before: Sequence[Rating], places: Sequence[int]) -> list[Rating]:
    teams = [[MODEL.rating(*each)] for each in before]
    return [Rating(each.mu, each.sigma) for (each,) in MODEL.rate(teams, ranks=list(places))]


@cache
def bot_ratings(game: str) -> Mapping[str, int]:
    """Fixed, so that they anchor everyone else's."""
    ladder = tomllib.loads(files(__name__).joinpath("ladder.toml").read_text(encoding="utf-8"))
    return dict(ladder[game])


def suggested_bot(game: str, rating: Rating) -> str:
    """The nearest to what the player has shown so far, so that a newcomer starts gently."""
    shown = rating.mean - rating.deviation
    bots = {name: each for name, each in bot_ratings(game).items() if name != "random"}
    return min(bots, key=lambda name: abs(bots[name] - shown))
