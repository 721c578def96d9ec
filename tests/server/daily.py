"""For tests of the daily castle: a day that can be moved on, a cheap par, and ways to play."""

import secrets
from datetime import UTC, datetime
from pathlib import Path

from crenel.server.club import pars
from crenel.server.tables import days
from tests.server.site import play_until

FIRST_DAY = datetime(2101, 3, 1, tzinfo=UTC).timestamp()
CHEAP_BOT = "hard:sims=2"


class Calendar:
    def __init__(self, folder, par_bot=CHEAP_BOT, seed=None):
        self._file, self._ahead = Path(folder, "days-ahead"), -1
        self.prepare = [__name__, "follow", str(self._file), par_bot, seed]
        self.next_day()

    def next_day(self):
        self._ahead += 1
        draft = self._file.with_suffix(".new")
        draft.write_text(str(self._ahead), encoding="utf-8")
        draft.replace(self._file)


def follow(file, par_bot, seed):
    """In the server. The day moves only when it is told to, so that midnight fails no test."""
    day_at = days.day_at
    days.day_at = lambda _: day_at(FIRST_DAY + int(Path(file).read_bytes()) * days.DAY_SECONDS)
    pars.PAR_BOT = par_bot
    if seed is not None:
        secrets.randbits = lambda _: seed


def begin(player):
    return player.at(player.post("/daily/play")["id"])


def build(player, seed=0):
    """Plays today's castle to its end at random. The same seed gives the same score."""
    person = begin(player)
    play_until([person], seed=seed)
    return person


def score_of(person):
    return person.get()["outcome"]["scores"][0]
