"""What the lobby, a profile and a leaderboard cost in a large club, and in a hundredth of it.

For each kind of database two real servers are stocked, and asked over loopback in turns, each time
by another player. It fails if a call costs over twice as much in the large club, or if one of its
queries reads a whole table there. PostgreSQL is a private one, as in the tests.
"""

import argparse
import re
import sys
import tempfile
import time
from collections import defaultdict
from collections.abc import Callable, Iterator
from contextlib import ExitStack
from importlib import import_module
from pathlib import Path
from statistics import median
from typing import Any, NamedTuple

import httpx
import sqlalchemy as sa
from club_stock import GAMES, player_id, stock, token_of

from crenel.server.storage.club import history, leaderboards, lobby, profiles
from crenel.server.storage.database import database_url, open_database
from crenel.server.storage.schema import metadata

sys.path.append(str(Path(__file__).parents[1]))
ASKERS = range(200)
WARM_UP = 10
MOST = 2
PATIENCE = 900
BUSY = "The busiest player's profile"


class Cost(NamedTuple):
    ms: float
    kilobytes: float  # to show that both clubs' answers are as full


def profile(player: str) -> list[str]:
    return [f"/players/{player}", f"/players/{player}/tables?limit=10"]


# The requests of each page, for the asker with this number.
CALLS: dict[str, Callable[[int], list[str]]] = {
    "The lobby": lambda n: ["/lobby"],
    "Your profile and its first games": lambda n: profile(player_id(n)),
    "Another player's": lambda n: profile(player_id(n + len(ASKERS))),
    "A leaderboard, with your rank": lambda n: [f"/leaderboards/{GAMES[n % len(GAMES)]}"],
    BUSY: lambda n: profile(player_id(0)),
}


def timed(urls: list[str], rounds: int) -> dict[str, list[Cost]]:
    """Each call's medians, on each server."""
    costs: dict[tuple[str, str], list[Cost]] = defaultdict(list)
    with httpx.Client(timeout=PATIENCE, trust_env=False) as http:
        for turn in range(-WARM_UP, rounds):
            asker = ASKERS[1:][turn % (len(ASKERS) - 1)]
            headers = {"authorization": f"Bearer {token_of(asker)}"}
            for name, paths in CALLS.items():
                if name == BUSY and turn % 5:
                    continue
                for url in urls[:: 1 if turn % 2 else -1]:
                    begun = time.perf_counter()
                    got = [
                        http.get(f"{url}/api/v1{each}", headers=headers) for each in paths(asker)
                    ]
                    seconds = time.perf_counter() - begun
                    size = sum(len(each.raise_for_status().content) for each in got)
                    if turn >= 0:
                        costs[name, url].append(Cost(1000 * seconds, size / 1000))
    return {
        name: [Cost(*map(median, zip(*costs[name, url], strict=True))) for url in urls]
        for name in CALLS
    }


def plans(engine: sa.Engine) -> Iterator[str]:
    """The lines of the plan of every query that those calls make, and the filters'."""
    asked: dict[str, Any] = {}
    player, viewer = player_id(1), player_id(2)
    with engine.connect() as connection:

        def note(_: object, __: object, statement: str, values: object, *___: object) -> None:
            asked.setdefault(statement, values)

        sa.event.listen(connection, "before_cursor_execute", note)
        for game in (None, GAMES[0]):
            lobby.lobby(connection, game, viewer)
        leaderboards.leaderboard(connection, GAMES[0], viewer, 100)
        for asker in (player, viewer):
            profiles.profile(connection, player, asker)
        after = history.page(connection, player, viewer, history.Filters(size=2))["next"]
        for filters in (history.Filters(won=True, after=after), history.Filters(rival=viewer)):
            history.page(connection, player, viewer, filters)
        explain = "EXPLAIN QUERY PLAN" if engine.name == "sqlite" else "EXPLAIN"
        for statement, values in list(asked.items()):
            yield f"-- {' '.join(statement.split())[:150]}"
            for row in connection.exec_driver_sql(f"{explain} {statement}", values):
                yield row[-1]


def reads_all(line: str) -> bool:
    """`setups` has a row a set of rules, and `rating_counts` a row a whole rating."""
    growing = {*metadata.tables, "other"} - {"setups", "rating_counts"}
    scan = re.search(r"(?:^SCAN|Seq Scan on) ([a-z_]+?)(?:_\d)?\b", line)
    return bool(scan and scan[1] in growing) or "players_status" in line


def measure(kind: str, chosen: argparse.Namespace) -> bool:
    with ExitStack() as stack:
        folder = stack.enter_context(tempfile.TemporaryDirectory(prefix="crenel-club-"))
        databases = [f"{folder}/small.db", f"{folder}/large.db"]
        if kind == "postgres":
            settings = "fsync=off", "max_wal_size=4GB"
            postgres = stack.enter_context(import_module("tests.postgres").Postgres(*settings))
            databases = [postgres.new_database() for _ in databases]
        begun, urls = time.monotonic(), []
        for database, share in zip(databases, (100, 1), strict=True):
            engine = open_database(database_url(database), PATIENCE)
            stack.callback(engine.dispose)
            stock(engine, chosen.players // share, chosen.results // share, ASKERS)
            server = import_module("tests.servers").Server(folder, database=database)
            urls.append(stack.enter_context(server).url)
        print(f"{kind}: stocked in {time.monotonic() - begun:.0f} s", flush=True)
        lines = list(plans(engine))
        scans = list(filter(reads_all, lines))
        print(*(lines if chosen.plans else scans), f"Whole tables read: {len(scans)}", sep="\n")
        medians = timed(urls, chosen.rounds)
    for name, (small, large) in medians.items():
        times = f"{small.ms:.1f} → {large.ms:.1f} ms (×{large.ms / small.ms:.2f})"
        print(
            f"| {name} | {times} | {small.kilobytes:.0f} → {large.kilobytes:.0f} kB |", flush=True
        )
    del medians[BUSY]  # who has a hundred times the games
    return not scans and all(large.ms <= MOST * small.ms for small, large in medians.values())


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    kinds = ["sqlite", "postgres"]
    parser.add_argument("--databases", nargs="+", choices=kinds, default=kinds)
    parser.add_argument("--players", type=int, default=100_000)
    parser.add_argument("--results", type=int, default=1_000_000, help="two for each game")
    parser.add_argument("--rounds", type=int, default=100)
    parser.add_argument("--plans", action="store_true", help="print them")
    chosen = parser.parse_args()
    if chosen.players < 100 * 2 * len(ASKERS):
        parser.error(f"--players must be at least {100 * 2 * len(ASKERS)}")
    passed = [measure(kind, chosen) for kind in chosen.databases]
    sys.exit(not all(passed))


if __name__ == "__main__":
    main()
